import { formatRegion, formatSize, MAX_TILES_PER_CALL, type Note, remark, warning } from '@dsh-image/core-image'
import type { Question, Reader } from '@dsh-image/core-protocols'
import type { Subject } from '../fit/candidates.ts'
import { startFitting, subjectName } from '../fit/fit.ts'
import { aboutImage, type Mode, type Part, type PlacedTile } from '../modes/mode.ts'
import type { RequestShape } from './shape.ts'

export interface Job {
  subjects: Subject[]
  /** What the model is told that each image is called. */
  names: string[]
  mode: Mode
  prompt: string | undefined
}

export interface PlannedRequest extends Omit<Part, 'text'> {
  /** Resolves when its tiles are encoded. */
  question(): Promise<Question>
}

export interface RequestPlan {
  requests: PlannedRequest[]
  notes: Note[]
  /** Where the answer may be wrong, whatever the model replies. */
  flaws: Note[]
}

export interface PlanOptions {
  shape: RequestShape
  /** The most rows of uploaded pixels in one request. */
  maxHeight: number
  signal: AbortSignal
}

/** Lays a job's images out for one endpoint and shares the tiles out among requests. Nothing is sent yet. */
export async function planRequests(
  job: Job,
  reader: Reader,
  { shape, maxHeight, signal }: PlanOptions,
): Promise<RequestPlan> {
  const { subjects, mode } = job
  const usual = mode.limits?.(reader) ?? reader.limits
  const maxImages = Math.min(usual.maxImages, shape.maxImages ?? Infinity)
  const limits = { ...usual, maxImages, maxPixels: Math.min(usual.maxPixels, shape.maxPixels ?? Infinity) }
  const rules = { ...mode.tiling, maxHeight }
  const fitted = await startFitting(subjects, { limits, maxTiles: MAX_TILES_PER_CALL, rules, signal })
  const bands = fitted.flatMap(({ tiles }, image) => {
    const placed = tiles.map((tile, index) => ({ ...tile, image, index, count: tiles.length }))
    return [...Map.groupBy(placed, ({ band }) => band).values()]
  })
  // A job with no images is a question about the text in its prompt.
  const batches =
    bands.length > 0 ? inBatches(bands, mode.tilesPerRequest, maxImages, maxHeight) : [{ tiles: [], splitsRows: false }]

  const about = (image: number) => ({ about: aboutImage(image, subjects.length) })
  const notes = fitted.flatMap((each, image) => each.notes.map((text) => remark('shrunk', text, about(image))))
  const flaws = fitted.flatMap((each, image) =>
    each.flaws.map((text) => warning('cut-through-text', text, about(image))),
  )
  const tileCount = `${maxImages} tile${maxImages > 1 ? 's' : ''}`
  if (mode.tilesPerRequest === Infinity && batches.length > 1) {
    const text = `The endpoint takes ${tileCount} at once, so the images were read in ${batches.length} parts.`
    notes.push(remark('read-in-parts', text, { parts: batches.length }))
  }
  const split = mode.tiling?.disjoint ? batches.filter(({ splitsRows }) => splitsRows) : []
  for (const image of new Set(split.flatMap(({ tiles }) => tiles.map((tile) => tile.image)))) {
    const text = `${subjectName(image, subjects.length)} is wider than the ${tileCount} that the endpoint takes at once (maxImages), so its left and right parts were read apart. Do not match their rows by order. An endpoint that takes more reads each row whole.`
    flaws.push(warning('rows-split', text, about(image)))
  }

  const system = mode.system(reader)
  const requests = batches.map((batch) => ({
    ...batch,
    async question() {
      const shown = await Promise.all(batch.tiles.map(async (tile) => [caption(tile, job), await tile.upload]))
      const parts = [...shown.flat(), mode.question(job.prompt)]
      return shape.noSystem ? { parts: [system, ...parts] } : { system, parts }
    },
  }))
  return { requests, notes, flaws }
}

/** Whole bands share a request, as many as fit. Only a band with more tiles than the endpoint takes is split. */
function inBatches(bands: PlacedTile[][], wanted: number, maxImages: number, maxHeight: number): Omit<Part, 'text'>[] {
  const most = wanted === 0 ? 1 : maxImages
  const batches: Omit<Part, 'text'>[] = []
  for (const band of bands) {
    const last = batches.at(-1)
    const together = [...(last?.tiles ?? []), ...band]
    if (
      last &&
      !last.splitsRows &&
      together.length <= Math.min(wanted, most) &&
      uploadedRowsIn(together) <= maxHeight
    ) {
      last.tiles = together
      continue
    }
    for (const tiles of Map.groupBy(band, (_, index) => Math.floor(index / most)).values()) {
      batches.push({ tiles, splitsRows: tiles.length < band.length })
    }
  }
  return batches
}

/** The rows of uploaded pixels that some tiles hold, counting each band once. */
export function uploadedRowsIn(tiles: PlacedTile[]): number {
  const bands = new Map(tiles.map(({ image, band, height }) => [`${image} ${band}`, height]))
  return [...bands.values()].reduce((sum, height) => sum + height, 0)
}

/** Tells the model what an image is called, and where a tile sits. */
function caption({ image, index, count, region }: PlacedTile, { subjects, names, mode }: Job): string {
  const name = `Image ${image + 1}, named ${JSON.stringify(names[image])}`
  if (count === 1 || mode.unplaced) return `${name}:`
  const size = formatSize((subjects[image] as Subject).image)
  return `${name} (${size}), tile ${index + 1} of ${count}, at ${formatRegion(region)}:`
}

/** As much of each path as tells it from the others. The rest, such as the user's home folder, stays here. */
export function shortNames(names: string[]): string[] {
  const paths = names.map((name) => name.split(/[\\/]/))
  const tail = (path: string[], length: number) => path.slice(-length).join('/')
  return paths.map((path) => {
    const others = paths.filter((other) => other.join('/') !== path.join('/'))
    let length = 1
    while (length < path.length && others.some((other) => tail(other, length) === tail(path, length))) length++
    return tail(path, length)
  })
}
