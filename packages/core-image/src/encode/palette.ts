// Leader clustering, which gives a palette with a bound on every pixel's error. The usual quantisers minimise the mean
// error, which lets a rare colour, such as one red status light, become another.
import { promisify } from 'node:util'
import { deflate } from 'node:zlib'
import { deltaE, type Lab, toLab } from '../colour.ts'
import { PNG_SIGNATURE, writeChunk } from '../png-chunks.ts'
import { rgbOf } from '../raster.ts'
import type { Size } from '../region.ts'
import type { ColourCount, Histogram } from './histogram.ts'

// In ΔE2000. Areas and lines keep even a faint difference, as between the stripes of a table.
// Letters of #f4f4f4 on white are all edge, and 2.3 from their ground, so an edge joins a ground only within `faint`.
const TOLERANCE = { solid: 0.4, faint: 1.3, edge: 4 }
// A solid colour with this many pixels, like that of a small button, is a ground. The shades of an avatar are not.
const GROUND_PIXELS = 1500
const MAX_ENTRIES = 256

/** Each colour, the commonest first, takes a near entry or becomes one. `indexes` has the entry of each colour. */
function paletteFor(colours: ColourCount[]): { entries: number[]; indexes: Uint8Array } | undefined {
  const entries: number[] = []
  const labs: Lab[] = []
  const indexes = new Uint8Array(colours.length)
  const ranked = colours
    .map((colour, id) => ({ ...colour, id }))
    .sort((a, b) => +b.solid - +a.solid || b.count - a.count)
  let grounds = 0
  for (const { rgb, count, solid, id } of ranked) {
    const lab = toLab(...rgbOf(rgb))
    let index = nearest(labs, lab)
    const tolerance = TOLERANCE[solid ? 'solid' : index < grounds ? 'faint' : 'edge']
    if (index < 0 || deltaE(lab, labs[index] as Lab) > tolerance) {
      if (entries.length === MAX_ENTRIES) return undefined
      index = entries.push(rgb) - 1
      labs.push(lab)
      if (solid && count >= GROUND_PIXELS) grounds++
    }
    indexes[id] = index
  }
  return { entries, indexes }
}

function nearest(labs: Lab[], lab: Lab): number {
  let best = -1
  let least = Infinity
  for (let index = 0; index < labs.length; index++) {
    const other = labs[index] as Lab
    const distance = (other[0] - lab[0]) ** 2 + (other[1] - lab[1]) ** 2 + (other[2] - lab[2]) ** 2
    if (distance >= least) continue
    least = distance
    best = index
  }
  return best
}

/** Undefined if the picture needs too many colours. sharp takes no palette from its caller, so the file is made here. */
export async function indexedPng({ colours, ids }: Histogram, { width, height }: Size): Promise<Buffer | undefined> {
  const palette = paletteFor(colours)
  if (!palette) return undefined
  const { entries, indexes } = palette
  // Each row starts with its filter, which is none.
  const rows = new Uint8Array((width + 1) * height)
  for (let y = 0; y < height; y++) {
    for (let at = y * width, end = at + width; at < end; at++) rows[at + y + 1] = indexes[ids[at] as number] as number
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0])
  header.writeUInt32BE(width, 0)
  header.writeUInt32BE(height, 4)
  return Buffer.concat([
    PNG_SIGNATURE,
    writeChunk('IHDR', header),
    writeChunk('PLTE', Uint8Array.from(entries.flatMap(rgbOf))),
    // One large chunk of output spares trips through the event loop.
    writeChunk('IDAT', await promisify(deflate)(rows, { chunkSize: 1 << 19 })),
    writeChunk('IEND'),
  ])
}
