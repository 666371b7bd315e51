// Changed pixels are grouped by connected components on a grid. Scrolling is found by matching row profiles.
import { enclosing, type Pixels, type Region, type Size } from '@dsh-image/core-image'

// In levels of one channel. At a key frame of H.264, one pixel and the mean of four pixels change by less than this.
// The pixels of a changed digit differ by about 85.
const TOLERANCE = { pixel: 40, mean: 14 }
// In pixels of a sample. Changes in neighbouring cells are one change, which joins the words of a line.
const CELL = 4
// What a pointer, a caret or a spinner may cover: this share of the long side, and at least this many pixels.
const SMALL = { share: 0.042, pixels: 64 }
// A pointer is taller than wide, and its old and new places may touch.
const SMALL_ASPECT = 1.4
// Two places of a pointer, a caret, a clock and the arcs of a few spinners.
const MAX_SMALL_CHANGES = 12

/** The box around each group of pixels that differ between two samples. */
export function changesBetween(a: Pixels, b: Pixels): Region[] {
  if (Buffer.compare(a.data, b.data) === 0) return []
  const columns = Math.ceil(a.width / CELL) + 1
  const cells = changedCells(a, b, columns)
  const changes: Region[] = []
  for (const start of cells.keys()) {
    const boxes: Region[] = []
    for (const queue = [start]; queue.length > 0; ) {
      const cell = queue.pop() as number
      const box = cells.get(cell)
      if (!box) continue
      cells.delete(cell)
      boxes.push(box)
      for (const row of [cell - columns, cell, cell + columns]) queue.push(row - 1, row, row + 1)
    }
    changes.push(enclosing(boxes))
  }
  return changes
}

/** Whether changes in a `sample` of a recording of `size` are more than a pointer, a caret or a spinner makes. */
export function areLarge(changes: Region[], sample: Size, size: Size): boolean {
  const small = (Math.max(SMALL.share * Math.max(size.width, size.height), SMALL.pixels) * sample.width) / size.width
  // An icon's animation is smaller than any pointer, so there half of the picture is enough.
  const [wide, tall] = [Math.min(small, sample.width / 2), Math.min(small * SMALL_ASPECT, sample.height / 2)]
  // Many small changes at once are not a pointer: the numbers of a table, for example.
  return changes.length > MAX_SMALL_CHANGES || changes.some(({ width, height }) => width > wide || height > tall)
}

/** By cell, the box of its changed pixels. Each row of cells has a spare one, so that rows do not touch. */
function changedCells({ data: a, width, height }: Pixels, { data: b }: Pixels, columns: number): Map<number, Region> {
  const cells = new Map<number, Region>()
  const stride = width * 3
  const differenceAt = (at: number) => (a[at] ?? 0) - (b[at] ?? 0)
  const meanAt = (at: number) =>
    (differenceAt(at) + differenceAt(at + 3) + differenceAt(at + stride) + differenceAt(at + stride + 3)) / 4
  for (let top = 0; top < height; top += CELL) {
    const bottom = Math.min(top + CELL, height)
    const [start, end] = [top * stride, bottom * stride]
    if (Buffer.compare(a.subarray(start, end), b.subarray(start, end)) === 0) continue
    for (let left = 0; left < width; left += CELL) {
      const right = Math.min(left + CELL, width)
      let [x0, y0, x1, y1] = [right, bottom, -1, -1]
      for (let y = top; y < bottom; y++) {
        for (let at = (y * width + left) * 3; at < (y * width + right) * 3; at++) {
          const difference = Math.abs((a[at] as number) - (b[at] as number))
          if (difference <= TOLERANCE.mean) continue
          if (difference <= TOLERANCE.pixel && Math.abs(meanAt(at)) <= TOLERANCE.mean) continue
          const x = Math.floor(at / 3) - y * width
          x0 = Math.min(x0, x)
          x1 = Math.max(x1, x)
          y0 = Math.min(y0, y)
          y1 = y
        }
      }
      if (x1 >= 0)
        cells.set((top / CELL) * columns + left / CELL, { x: x0, y: y0, width: x1 - x0 + 1, height: y1 - y0 + 1 })
    }
  }
  return cells
}

// Each row is summed in this many parts, so that rows with the same amount of ink still differ.
const PROFILE_BANDS = 24
// A scroll is believed if this share of the rows overlaps, and they differ by at most this share of what they do in place.
const SCROLL = { overlap: 0.2, error: 0.5 }

/** How many rows the content of `box` moved up, if it scrolled. */
export function scrollBetween(a: Pixels, b: Pixels, box: Region): number | undefined {
  const [before, after] = [rowProfile(a, box), rowProfile(b, box)]
  function errorAt(shift: number): number {
    const offset = shift * PROFILE_BANDS
    const [start, end] = [Math.max(0, -offset), Math.min(after.length, after.length - offset)]
    let sum = 0
    for (let at = start; at < end; at++) sum += Math.abs((before[at + offset] as number) - (after[at] as number))
    return sum / (end - start)
  }
  const reach = Math.floor(box.height * (1 - SCROLL.overlap))
  let best: { shift?: number; error: number } = { error: errorAt(0) * SCROLL.error }
  for (let shift = -reach; shift <= reach; shift++) {
    const error = errorAt(shift)
    if (error < best.error) best = { shift, error }
  }
  return best.shift
}

/** For each row of `box`, the sum of green in each of a few bands. */
function rowProfile({ data, width }: Pixels, box: Region): Int32Array {
  const profile = new Int32Array(box.height * PROFILE_BANDS)
  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < box.width; x++) {
      const band = y * PROFILE_BANDS + Math.floor((x * PROFILE_BANDS) / box.width)
      profile[band] = (profile[band] as number) + (data[((box.y + y) * width + box.x + x) * 3 + 1] as number)
    }
  }
  return profile
}
