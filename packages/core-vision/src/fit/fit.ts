import { availableParallelism } from 'node:os'
import {
  createSlots,
  describeUndrawn,
  encodePixels,
  formatRegion,
  formatSize,
  type Image,
  InputError,
  type Region,
  readScaled,
  type Size,
  type Upload,
  withPixelMemory,
  withSlot,
} from '@dsh-image/core-image'
import { type Candidates, candidatesFor, type FitOptions, type Subject } from './candidates.ts'
import type { Survey } from './survey/survey.ts'
import { cutTile, scaledSize, uploadSize } from './tiling/cut.ts'
import { layOutTiles, type TileBox, type TileLayout } from './tiling/layout.ts'

/** `region` of the original, drawn at `scale` from the top left corner of a `width` by `height` picture. */
export interface TilePlace extends Size {
  region: Region
  scale: number
  /** Tiles of one band lie side by side, and hold the same rows. */
  band: number
}

export interface Tile extends TilePlace, Upload {}

/** A tile that may still be being encoded. */
export interface PendingTile extends TilePlace {
  upload: Promise<Upload>
}

export interface Fitted<T = Tile> {
  /** In reading order: band by band, each from left to right. */
  tiles: T[]
  /** What fitting cost, if the reader of the result should know. */
  notes: string[]
  /** Where a reading of the tiles may be wrong. */
  flaws: string[]
}

export const DEGRADED_NOTE = 'An upload had to be compressed hard to fit the byte limit, so its colours may be off.'

const MOST_REGIONS_NAMED = 5
// Below these scales, the result says that the image was shrunk. In a photo, a few small letters may not have been found.
const NOTED_SCALE = { screen: 0.5, photo: 0.7 }
// Below this share of the scale that some text asks for, the result says where that text is.
const NOTED_SHARE = 0.8
// The share of the tile limit that a suggested region aims at, since its cuts will fall elsewhere.
const SUGGESTED_FILL = 0.8
// While an image needs too many tiles, its scale is multiplied by this.
const SHRINK_STEP = 0.85

/**
 * Turns an image into what an endpoint can read: PNG or JPEG, within its limits, with no metadata.
 * If its text needs more than `maxTiles`, it is shrunk to fit. With `maxTiles: 1` its text is not looked at.
 */
export async function fitImage(image: Image, options: FitOptions & { region: Region }): Promise<Fitted> {
  const { region, limits, maxTiles } = options
  const candidates = await candidatesFor({ image, region }, options, maxTiles)
  let layout = candidates.layouts.find(({ boxes }) => boxes.length <= maxTiles)
  const notes = layout
    ? notesOn(candidates, layout, 'The image')
    : ['The image was shrunk to fit, so its small text may be unreadable. A region of it is read at full size.']
  layout ??= candidates.layouts.at(-1) as TileLayout
  while (layout.boxes.length > maxTiles)
    layout = layOutTiles(candidates.survey as Survey, layout.scale * SHRINK_STEP, limits)
  if (image.undrawn) notes.push(describeUndrawn('The image', image.undrawn))
  return encoded({ tiles: render(candidates, layout, options), notes, flaws: [] })
}

/** Fits images that share `maxTiles`, each taking what its text needs. Refuses them if that is too many. */
export async function fitImages(subjects: Subject[], options: FitOptions): Promise<Fitted[]> {
  return Promise.all((await startFitting(subjects, options)).map(encoded))
}

/** As `fitImages`, but returns once the tiles are laid out, so that each can be sent as soon as it is encoded. */
export async function startFitting(subjects: Subject[], options: FitOptions): Promise<Fitted<PendingTile>[]> {
  const fairShare = options.maxTiles / subjects.length
  const all = await Promise.all(subjects.map((subject) => candidatesFor(subject, options, fairShare)))
  const layoutOf = ({ layouts }: Candidates) => layouts[0] as TileLayout
  const countOf = (candidates: Candidates) => layoutOf(candidates).boxes.length
  const total = () => all.reduce((sum, candidates) => sum + countOf(candidates), 0)
  while (total() > options.maxTiles) {
    const largestFirst = all.toSorted((a, b) => countOf(b) - countOf(a))
    const next = largestFirst.find(({ layouts }) => layouts.length > 1)
    if (!next) throw tooManyTiles(largestFirst[0] as Candidates, total(), options.maxTiles)
    next.layouts.shift()
  }
  return all.map((candidates, index) => {
    const [layout, name] = [layoutOf(candidates), subjectName(index, all.length)]
    return {
      tiles: render(candidates, layout, options),
      notes: notesOn(candidates, layout, name),
      flaws: flawsOf(candidates, layout, name),
    }
  })
}

/** How a note refers to an image. Notes are cached by content, so they never use its name. */
export function subjectName(index: number, count: number): string {
  return count > 1 ? `Image ${index + 1}` : 'The image'
}

async function encoded({ tiles: pending, notes, flaws }: Fitted<PendingTile>): Promise<Fitted> {
  const tiles = await Promise.all(pending.map(async ({ upload, ...place }) => ({ ...place, ...(await upload) })))
  return { tiles, notes: tiles.some(({ degraded }) => degraded) ? [...notes, DEGRADED_NOTE] : notes, flaws }
}

function render(
  { image, region, view, survey, smallText, scaled }: Candidates,
  layout: TileLayout,
  { limits, signal }: FitOptions,
): PendingTile[] {
  const { scale, boxes } = layout
  const size = scaledSize(region, scale)
  const encoding = { maxBytes: limits.maxBytes, hasText: survey?.legibleScale !== 0 || smallText.length > 0 }
  const started = Promise.withResolvers<Promise<Upload>[]>()
  const ready = scaled?.layout === layout && scaled.pixels
  withPixelMemory(image.account, ready ? [size] : [image, size], { signal, urgent: true }, async () => {
    const pixels = ready || (await readScaled(view, size))
    const encoders = createSlots(availableParallelism())
    const encode = (box: TileBox) => encodePixels(cutTile(pixels, box, scale), encoding)
    const uploads = boxes.map((box) => withSlot(encoders, { signal }, () => encode(box)))
    started.resolve(uploads)
    await Promise.all(uploads)
  }).catch(started.reject)
  return boxes.map((box, index) => {
    const upload = started.promise.then((uploads) => uploads[index] as Promise<Upload>)
    // A tile that is no longer wanted has nobody waiting for it.
    upload.catch(() => {})
    return { ...uploadSize(box, scale, size), region: within(region, box), scale, band: box.band, upload }
  })
}

function within(region: Region, { x, y, width, height }: Region): Region {
  return { x: region.x + x, y: region.y + y, width, height }
}

function notesOn({ region, survey, smallText }: Candidates, { scale }: TileLayout, name: string): string[] {
  const tooSmall = smallText.filter((place) => scale < Math.min(1, place.scale) * NOTED_SHARE)
  if (tooSmall.length > 0) {
    const places = tooSmall.slice(0, MOST_REGIONS_NAMED).map((place) => formatRegion(within(region, place)))
    return [
      `${name} was shrunk, too far for some of its text or small marks. To read them at full size, pass a region: ${places.join(' ')}`,
    ]
  }
  if (scale >= NOTED_SCALE[survey?.isPhoto ? 'photo' : 'screen']) return []
  const percent = Math.max(1, Math.round(scale * 100))
  return [
    `${name} was shrunk to ${percent}% of its size, so fine detail may be lost. Pass a small region to read it at full size.`,
  ]
}

function flawsOf({ region }: Candidates, { boxes }: TileLayout, name: string): string[] {
  const cuts = new Set(boxes.flatMap(({ below, y, height }) => (below?.crossesText ? region.y + y + height : [])))
  return [...cuts].map(
    (y) => `${name} had to be cut through text just above y=${y}. Read a region around that to be sure of it.`,
  )
}

function tooManyTiles({ image, region, layouts }: Candidates, total: number, maxTiles: number): InputError {
  const own = layouts[0]?.boxes.length ?? 0
  const limit = `to keep the text legible, over the limit of ${maxTiles} a call`
  if (own <= maxTiles) return new InputError(`These images need ${total} tiles ${limit}. Pass fewer in each call.`)
  const parts = Math.ceil(own / (maxTiles * SUGGESTED_FILL))
  const side = region.height >= region.width ? 'height' : 'width'
  const first = formatRegion({ ...region, [side]: Math.ceil(region[side] / parts) })
  return new InputError(
    `${image.name} (${formatSize(image)}) needs ${own} tiles ${limit}. Read it in ${parts} calls with region, starting with ${first}.`,
  )
}
