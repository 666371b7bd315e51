import sharp from 'sharp'
import type { VisionRequest } from '../vision-server.ts'
import type { Box, Screen } from './screens.ts'

export type Rgb = [number, number, number]

/** An upload, and the same part of the screen scaled without loss. */
export interface Shown {
  data: Buffer
  region: Box
  scale: number
  /** The pixels of both within a box of the screen, as far as the upload holds it. */
  pixelsIn(box: Box): { seen: Rgb; truth: Rgb }[]
}

/** What a request shows of a screen. A tile's caption gives its place, and an upload with none is the whole. */
export function shownIn({ images, text }: VisionRequest, screen: Screen): Promise<Shown[]> {
  const regions: Box[] = [...text.matchAll(/ at (\{"x".*\}):/g)].map(([, region = '']) => JSON.parse(region))
  const shown = images.map(async ({ data, width, height }, index): Promise<Shown> => {
    const region = regions[index] ?? { x: 0, y: 0, width: screen.width, height: screen.height }
    const scale = width / region.width
    const seen = await sharp(data).toColourspace('srgb').raw().toBuffer()
    const truth = await sharp(screen.data)
      .extract({ left: region.x, top: region.y, width: region.width, height: region.height })
      // Where the screen is transparent, the upload's corner shows the backdrop.
      .flatten({ background: { r: seen[0], g: seen[1], b: seen[2] } })
      .resize(width, Math.min(height, Math.round(region.height * scale)), { fit: 'fill', kernel: 'cubic' })
      .raw()
      .toBuffer()
    const rgbAt = (pixels: Buffer, at: number) => [pixels[at], pixels[at + 1], pixels[at + 2]] as Rgb
    return {
      data,
      region,
      scale,
      pixelsIn(box) {
        const span = (from: number, length: number, most: number) =>
          [Math.max(0, Math.round(from * scale)), Math.min(most, Math.round((from + length) * scale))] as const
        const [left, right] = span(box.x - region.x, box.width, width)
        const [top, bottom] = span(box.y - region.y, box.height, truth.length / 3 / width)
        const pixels = []
        for (let y = top; y < bottom; y++) {
          for (let at = (y * width + left) * 3; at < (y * width + right) * 3; at += 3) {
            pixels.push({ seen: rgbAt(seen, at), truth: rgbAt(truth, at) })
          }
        }
        return pixels
      },
    }
  })
  return Promise.all(shown)
}

export function contains(outer: Box, inner: Box): boolean {
  const along = (start: 'x' | 'y', length: 'width' | 'height') =>
    inner[start] >= outer[start] - 1 && inner[start] + inner[length] <= outer[start] + outer[length] + 1
  return along('x', 'width') && along('y', 'height')
}

export function rgbOf(hex: string): Rgb {
  return [...Buffer.from(hex.slice(1), 'hex')] as Rgb
}

export function apart(a: Rgb, b: Rgb): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2])
}

/** The pixels that are the strokes of a value's letters. */
export function inkOf(shown: Shown, value: Box & { colour: string }) {
  const [pixels, colour] = [shown.pixelsIn(value), rgbOf(value.colour)]
  const contrast = pixels.reduce((most, { truth }) => Math.max(most, apart(truth, colour)), 0)
  return contrast < 60 ? [] : pixels.filter(({ truth }) => apart(truth, colour) < contrast * 0.4)
}
