import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Region } from '@dsh-image/core-image'
import { at, parseJson } from '@dsh-image/core-protocols'
import { privateFolder } from './home.ts'
import { evictOccasionally, markUsed, writePrivateFile } from './private-files.ts'
import { ID_LENGTH } from './records.ts'

/** What a captured page was made of. Boxes are in pixels of the image, and may reach past its edges. */
export interface PageElements {
  /** In document order. */
  elements: {
    selector: string
    box: Region
    /** The start of what it shows. */
    text: string
    /** Where `text` is cut short: all of its text, with `…` in place of its children's. */
    ownText?: string
    /** An index into `styles`. */
    style: number
  }[]
  /** Computed values by CSS property. */
  styles: Record<string, string>[]
  /** All the text, in document order. `before` separates a run from the previous one: a line break, tab, space or nothing. */
  texts: { text: string; box: Region; before: string }[]
  /** Images, canvases and frames of other origins, whose text is not known. */
  pictures: Region[]
  /** The page had too many elements, and the last are missing. */
  truncated: boolean
  /** Pixels of the image for each CSS pixel. Older files lack it. */
  scale?: number
}

const STORE_BOUNDS = { maxFiles: 2000, maxBytes: 100_000_000 }

const pathOf = (sha256: string) => join(privateFolder('elements'), `${sha256.slice(0, ID_LENGTH)}.json`)

/** Stores a capture's elements under its handle. */
export async function keepElements({ sha256 }: { sha256: string }, page: PageElements): Promise<void> {
  await writePrivateFile(pathOf(sha256), JSON.stringify({ format: 1, ...page }))
  evictOccasionally(privateFolder('elements'), STORE_BOUNDS)
}

/** Undefined unless the image is a page capture. It is known by its bytes, so a copy in the workspace counts too. */
export async function elementsOf({ sha256 }: { sha256: string }): Promise<PageElements | undefined> {
  const stored = parseJson(await readFile(pathOf(sha256), 'utf8').catch(() => ''))
  if (at(stored, 'format') !== 1) return undefined
  await markUsed(pathOf(sha256))
  return stored as PageElements
}
