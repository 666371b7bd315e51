import type { Size } from './region.ts'

/** Pixels row by row. Each is one word, with red in its lowest byte and alpha in its highest. */
export interface Raster extends Size {
  data: Uint32Array
}

export const red = (pixel: number) => pixel & 255
export const green = (pixel: number) => (pixel >>> 8) & 255
export const blue = (pixel: number) => (pixel >>> 16) & 255
export const alpha = (pixel: number) => pixel >>> 24
export const rgb = (r: number, g: number, b: number) => (r | (g << 8) | (b << 16) | (255 << 24)) >>> 0

export const rgbOf = (pixel: number): [number, number, number] => [red(pixel), green(pixel), blue(pixel)]

/** As CSS writes it. */
export function hexOf(pixel: number): string {
  if (alpha(pixel) === 0) return 'transparent'
  return `#${Buffer.from([...rgbOf(pixel), ...(alpha(pixel) < 255 ? [alpha(pixel)] : [])]).toString('hex')}`
}
