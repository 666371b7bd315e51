import type { Note } from '../notes.ts'
import type { Size } from '../region.ts'
import type { Claim } from '../work/slots.ts'
import type { Fragment } from './fragment.ts'

/** What is known of an image before it is decoded. Its size is the upright one. */
export interface Header extends Size {
  hasAlpha: boolean
  /** The file has more than 8 bits a channel. */
  isDeep?: boolean
  /** Its colour profile is not sRGB, nor grey. */
  isWideGamut?: boolean
  /** Frames or pages. The image is the first of them. */
  frames: number
  /** The grey level of the colour that the file asks to be shown on. */
  paper?: number
}

/** A file whose type is known. */
export interface SourceFile {
  /** What the caller called it, for messages. */
  name: string
  format: string
  /** Only the start of the file, if there is a `path`. */
  bytes: Buffer
  /** Set for a recording on disk, which is never read whole. */
  path?: string
  fragment?: Fragment
}

/** Opens files that sharp and ImageMagick do not, or their further pages and frames. Plugins register these in the hub. */
export interface Decoder {
  /** As `detectFormat` names them, such as `svg` or `pdf`. */
  formats: string[]
  /** What it adds, in a few words for a tool's description. */
  summary?: string
  open(file: SourceFile, claim: Claim): Promise<Drawing | Sequence>
}

/** The pages or frames of a file that its fragment picks. */
export interface Sequence {
  count: number
  first(): Promise<PartPicture>
  /** Those worth reading: the pages until their text passes `maxBytes`, or at most `MAX_PICTURES_PER_CALL` distinct frames. */
  list(maxBytes: number): Promise<PartList>
}

export interface PartList {
  parts: FilePart[]
  notes: Note[]
  /** The fragment for what a limit left out. */
  rest?: string
  /** A note was cut short, so the result is not complete. */
  isCut?: boolean
}

/** One page or frame. */
export interface FilePart {
  /** Such as `page 3` or `12.5 s`. */
  label: string
  /** The fragment that picks it. */
  fragment: string
  /** The fragment that picks it and all that follow. */
  onward: string
  /** The text that the file stores for it. */
  text?: string
  /** How much of it `text` holds: all, all but its figures, or nothing that can be relied on. */
  content: 'text' | 'figures' | 'picture'
  picture(): Promise<PartPicture>
}

/** A page or frame, drawn at its own size. */
export interface PartPicture extends Partial<Omit<Drawing, keyof Size>> {
  png: Uint8Array
}

/** A vector image. */
export interface Drawing extends Size {
  /** The lines of text that the file stores for it. */
  textLayer?: string[]
  undrawn?: Undrawn
  /** The picture as a PNG, `density` times its own size. */
  draw(density: number, signal?: AbortSignal): Promise<Uint8Array>
}

/** Makes `draw` keep its picture for each density. `own` is the one at density 1, if that is drawn already. */
export function keepingPictures(draw: Drawing['draw'], own?: Uint8Array): Drawing['draw'] {
  const drawn = new Map([[1, own]])
  return async (density, signal) => {
    const png = drawn.get(density) ?? (await draw(density, signal))
    drawn.set(density, png)
    return png
  }
}

/** What the picture of a drawing lacks. */
export interface Undrawn {
  features: string[]
  /** A browser would draw more, and none could be used. */
  needsBrowser: boolean
}

export function describeUndrawn(subject: string, { features, needsBrowser }: Undrawn): string {
  const remedy = needsBrowser
    ? 'With @dsh-image/plugin-screenshot and a browser it is drawn in full; or export it'
    : 'Export it'
  return `${subject} was only partly drawn. Not drawn, or drawn wrongly: ${features.join(', ')}. ${remedy} as PNG.`
}
