// JPEG smears the colour of small things, so each JPEG is decoded again and compared with what it should show.
import { deltaE, toLab } from '../colour.ts'
import type { Pixels } from '../pixels.ts'

// Sides in pixels. A flat patch is judged by its core. With a grid of cores, one always lies whole inside any patch.
const PATCH = 5
const CORE = 3
// All distances here are squares of RGB levels. This one is the grain of a photo or of an earlier JPEG.
const FLAT_RANGE = 8 ** 2
// In pixels: about one letter.
const CELL_SIDE = 16
// One pixel in this many is looked at first.
const PROBE_STEP = 7
// Ink is the pixels within `spread` of a cell's extreme colour, as a share of the cell's contrast. It counts if that
// contrast is at least `contrast`, and it has at least `pixels`.
const INK = { contrast: 56 ** 2, spread: 0.3 ** 2, pixels: 8 }
// In ΔE2000, a little under the 5 that is promised.
const TOLERANCE = 4.8
// An error of this distance is within tolerance for any colour, even a dark grey.
const NEGLIGIBLE = 4 ** 2

/** Whether every flat patch, and with `hasText` the ink of every letter, has its colour in `copy`. */
export function keepsColours(source: Pixels, copy: Uint8Array, hasText: boolean): boolean {
  return (!hasText || keepsInk(source, copy)) && keepsPatches(source, copy)
}

/** Byte offsets of the pixels of a square, counted from the pixel at (`inset`, `inset`) in it. */
function square(side: number, width: number, inset = 0): number[] {
  const offsetOf = (index: number) => (Math.floor(index / side) - inset) * width + (index % side) - inset
  return Array.from({ length: side * side }, (_, index) => offsetOf(index) * 3)
}

function keepsPatches({ data, width, height }: Pixels, copy: Uint8Array): boolean {
  const [core, patch] = [square(CORE, width, 1), square(PATCH, width, 2)]
  for (let y = 1; y < height - 1; y += CORE) {
    for (let x = 1; x < width - 1; x += CORE) {
      const block = (y * width + x) * 3
      // An error of colour is spread wide, so a block whose middle is right needs no more work.
      if (distance(data, block, block, copy) <= NEGLIGIBLE || !isFlat(data, block, core)) continue
      if (meanError(data, copy, block, core) < TOLERANCE / 2) continue
      for (const offset of core) {
        const centre = block + offset
        if (isFlat(data, centre, patch) && meanError(data, copy, centre, core) > TOLERANCE) return false
      }
    }
  }
  return true
}

function isFlat(data: Uint8Array, centre: number, offsets: number[]): boolean {
  // Past either end of the data the distance is NaN, which is not flat.
  return offsets.every((offset) => distance(data, centre, centre + offset) <= FLAT_RANGE)
}

/** Whether the copy has next to no error at these pixels. */
function isCopied(data: Uint8Array, copy: Uint8Array, start: number, offsets: number[]): boolean {
  return offsets.every((offset) => distance(data, start + offset, start + offset, copy) <= 2 * NEGLIGIBLE)
}

function keepsInk({ data, width, height }: Pixels, copy: Uint8Array): boolean {
  const cell = square(CELL_SIDE, width)
  // JPEG's errors ripple through whole blocks of 8x8, so a few pixels of each show whether there are any.
  const probes = cell.filter((_, index) => index % PROBE_STEP === 0)
  for (let y = 0; y + CELL_SIDE <= height; y += CELL_SIDE) {
    for (let x = 0; x + CELL_SIDE <= width; x += CELL_SIDE) {
      const start = (y * width + x) * 3
      if (isCopied(data, copy, start, probes)) continue
      // The two pixels that differ most are the paper and the ink, in either order.
      const one = farthest(data, start, cell, start)
      const other = farthest(data, start, cell, one)
      const contrast = distance(data, one, other)
      if (contrast < INK.contrast) continue
      for (const extreme of [one, other]) {
        const ink = cell.filter((offset) => distance(data, extreme, start + offset) <= contrast * INK.spread)
        if (ink.length >= INK.pixels && meanError(data, copy, start, ink) > TOLERANCE) return false
      }
    }
  }
  return true
}

function farthest(data: Uint8Array, start: number, offsets: number[], from: number): number {
  let best = from
  let most = 0
  for (const offset of offsets) {
    const apart = distance(data, from, start + offset)
    if (apart <= most) continue
    most = apart
    best = start + offset
  }
  return best
}

function distance(data: Uint8Array, one: number, other: number, others = data): number {
  const red = (data[one] as number) - (others[other] as number)
  const green = (data[one + 1] as number) - (others[other + 1] as number)
  const blue = (data[one + 2] as number) - (others[other + 2] as number)
  return red * red + green * green + blue * blue
}

/** The difference between the mean colours of the same pixels in two pictures. */
function meanError(data: Uint8Array, copy: Uint8Array, start: number, offsets: number[]): number {
  const [own, copied] = [meanColour(data, start, offsets), meanColour(copy, start, offsets)]
  const apart = (own[0] - copied[0]) ** 2 + (own[1] - copied[1]) ** 2 + (own[2] - copied[2]) ** 2
  return apart <= NEGLIGIBLE ? 0 : deltaE(toLab(...own), toLab(...copied))
}

function meanColour(data: Uint8Array, start: number, offsets: number[]): [number, number, number] {
  const mean = (at: number) => offsets.reduce((sum, offset) => sum + (data[at + offset] as number), 0) / offsets.length
  return [mean(start), mean(start + 1), mean(start + 2)]
}
