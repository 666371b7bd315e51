import type { Claim, Pixels, Region } from '@dsh-image/core-image'
import type { Problem } from '@dsh-image/core-protocols'

/** A line of text, or one cell of a table's row. */
export interface FoundLine {
  /** Empty when it is unreadable. */
  text: string
  box: Region
  verdict: 'sure' | 'doubtful' | 'unreadable'
  /** A box for each code point of `text`. */
  characters: Region[]
}

export interface PageText {
  /** Laid out, and with the marks below. */
  text: string
  /** In reading order. */
  lines?: FoundLine[]
  /** What was left when time ran out. */
  unread?: Region
}

/** A QR code or a bar code. */
export interface FoundCode {
  format: string
  text: string
  box: Region
}

/** Whether a box of the pixels lies mostly on a QR or bar code. It waits for the scan. */
export type IsInCode = (box: Region) => Promise<boolean>

/**
 * Reads pixels on this machine. `problems` are those of its own settings. Plugins of different releases meet here, so
 * all but the text is optional.
 */
export interface TextReader {
  (pixels: Pixels, claim: Claim, isInCode?: IsInCode): Promise<PageText & { problems: Problem[] }>
  /** Results are cached under `identity`, which changes with the engine and its settings. */
  current?(): { identity: string; problems: Problem[] }
  readCodes?(pixels: Pixels, claim: Claim): Promise<FoundCode[]>
}

/** Follows text that may be misread. */
export const DOUBTFUL_MARK = '[?]'
/** Stands for text that is there, but could not be read. */
export const UNREADABLE_MARK = '[unreadable]'
