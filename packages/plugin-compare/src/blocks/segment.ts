// Page segmentation: boxes of one colour first, then connected components of what is drawn on each.
import { areaOf, enclosing, grown, type Region, scaleRegion, wholeOf } from '@dsh-image/core-image'
import { holds, samplesOf } from '../boxes.ts'
import { distance } from '../pixels/raster.ts'
import type { Block, Panel, Sheet } from './block.ts'
import { insideOf, panelsOf } from './panels.ts'
import { type Component, createComponents } from './runs.ts'

// Levels from the paper. A rule of #eee on white is ink, and the tail of a shadow is not.
const MIN_INK = 12
// Lengths are in CSS pixels.
const MAX_LINE_HEIGHT = 72
const MAX_JOINED_HEIGHT = 80
const MAX_COUNTER = 48
const MIN_RULE = 24
const MIN_FIGURE = 20
const MAX_ACCENT_GAP = 5
// In heights of the line. A space is narrower, even in monospace, and the gap between two links or cells is wider.
const WORD_GAP = 0.85
// Of its box. A disc covers more than this, and a glyph less.
const FIGURE_SHARE = 0.72
const FILL_SAMPLES = 64
// More than this is a photo or a map, and not a layout.
const MAX_PANELS = 3000
const MAX_LOOSE_SHARE = 0.85
const MAX_PIECES = 150_000

/** The panels of an image, and its ink in the rows that matter. Undefined if it is no layout. */
export function blocksOf(sheet: Sheet, matters: (row: number) => boolean): Block[] | undefined {
  const found = panelsOf(sheet)
  if (found.length > MAX_PANELS) return undefined
  for (const [index, panel] of found.entries())
    panel.parent = found.findLast((outer, at) => at < index && holds(grown(outer.pixels, sheet.grain), panel.pixels))
  // The hole in a large glyph, or in a check box, is no panel.
  const panels = found.filter(
    ({ fill, parent, pixels }) =>
      fill !== parent?.fill || Math.max(pixels.width, pixels.height) > MAX_COUNTER * sheet.grain,
  )
  const pieces = inkOn(sheet, panels, matters)
  const loose = pieces.filter(({ value }) => !panels[value]?.isBox).reduce((sum, { area }) => sum + area, 0)
  if (pieces.length > MAX_PIECES || loose > MAX_LOOSE_SHARE * areaOf(sheet)) return undefined
  const marks = [...Map.groupBy(pieces, ({ value }) => value)].flatMap(([owner, own]) =>
    marksOf(sheet, own, panels[owner]),
  )
  return [...panels, ...marks]
}

/** The shapes that stand out from the panel under them. Each one's `value` is that panel's index, or -1. */
function inkOn({ data, width, height }: Sheet, panels: Panel[], matters: (row: number) => boolean): Component[] {
  const RIM = -2
  const pieces = createComponents(1)
  const owners = new Int32Array(width)
  const insides = panels.map(insideOf)
  const turns = new Set([...insides, ...panels.map(({ reach }) => reach)].flatMap(({ y, height }) => [y, y + height]))
  let spans: { left: number; right: number; owner: number }[] = []
  for (let y = 0; y < height; y++) {
    if (y === 0 || turns.has(y)) {
      const paint = (box: Region, owner: number) =>
        y >= box.y && y < box.y + box.height && owners.fill(owner, box.x, box.x + box.width)
      owners.fill(-1)
      for (const [index, { reach }] of panels.entries()) {
        paint(reach, RIM)
        paint(insides[index], index)
      }
      spans = []
      for (let left = 0, x = 1; left < width; left = x++) {
        while (x < width && owners[x] === owners[left]) x++
        if (owners[left] !== RIM) spans.push({ left, right: x, owner: owners[left] })
      }
    }
    if (!matters(y)) continue
    const start = y * width
    for (const { left, right, owner } of spans) {
      if (owner < 0) {
        pieces.add(y, left, right, owner)
        continue
      }
      const paper = panels[owner].fill
      for (let at = start + left, end = start + right; at < end; at++) {
        if (data[at] === paper) continue
        const from = at
        while (at < end && distance(data[at], paper) > MIN_INK) at++
        if (at > from) pieces.add(y, from - start, at - start, owner)
      }
    }
  }
  return pieces.list()
}

function marksOf(sheet: Sheet, pieces: Component[], parent: Panel | undefined): Block[] {
  const { grain } = sheet
  const shapeOf = (pixels: Region) => ({ sheet, pixels, box: scaleRegion(pixels, 1 / sheet.density), parent })
  const paper = parent?.fill ?? 0
  const inside = parent ? insideOf(parent) : wholeOf(sheet)
  const blocks: Block[] = []
  const glyphs: Region[] = []
  for (const piece of pieces) {
    const { box, area } = piece
    if (parent && isCorner(piece, inside)) continue
    const [short, long] = [box.width, box.height].sort((a, b) => a - b).map((side) => side / grain)
    const isRule = area > 0.9 * areaOf(box) && long >= MIN_RULE && long > 12 * short
    const isFigure = box.height > MAX_LINE_HEIGHT * grain || (short >= MIN_FIGURE && area > FIGURE_SHARE * areaOf(box))

    const fill = parent && (isRule || (isFigure && area > FIGURE_SHARE * areaOf(box))) ? fillOf(sheet, box) : undefined
    if (fill !== undefined && fill !== paper)
      blocks.push({
        ...shapeOf(box),
        kind: 'panel',
        fill,
        borders: [],
        reach: box,
        isBox: true,
        isSharp: isOneColour(sheet, box, fill),
      })
    else if (isFigure)
      blocks.push({
        ...shapeOf(box),
        kind: 'picture',
        paper,
        pieces: 1,
        isBox: parent !== undefined || area > FIGURE_SHARE * areaOf(box),
      })
    else if (parent) glyphs.push(box)
  }
  for (const { box, pieces } of linesOf(glyphs, grain)) {
    // The roads and labels of a map join up, and are no line.
    const isLine = box.height <= MAX_JOINED_HEIGHT * grain
    blocks.push({ ...shapeOf(box), kind: isLine ? 'line' : 'picture', paper, pieces, isBox: isLine })
  }
  return blocks
}

/** The colour of most of a box, if it has one. */
function fillOf({ data, width }: Sheet, box: Region): number | undefined {
  const samples = samplesOf(box, FILL_SAMPLES).map(({ x, y }) => data[y * width + x])
  return [...Map.groupBy(samples, (pixel) => pixel)].find(([, same]) => same.length >= 0.45 * FILL_SAMPLES)?.[0]
}

/** A rule that straddles two rows of pixels shows a blend at one of its corners. */
function isOneColour({ data, width }: Sheet, box: Region, fill: number): boolean {
  return data[box.y * width + box.x] === fill && data[(box.y + box.height - 1) * width + box.x + box.width - 1] === fill
}

/** What shows outside a round corner. */
function isCorner({ box, area }: Component, inside: Region): boolean {
  const meets = (place: 'x' | 'y', size: 'width' | 'height') =>
    box[place] === inside[place] || box[place] + box[size] === inside[place] + inside[size]
  const side = Math.max(box.width, box.height)
  const isHollow = side <= 8 || area < 0.7 * areaOf(box)
  return meets('x', 'width') && meets('y', 'height') && isHollow && side <= Math.min(inside.width, inside.height)
}

type Line = { box: Region; pieces: number }

/** Joins glyphs that lie side by side. The parts of a Chinese glyph are small, so it takes a few rounds. */
function linesOf(glyphs: Region[], grain: number): Line[] {
  const isJoined = (a: Region, b: Region) => {
    const across = Math.max(a.x, b.x) - Math.min(a.x + a.width, b.x + b.width)
    const down = Math.max(a.y, b.y) - Math.min(a.y + a.height, b.y + b.height)
    const [low, high] = [Math.min(a.height, b.height), Math.max(a.height, b.height)]
    // A dot or an accent lies just above or below the rest.
    if (down >= 0) return across < 0 && low <= 0.3 * high + grain && down <= 0.2 * high + grain
    return across <= Math.max(WORD_GAP * high, 4 * grain) && (-down >= low / 2 || low <= high / 2)
  }
  return bandsOf(glyphs, grain).flatMap((band) => {
    let lines = band.map((box) => ({ box, pieces: 1 }))
    for (let count = Infinity; lines.length < count; ) {
      count = lines.length
      const joined: Line[] = []
      for (const line of lines.sort((a, b) => a.box.x - b.box.x)) {
        const host = joined.findLast((other) => isJoined(other.box, line.box))
        if (!host) joined.push(line)
        else Object.assign(host, { box: enclosing([host.box, line.box]), pieces: host.pieces + line.pieces })
      }
      lines = joined
    }
    return lines
  })
}

/** Splits boxes at the blank rows between them, which keeps the search for neighbours short. */
function bandsOf(boxes: Region[], grain: number): Region[][] {
  const bands: Region[][] = []
  let bottom = -Infinity
  for (const box of boxes.sort((a, b) => a.y - b.y)) {
    if (box.y > bottom + MAX_ACCENT_GAP * grain) bands.push([])
    bands[bands.length - 1].push(box)
    bottom = Math.max(bottom, box.y + box.height)
  }
  return bands
}
