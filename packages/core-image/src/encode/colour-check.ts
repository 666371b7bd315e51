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
function square(side: number, width: number, inset = 0): Int32Array {
  const offsetOf = (index: number) => (Math.floor(index / side) - inset) * width + (index % side) - inset
  return Int32Array.from({ length: side * side }, (_, index) => offsetOf(index) * 3)
}

function keepsPatches({ data, width, height }: Pixels, copy: Uint8Array): boolean {
  const [core, patch] = [square(CORE, width, 1), square(PATCH, width, 2)]
  for (let y = 1; y < height - 1; y += CORE) {
    for (let x = 1; x < width - 1; x += CORE) {
      const block = (y * width + x) * 3
      // An error of colour is spread wide, so a block whose middle is right needs no more work.
      if (distance(data, block, block, copy) <= NEGLIGIBLE || !isFlat(data, block, core)) continue
      if (meanError(data, copy, block, core, core.length) < TOLERANCE / 2) continue
      for (const offset of core) {
        const centre = block + offset
        if (isFlat(data, centre, patch) && meanError(data, copy, centre, core, core.length) > TOLERANCE) return false
      }
    }
  }
  return true
}

function isFlat(data: Uint8Array, centre: number, offsets: Int32Array): boolean {
  for (let index = 0; index < offsets.length; index++) {
    // Past either end of the data the distance is NaN, which is not flat.
    if (!(distance(data, centre, centre + (offsets[index] as number)) <= FLAT_RANGE)) return false
  }
  return true
}

/** Whether the copy has next to no error at these pixels. */
function isCopied(data: Uint8Array, copy: Uint8Array, centre: number, offsets: Int32Array): boolean {
  for (let index = 0; index < offsets.length; index++) {
    const at = centre + (offsets[index] as number)
    if (distance(data, at, at, copy) > 2 * NEGLIGIBLE) return false
  }
  return true
}

function keepsInk({ data, width, height }: Pixels, copy: Uint8Array): boolean {
  const cell = square(CELL_SIDE, width)
  // JPEG's errors ripple through whole blocks of 8x8, so a few pixels of each show whether there are any.
  const probes = cell.filter((_, index) => index % PROBE_STEP === 0)
  const ink = new Int32Array(cell.length)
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
        let count = 0
        for (let index = 0; index < cell.length; index++) {
          const offset = cell[index] as number
          ink[count] = offset
          count += +(distance(data, extreme, start + offset) <= contrast * INK.spread)
        }
        if (count >= INK.pixels && meanError(data, copy, start, ink, count) > TOLERANCE) return false
      }
    }
  }
  return true
}

function farthest(data: Uint8Array, start: number, offsets: Int32Array, from: number): number {
  let best = from
  let most = 0
  for (let index = 0; index < offsets.length; index++) {
    const at = start + (offsets[index] as number)
    const apart = distance(data, from, at)
    if (apart <= most) continue
    most = apart
    best = at
  }
  return best
}

function distance(data: Uint8Array, one: number, other: number, others = data): number {
  const red = (data[one] as number) - (others[other] as number)
  const green = (data[one + 1] as number) - (others[other + 1] as number)
  const blue = (data[one + 2] as number) - (others[other + 2] as number)
  return red * red + green * green + blue * blue
}

/** The difference between the mean colours of the same `count` pixels in two pictures. */
function meanError(data: Uint8Array, copy: Uint8Array, start: number, offsets: Int32Array, count: number): number {
  let r = 0
  let g = 0
  let b = 0
  let dr = 0
  let dg = 0
  let db = 0
  for (let index = 0; index < count; index++) {
    const at = start + (offsets[index] as number)
    r += data[at] as number
    g += data[at + 1] as number
    b += data[at + 2] as number
    dr += (copy[at] as number) - (data[at] as number)
    dg += (copy[at + 1] as number) - (data[at + 1] as number)
    db += (copy[at + 2] as number) - (data[at + 2] as number)
  }
  if (dr * dr + dg * dg + db * db <= NEGLIGIBLE * count * count) return 0
  return deltaE(toLab(r / count, g / count, b / count), toLab((r + dr) / count, (g + dg) / count, (b + db) / count))
}
