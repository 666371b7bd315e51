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

/**
 * Porter and Duff's compositing, for the pixel that starts at index `at`. Alpha is not premultiplied. `opacity` is that
 * of `colour`, from 0 to 1. `kept` is the share of the old pixel that stays; the default lays the colour over it.
 */
export function blend(
  { data, channels }: { data: Uint8Array | Uint16Array; channels: number },
  at: number,
  colour: ArrayLike<number>,
  opacity: number,
  kept = 1 - opacity,
): void {
  const opaque = data.BYTES_PER_ELEMENT === 1 ? 255 : 65_535
  const total = opacity + kept * (channels === 4 ? (data[at + 3] as number) / opaque : 1)
  if (channels === 4) data[at + 3] = Math.round(total * opaque)
  if (opacity <= 0) return
  for (let channel = 0; channel < 3; channel++) {
    const old = data[at + channel] as number
    data[at + channel] = Math.round(old + (((colour[channel] as number) - old) * opacity) / total)
  }
}
