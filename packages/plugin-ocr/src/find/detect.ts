import {
  areaOf,
  extractRegion,
  freeBuffer,
  grown,
  intersect,
  loadSharp,
  type Pixels,
  type Region,
  type Size,
  wholeOf,
} from '@dsh-image/core-image'
import { CELL, type Ink, type Survey } from '@dsh-image/core-vision'
import { LARGEST_TILE, type PixelRun, TILE_STEP } from '../engine/engine.ts'
import type { Engine } from '../engine/jobs.ts'
import { inTurn } from '../in-turn.ts'
import { paperOf } from '../sample.ts'

// In pixels as the detector sees them. A tile's margin is two lines of small text.
const MARGIN = 32
// The outer part of that margin, which `blankEdges` paints over.
const BLANK_EDGE = 8
const TILE = { width: LARGEST_TILE.width - 2 * MARGIN, height: LARGEST_TILE.height - 2 * MARGIN }
// An image is searched at about this many pixels, or more if its text is small or it is a long page.
const USUAL_PIXELS = 1_000_000
const LONG_PAGE_WIDTH = 640
const MAX_ENLARGEMENT = 1.5

/** The scale at which the detector sees an image's smallest text well. */
export function detectionScale(size: Size, { legibleScale }: Survey): number {
  const usual = Math.min(MAX_ENLARGEMENT, Math.sqrt(USUAL_PIXELS / areaOf(size)))
  return Math.max(usual, Math.min(1, Math.max(legibleScale, LONG_PAGE_WIDTH / Math.min(size.width, size.height))))
}

/** Finds text tile by tile. `runs` are in pixels at `scale`, and `unread` in those of the image. */
export async function detect(
  pixels: Pixels,
  ink: Ink,
  scale: number,
  engine: Engine,
  deadline: number,
): Promise<{ runs: PixelRun[]; unread: Region[] }> {
  const size = { width: Math.ceil(pixels.width * scale), height: Math.ceil(pixels.height * scale) }
  const found: PixelRun[][] = []
  const late = await inTurn(tilesOf(size), deadline, async (tile) => {
    const marked = inkedPart(ink, scaled(tile, 1 / scale))
    const core = marked && intersect(grown(scaled(marked, scale), MARGIN / 2), tile)
    if (!core) return
    const padded = grown(core, MARGIN)
    const shown = { ...padded, width: inSteps(padded.width), height: inSteps(padded.height) }
    const drawn = await drawTile(pixels, shown, scale)
    blankEdges(drawn)
    const runs = await engine.detect(drawn)
    freeBuffer(drawn.data)
    found.push(runs.flatMap((run) => within(core, run, shown)))
  })
  return { runs: found.flat(), unread: late.map((tile) => scaled(tile, 1 / scale)) }
}

const inSteps = (length: number) => Math.ceil(length / TILE_STEP) * TILE_STEP

function scaled({ x, y, width, height }: Region, by: number): Region {
  const [left, top] = [Math.round(x * by), Math.round(y * by)]
  return { x: left, y: top, width: Math.round((x + width) * by) - left, height: Math.round((y + height) * by) - top }
}

function tilesOf({ width, height }: Size): Region[] {
  const cuts = (length: number, most: number) => {
    const count = Math.ceil(length / most)
    const edge = (index: number) => Math.round((index * length) / count)
    return Array.from({ length: count }, (_, index) => [edge(index), edge(index + 1) - edge(index)] as const)
  }
  return cuts(height, TILE.height).flatMap(([y, height]) =>
    cuts(width, TILE.width).map(([x, width]) => ({ x, y, width, height })),
  )
}

/** The part of a region that is not blank. Most of a screen is, and the detector's time goes by area. */
function inkedPart({ cells, columns, height }: Ink, region: Region): Region | undefined {
  const [first, last] = [Math.floor(region.x / CELL), Math.min(columns, Math.ceil((region.x + region.width) / CELL))]
  let [left, right, top, bottom] = [last, -1, height, -1]
  for (let y = region.y; y < Math.min(height, region.y + region.height); y++) {
    for (let x = first; x < last; x++) {
      if ((cells[y * columns + x] as number) <= 1) continue
      left = Math.min(left, x)
      right = Math.max(right, x)
      top = Math.min(top, y)
      bottom = y
    }
  }
  if (bottom < 0) return undefined
  return { x: left * CELL, y: top, width: (right + 1 - left) * CELL, height: bottom + 1 - top }
}

/** `tile` is in pixels at `scale`. Beyond the image it has the colour of the image's edge. */
async function drawTile({ data, width, height }: Pixels, tile: Region, scale: number): Promise<Pixels> {
  const sharp = await loadSharp()
  const whole = wholeOf({ width, height })
  const inside =
    intersect(tile, wholeOf({ width: Math.ceil(width * scale), height: Math.ceil(height * scale) })) ?? tile
  const source = intersect(scaled(inside, 1 / scale), whole) ?? whole
  const [left, top] = [inside.x - tile.x, inside.y - tile.y]
  const drawn = await extractRegion(sharp(data, { raw: { width, height, channels: 3 } }), source, whole)
    .resize(inside.width, inside.height, { fit: 'fill', kernel: 'cubic' })
    .extend({
      left,
      top,
      right: tile.width - inside.width - left,
      bottom: tile.height - inside.height - top,
      extendWith: 'copy',
    })
    .raw()
    .toBuffer()
  return { data: drawn, width: tile.width, height: tile.height }
}

/** The detector passes over lines that run off its image, so this gives each line an end within the tile. */
function blankEdges(tile: Pixels): void {
  const { data, width, height } = tile
  const [bytes, paper] = [Buffer.from(data.buffer, data.byteOffset, data.length), Uint8Array.from(paperOf(tile))]
  const blank = (from: number, to: number) => bytes.fill(paper, 3 * from, 3 * to)
  blank(0, BLANK_EDGE * width)
  // The end of each row, with the start of the next.
  for (let row = 1; row < height; row++) blank(row * width - BLANK_EDGE, row * width + BLANK_EDGE)
  blank((height - BLANK_EDGE) * width, height * width)
}

/** Moves a run from its tile to the page, and cuts off what lies in the margin. */
function within(core: Region, run: PixelRun, tile: Region): PixelRun[] {
  const part = intersect({ x: tile.x + run.left, y: tile.y + run.y, width: run.right - run.left, height: 1 }, core)
  if (!part) return []
  const weight = (run.weight * part.width) / (run.right - run.left)
  return [{ y: part.y, left: part.x, right: part.x + part.width, weight }]
}
