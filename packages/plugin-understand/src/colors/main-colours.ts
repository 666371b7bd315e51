// Leader clustering: each colour, the commonest first, joins a near one that is already chosen or becomes one itself.

import { alpha, type Raster } from '@dsh-image/core-image'
import { lossyDrawingColours, RINGING } from './lossy.ts'
import { isOwnColour, isSoftEdge, strongestAround } from './marks.ts'
import { colourDistance, eachRun, isBlend, isOpaque, rgbDistance, tally } from './rgba.ts'

export interface Swatch {
  pixel: number
  share: number
}

export interface MainColours {
  /** The commonest first. */
  swatches: Swatch[]
  /** In a photo, a share counts the pixels nearest to its colour. In a drawing, those that equal it but for noise. */
  isPhoto: boolean
}

/** A colour that is more than single pixels or a soft edge. */
interface Candidate {
  /** Its pixels in strokes, lines and areas. Small text with coloured fringes may have only shorter runs. */
  count: number
  runs: number
  /** It fills an area or a long line somewhere. */
  solid: boolean
  /** The middles of some of its runs, as indexes of pixels. */
  places: number[]
}

// In pixels. A smaller region has no room for a flat patch, so each of its colours counts.
const TINY_AREA = 16
// Runs of one colour, in pixels. A letter's strokes are at least `stroke` wide. Its soft edges are shorter than `line`.
const RUN = { stroke: 3, line: 24 }
// The share of pixels in such runs from which a picture is a drawing.
const DRAWING_SHARE = 0.4
// In ΔE2000. Colours this near count as one: the steps of a gradient, or the shades of one thing in a photo.
const JOINS_WITHIN = { drawing: 5, photo: 14 }
// A flat colour with this share is kept apart however near another is, as the stripes of a table are.
const DISTINCT_SHARE = 0.01
// Less of a photo than this is grain, or the edge between two things.
const LEAST_PHOTO_SHARE = 0.0002
// A photo's colours are counted by the top five bits of each channel.
const PHOTO_BIN = 0xf8f8f8f8
const MAX_SAMPLES = 400_000
const MAX_CANDIDATES = 4000
const MAX_PLACES = 12
// How many colours are listed for their share and for being different, and how many they are picked from.
const MAX_COLOURS = { main: 8, accents: 8, chosen: 64 }

export async function mainColours(pixels: Raster, signal: AbortSignal, isLossy = false): Promise<MainColours> {
  const { data } = pixels
  const isTiny = data.length <= TINY_AREA
  let inRuns = 0
  await eachRun(pixels, signal, (_pixel, _start, length) => {
    if (length >= RUN.stroke) inRuns += length
  })
  if (!isTiny && inRuns < data.length * DRAWING_SHARE)
    return { swatches: withAccents(photoSwatches(data)), isPhoto: true }

  const lossy = isLossy && !isTiny && data.every(isOpaque) ? await lossyDrawingColours(pixels, signal) : []
  if (lossy.length > 0) return { swatches: withAccents(sharesNear(data, lossy)), isPhoto: false }

  const chosen = isTiny
    ? data.map((pixel) => (alpha(pixel) ? pixel : 0))
    : drawingColours(await candidatesIn(pixels, signal), pixels)
  const counts = new Map([...chosen].map((pixel) => [pixel, 0]))
  await eachRun(pixels, signal, (pixel, _start, length) => {
    const count = counts.get(pixel)
    if (count !== undefined) counts.set(pixel, count + length)
  })
  const swatches = [...counts].map(([pixel, count]) => ({ pixel, share: count / data.length }))
  return { swatches: withAccents(swatches), isPhoto: false }
}

/** The commonest first. */
async function candidatesIn(pixels: Raster, signal: AbortSignal): Promise<[number, Candidate][]> {
  const { data, width } = pixels
  const candidates = new Map<number, Candidate>()
  const depths = new Uint32Array(width)
  await eachRun(pixels, signal, (pixel, start, length) => {
    const x = start % width
    const depth = data[start - width] === data[start] ? (depths[x] as number) + 1 : 1
    depths[x] = depth
    const isUpright = depth >= RUN.line && length < RUN.stroke
    const middle = start + (length >> 1)
    if ((length === 1 && !isUpright) || isSoftEdge(pixels, middle, isUpright ? 1 : width)) return
    const known = candidates.get(pixel) ?? { count: 0, runs: 0, solid: false, places: [] }
    candidates.set(pixel, known)
    // Reservoir sampling spreads the places over the whole image.
    const slot = ++known.runs <= MAX_PLACES ? known.runs - 1 : start % known.runs
    if (slot < MAX_PLACES) known.places[slot] = middle
    if (length < RUN.stroke && !isUpright) return
    const isPatch = data[middle - width] === data[start] && data[middle - 2 * width] === data[start]
    known.count += length
    known.solid ||= isPatch || length >= RUN.line
  })
  return [...candidates].sort(([, a], [, b]) => b.count - a.count || b.runs - a.runs).slice(0, MAX_CANDIDATES)
}

function drawingColours(ranked: [number, Candidate][], pixels: Raster): number[] {
  const chosen: number[] = []
  const isNew = (pixel: number) =>
    chosen.length < MAX_COLOURS.chosen && chosen.every((other) => colourDistance(pixel, other) > JOINS_WITHIN.drawing)
  for (const [pixel, { count, solid }] of ranked) {
    const isWide = count >= pixels.data.length * DISTINCT_SHARE
    if (solid && (isWide || (isNew(pixel) && (isOpaque(pixel) || pixel === 0)))) chosen.push(pixel)
  }
  const thin = ranked.filter(([pixel, { solid }]) => !solid && isOpaque(pixel))
  for (const [pixel, { places }] of thin) {
    if (isNew(pixel) && places.some((at) => isOwnColour(pixels, at))) chosen.push(pixel)
  }
  // What is left may be the blends of marks so thin that they seldom reach their colour. The strongest go first.
  const [background = 0] = chosen
  for (const [pixel, { places }] of thin.sort(([a], [b]) => rgbDistance(b, background) - rgbDistance(a, background))) {
    if (isBlend(pixel, chosen.filter(isOpaque)) || !isNew(pixel)) continue
    const strongest = strongestAround(pixels, places[0] as number)
    chosen.push(isNew(strongest) ? strongest : pixel)
  }
  return chosen
}

// An odd step avoids aliasing with the row stride.
const sampleStep = (data: Uint32Array) => Math.ceil(data.length / MAX_SAMPLES) | 1

function sharesNear(data: Uint32Array, colours: number[]): Swatch[] {
  const step = sampleStep(data)
  const samples = new Uint32Array(Math.ceil(data.length / step)).map((_, index) => data[index * step] as number)
  const swatches = colours.map((pixel) => ({ pixel, share: 0 }))
  for (const [pixel, count] of tally([samples])) {
    const nearest = swatches.reduce((a, b) => (rgbDistance(pixel, b.pixel) < rgbDistance(pixel, a.pixel) ? b : a))
    if (rgbDistance(pixel, nearest.pixel) <= RINGING) nearest.share += count / samples.length
  }
  return swatches
}

function photoSwatches(data: Uint32Array): Swatch[] {
  const step = sampleStep(data)
  const bins = new Map<number, Swatch>()
  for (let at = 0; at < data.length; at += step) {
    const pixel = alpha(data[at] as number) ? (data[at] as number) : 0
    const bin = bins.get(pixel & PHOTO_BIN) ?? { pixel, share: 0 }
    bin.share += 1 / Math.ceil(data.length / step)
    bins.set(pixel & PHOTO_BIN, bin)
  }
  const chosen: Swatch[] = []
  for (const bin of [...bins.values()].sort((a, b) => b.share - a.share).slice(0, MAX_CANDIDATES)) {
    const differences = chosen.map(({ pixel }) => colourDistance(pixel, bin.pixel))
    const least = Math.min(...differences)
    const joins = least <= JOINS_WITHIN.photo || chosen.length === MAX_COLOURS.chosen
    const nearest = joins && chosen[differences.indexOf(least)]
    if (nearest) nearest.share += bin.share
    else chosen.push(bin)
  }
  return chosen.filter(({ share }) => share >= LEAST_PHOTO_SHARE)
}

/** The commonest colours, and of the rest those that differ most from all before them. */
function withAccents(swatches: Swatch[]): Swatch[] {
  const byShare = (a: Swatch, b: Swatch) => b.share - a.share
  const rest = swatches.toSorted(byShare)
  const kept = rest.splice(0, MAX_COLOURS.main)
  while (rest.length > 0 && kept.length < MAX_COLOURS.main + MAX_COLOURS.accents) {
    const gaps = rest.map(({ pixel }) => Math.min(...kept.map((other) => colourDistance(pixel, other.pixel))))
    kept.push(...rest.splice(gaps.indexOf(Math.max(...gaps)), 1))
  }
  return kept.sort(byShare)
}
