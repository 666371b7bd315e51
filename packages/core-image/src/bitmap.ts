import { areaOf, type Region, type Size } from './region.ts'

/** Pixels row by row, each of the same number of elements. */
export interface Bitmap extends Size {
  data: Uint8Array | Uint32Array
}

/** Copies a box of `source` into `target`, with its top left corner at `at`. */
export function paste<T extends Bitmap>(target: T, source: T, box: Region, at = { x: 0, y: 0 }): void {
  const channels = source.data.length / areaOf(source)
  for (let row = 0; row < box.height; row++) {
    const start = ((box.y + row) * source.width + box.x) * channels
    const line = source.data.subarray(start, start + box.width * channels)
    target.data.set(line, ((at.y + row) * target.width + at.x) * channels)
  }
}
