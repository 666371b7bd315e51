// The colours of a drawing that was saved with loss, such as a JPEG screenshot. Ringing surrounds each edge with
// colours that were never drawn, and no two letters keep the same one. So each cell of a grid votes for its background
// and its ink.
import { intersect, type Raster, type Region, wholeOf, yieldToEventLoop } from '@dsh-image/core-image'
import { rowsAround } from './marks.ts'
import { colourDistance, isBlend, pixelRows, rgbDistance, tally } from './rgba.ts'

// In pixels. A cell fits inside the smallest button, and larger images are sampled.
const CELL = 12
const MAX_CELLS = 20_000
// In RGB levels. Ringing at quality 60 mostly stays within the first, and pale placeholder text is past the second.
export const RINGING = 24
const INK_CONTRAST = 60
// The ink of some letters is the median of this many of their strongest pixels, which leaves out the overshoot.
const STRONGEST_PIXELS = 7
// In ΔE2000. The votes for one background, and for one ink, spread this far.
const SPREAD = { background: 5, ink: 11 }
// A background with this share of flat cells is kept apart however near another is, as the stripes of a table are.
const DISTINCT_SHARE = 0.02
// Fewer votes for a background are ringing. Fewer for an ink may be dashes and dots, which never reach their colour, or
// letters that the background has tinted, so such an ink must be twice as far from the others, and no blend of them.
const LEAST_VOTES = { background: 3, ink: 6 }
const MAX_CLUSTERS = 24

export async function lossyDrawingColours(pixels: Raster, signal: AbortSignal): Promise<number[]> {
  const { backgrounds, flats, inks, cells } = await votesIn(pixels, signal)
  const chosen = [...tally([flats])].flatMap(([pixel, votes]) => (votes >= cells * DISTINCT_SHARE ? pixel : []))
  const isNew = (pixel: number, spread: number) => chosen.every((other) => colourDistance(pixel, other) > spread)
  for (const { pixel, votes } of clustersOf([...flats, ...backgrounds], SPREAD.background))
    if (votes >= LEAST_VOTES.background && isNew(pixel, SPREAD.background)) chosen.push(pixel)
  for (const { pixel, votes } of clustersOf(inks, SPREAD.ink)) {
    const isInk =
      votes >= LEAST_VOTES.ink ? isNew(pixel, SPREAD.ink) : isNew(pixel, 2 * SPREAD.ink) && !isBlend(pixel, chosen)
    if (isInk) chosen.push(pixel)
  }
  return chosen
}

async function votesIn(pixels: Raster, signal: AbortSignal) {
  const { data, width, height } = pixels
  const votes = { backgrounds: [] as number[], flats: [] as number[], inks: [] as number[], cells: 0 }
  const step = Math.max(CELL, Math.ceil(Math.sqrt(data.length / MAX_CELLS)))
  for (let y = 0; y < height; y += step) {
    for (let x = 0; x < width; x += step, votes.cells++) {
      const cell = intersect({ x, y, width: CELL, height: CELL }, wholeOf(pixels)) as Region
      const colours = joined(pixelRows(pixels, cell))
      const isFlat = colours.every((pixel) => pixel === colours[0])
      if (isFlat) {
        votes.flats.push(colours[0] as number)
        continue
      }
      const background = medianColour(colours)
      const distances = colours.map((pixel) => rgbDistance(pixel, background))
      if (distances.filter((each) => each <= RINGING / 2).length >= colours.length / 2)
        votes.backgrounds.push(background)
      const peak = distances.indexOf(Math.max(...distances))
      if ((distances[peak] as number) < INK_CONTRAST) continue
      // The cell may hold only the soft edge of a letter.
      const at = (y + Math.floor(peak / cell.width)) * width + x + (peak % cell.width)
      votes.inks.push(inkOf(joined(rowsAround(pixels, at))))
    }
    await yieldToEventLoop(signal)
  }
  return votes
}

function joined(rows: Uint32Array[]): number[] {
  const colours: number[] = []
  for (const row of rows) for (let x = 0; x < row.length; x++) colours.push(row[x] as number)
  return colours
}

function inkOf(colours: number[]): number {
  const background = medianColour(colours)
  const distances = colours.map((pixel) => rgbDistance(pixel, background))
  const least = new Float64Array(distances).sort().at(-STRONGEST_PIXELS) ?? 0
  return medianColour(colours.filter((_, index) => (distances[index] as number) >= least))
}

const levels = new Uint32Array(256)

/** Channel by channel, from a histogram. */
function medianColour(colours: number[]): number {
  let result = 0
  for (let shift = 0; shift < 32; shift += 8) {
    levels.fill(0)
    for (const pixel of colours) (levels[(pixel >>> shift) & 255] as number)++
    let level = -1
    for (let seen = 0; seen <= colours.length >> 1; ) seen += levels[++level] as number
    result |= level << shift
  }
  return result >>> 0
}

/** Greedy clustering by density: the vote with the most others near it takes those, again and again. */
function clustersOf(votes: number[], spread: number): { pixel: number; votes: number }[] {
  const clusters = []
  for (let rest = votes; rest.length > 0 && clusters.length < MAX_CLUSTERS; ) {
    const centre = densest(rest)
    const isNear = new Map([...new Set(rest)].map((pixel) => [pixel, colourDistance(pixel, centre) <= spread]))
    const members = rest.filter((pixel) => isNear.get(pixel))
    clusters.push({ pixel: medianColour(members), votes: members.length })
    rest = rest.filter((pixel) => !isNear.get(pixel))
  }
  return clusters
}

/** The median of the fullest bin, by the top three bits of each channel. */
function densest(votes: number[]): number {
  const bins = [...Map.groupBy(votes, (pixel) => pixel & 0xe0e0e0e0).values()]
  const fullest = bins.reduce((a, b) => (b.length > a.length ? b : a))
  const middle = medianColour(fullest)
  return fullest.reduce((a, b) => (rgbDistance(b, middle) < rgbDistance(a, middle) ? b : a))
}
