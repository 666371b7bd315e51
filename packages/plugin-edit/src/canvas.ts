import { setImmediate } from 'node:timers/promises'
import { blend, intersect, loadSharp, type Region, type Size, wholeOf } from '@dsh-image/core-image'
import type { Sharp } from 'sharp'

/** 8-bit sRGB, row by row. Alpha is not premultiplied. */
export interface Canvas extends Size {
  data: Uint8Array
  channels: 3 | 4
}

/** Each from 0 to 255. */
export type Colour = [red: number, green: number, blue: number, alpha: number]

export const CLEAR: Colour = [0, 0, 0, 0]
export const BLACK: Colour = [0, 0, 0, 255]
export const WHITE: Colour = [255, 255, 255, 255]

export const asBackground = ([r, g, b, alpha]: Colour) => ({ r, g, b, alpha: alpha / 255 })

export async function pipelineOf({ data, width, height, channels }: Canvas): Promise<Sharp> {
  return (await loadSharp())(data, { raw: { width, height, channels }, limitInputPixels: false })
}

export async function toCanvas(pipeline: Sharp): Promise<Canvas> {
  const { data, info } = await pipeline.toColourspace('srgb').raw().toBuffer({ resolveWithObject: true })
  return { data, width: info.width, height: info.height, channels: info.channels as Canvas['channels'] }
}

export async function transform(canvas: Canvas, change: (pixels: Sharp) => Sharp): Promise<Canvas> {
  return toCanvas(change(await pipelineOf(canvas)))
}

export function colourAt({ data, channels }: Canvas, pixel: number): Colour {
  const at = pixel * channels
  return [data[at], data[at + 1], data[at + 2], channels === 4 ? data[at + 3] : 255]
}

// About 10 ms of painting.
const PIXELS_PER_TURN = 250_000

/** Visits the rows of `region` that are on the canvas, and lets the host's other work run in between. */
export async function eachRow(
  canvas: Size,
  region: Region,
  visit: (y: number, left: number, right: number) => void,
): Promise<void> {
  const box = intersect(region, wholeOf(canvas))
  if (!box) return
  const rowsPerTurn = Math.ceil(PIXELS_PER_TURN / box.width)
  for (let row = 1; row <= box.height; row++) {
    visit(box.y + row - 1, box.x, box.x + box.width)
    if (row % rowsPerTurn === 0) await setImmediate()
  }
}

/** Draws `top` with its top left corner at a point of the canvas. */
export function drawOver(canvas: Canvas, top: Canvas, { x, y }: { x: number; y: number }): Promise<void> {
  return eachRow(canvas, { x, y, width: top.width, height: top.height }, (row, left, right) => {
    for (let column = left; column < right; column++) {
      const colour = colourAt(top, (row - y) * top.width + column - x)
      blend(canvas, (row * canvas.width + column) * canvas.channels, colour, colour[3] / 255)
    }
  })
}
