// Page segmentation: boxes of one colour first, then connected components of what is drawn on each.
import { areaOf, enclosing, grown, type Region, scaleRegion } from '@dsh-image/core-image'
import { gapBetween, holds, samplesOf, X, Y } from '../boxes.ts'
import { distance } from '../pixels/raster.ts'
import { endOfRun } from '../pixels/scan.ts'
import type { Block, Panel, Sheet } from './block.ts'
import { isInCorner } from './corners.ts'
import { insideOf, panelsOf } from './panels.ts'
import { type Component, Components } from './runs.ts'

// Levels from the paper. A rule of #eee on white is ink, and the tail of a shadow is not.
const MIN_INK = 12
// Lengths are in CSS pixels. A taller shape, or a taller group of joined glyphs, is a picture.
const MAX_LINE_HEIGHT = 72
const MAX_JOINED_HEIGHT = 80
// The side of the hole in a glyph or a check box, and the height from which such a box may be a button.
const MAX_COUNTER = 48
const MIN_BUTTON = 24
// A dash of body text is shorter than a rule, and a bar thicker.
const RULE = { length: 24, aspect: 12, filled: 0.9 }
// A solid shape with shorter sides counts as a glyph, as a bullet does.
const MIN_FIGURE = 20
// An accent is no further from its letter, so a wider gap between rows ends a band of glyphs.
const MAX_ACCENT_GAP = 5
// Under ink this tall, the next line of body text lies as close as an accent would.
const MIN_HEADING = 32
// In heights of the line. A space is narrower, even in monospace, and the gap between two links or cells is wider.
const WORD_GAP = 0.85
// In heights of its glyph: the dot of an i, and its distance from the stem.
const ACCENT = { height: 0.3, gap: 0.2 }
// Of its box. A disc covers more than this, and a glyph less.
const FIGURE_SHARE = 0.72
// Of its height. The notches of a bold N, M or H are deeper, and the space beside an avatar's badge is not.
const MIN_NOTCH = 0.15
// A figure with this share in one colour is a box of that colour, with something on it.
const FILL = { samples: 64, share: 0.45 }
// More than this is a photo or a map, and not a layout.
const MAX_PANELS = 3000
const MAX_LOOSE_SHARE = 0.85
const MAX_PIECES = 150_000

/** The panels of an image, and its ink in some `rows`. Undefined if it is no layout. */
export function blocksOf(sheet: Sheet, areas: Component[], rows: number[]): Block[] | undefined {
  const found = panelsOf(sheet, areas)
  if (found.length > MAX_PANELS) return undefined
  for (const [index, panel] of found.entries())
    panel.parent = found.findLast(
      (outer, at) => at < index && holds(grown(outer.pixels, sheet.pixelRatio), panel.pixels),
    )
  const panels = found.filter((panel) => !isCounter(panel))
  const pieces = inkOn(sheet, panels, rows)
  const loose = pieces.filter(({ value }) => !panels[value]?.isBox).reduce((sum, { area }) => sum + area, 0)
  if (pieces.length > MAX_PIECES || loose > MAX_LOOSE_SHARE * areaOf(sheet)) return undefined
  const marks = [...Map.groupBy(pieces, ({ value }) => value)].flatMap(([owner, own]) =>
    marksOf(sheet, own, panels[owner]),
  )
  return [...panels, ...marks]
}

/** The hole in a large glyph, or in a check box, is no panel. A button with a hairline around it is one. */
function isCounter({ fill, parent, pixels, borders, sheet: { pixelRatio } }: Panel): boolean {
  const isButton =
    pixels.height >= MIN_BUTTON * pixelRatio && borders.every((border) => border && border.width <= pixelRatio)
  return fill === parent?.fill && Math.max(pixels.width, pixels.height) <= MAX_COUNTER * pixelRatio && !isButton
}

/** A stretch of a row. `owner` is the index of the panel that shows there, or -1. */
type Span = { left: number; right: number; owner: number }

/** The shapes that stand out from the panel under them. Each one's `value` is the `owner` of its spans. */
function inkOn({ data, width }: Sheet, panels: Panel[], rows: number[]): Component[] {
  const pieces = new Components(1)
  const insides = panels.map(insideOf)
  const turns = new Set([...insides, ...panels.map(({ reach }) => reach)].flatMap(({ y, height }) => [y, y + height]))
  const owners = new Int32Array(width)
  let spans: Span[] = []
  for (const [at, y] of rows.entries()) {
    if (rows[at - 1] !== y - 1 || turns.has(y)) spans = spansIn(owners, y, panels, insides)
    const row = data.subarray(y * width, (y + 1) * width)
    for (const span of spans) {
      if (span.owner < 0) pieces.add(y, span.left, span.right, span.owner)
      else addInk(pieces, row, y, span, panels[span.owner].fill | 0)
    }
  }
  return pieces.list()
}

/** Borders and shadows are in no span. `owners` is room for one row. */
function spansIn(owners: Int32Array, y: number, panels: Panel[], insides: Region[]): Span[] {
  const RIM = -2
  owners.fill(-1)
  for (const [index, { reach }] of panels.entries()) {
    if (y < reach.y || y >= reach.y + reach.height) continue
    owners.fill(RIM, reach.x, reach.x + reach.width)
    const inside = insides[index]
    if (y >= inside.y && y < inside.y + inside.height) owners.fill(index, inside.x, inside.x + inside.width)
  }
  const spans: Span[] = []
  for (let left = 0, x = 1; left < owners.length; left = x++) {
    while (x < owners.length && owners[x] === owners[left]) x++
    if (owners[left] !== RIM) spans.push({ left, right: x, owner: owners[left] })
  }
  return spans
}

function addInk(pieces: Components, row: Uint32Array, y: number, { left, right, owner }: Span, paper: number): void {
  for (let x = left; x < right; x++) {
    const from = endOfRun(row, x, right, paper)
    x = from
    while (x < right && distance(row[x] | 0, paper) > MIN_INK) x++
    if (x > from) pieces.add(y, from, x, owner)
  }
}

function marksOf(sheet: Sheet, pieces: Component[], parent: Panel | undefined): Block[] {
  const { pixelRatio } = sheet
  const shapeOf = (pixels: Region) => ({ sheet, pixels, box: scaleRegion(pixels, 1 / sheet.density), parent })
  const paper = parent?.fill ?? 0
  const blocks: Block[] = []
  const glyphs: Region[] = []
  for (const piece of pieces) {
    const { box, area } = piece
    if (parent && isInCorner(piece, parent)) continue
    const [short, long] = [box.width, box.height].sort((a, b) => a - b).map((side) => side / pixelRatio)
    const isRule = area > RULE.filled * areaOf(box) && long >= RULE.length && long > RULE.aspect * short
    const isFull = area > FIGURE_SHARE * areaOf(box)
    const isFigure =
      box.height > MAX_LINE_HEIGHT * pixelRatio || (short >= MIN_FIGURE && isFull && !isBoldGlyph(sheet, box, paper))
    const fill = parent && (isRule || (isFigure && isFull)) ? fillOf(sheet, box) : undefined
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
        isBox: parent !== undefined || isFull,
      })
    else if (parent) glyphs.push(box)
  }
  for (const { box, pieces } of linesOf(glyphs, pixelRatio)) {
    // The roads and labels of a map join up, and are no line.
    const isLine = box.height <= MAX_JOINED_HEIGHT * pixelRatio
    blocks.push({ ...shapeOf(box), kind: isLine ? 'line' : 'picture', paper, pieces, isBox: isLine })
  }
  return blocks
}

/** The colour of most of a box, if it has one. */
function fillOf({ data, width }: Sheet, box: Region): number | undefined {
  const samples = samplesOf(box, FILL.samples).map(({ x, y }) => data[y * width + x])
  return [...Map.groupBy(samples, (pixel) => pixel)].find(([, same]) => same.length >= FILL.share * FILL.samples)?.[0]
}

/** A rule that straddles two rows of pixels shows a blend at one of its corners. */
function isOneColour({ data, width }: Sheet, box: Region, fill: number): boolean {
  return data[box.y * width + box.x] === fill && data[(box.y + box.height - 1) * width + box.x + box.width - 1] === fill
}

/** A bold glyph may be as full as a disc, but the paper shows between its strokes, or in a notch as that of an N. */
function isBoldGlyph({ data, width }: Sheet, box: Region, paper: number): boolean {
  const isPaper = (row: number) => data[(box.y + row) * width + box.x + (box.width >> 1)] === paper
  const depth = Math.floor(MIN_NOTCH * box.height)
  if ((isPaper(0) && isPaper(depth)) || (isPaper(box.height - 1) && isPaper(box.height - 1 - depth))) return true
  let gaps = 0
  for (let row = 1; row < box.height; row++) if (isPaper(row) && !isPaper(row - 1)) gaps++
  return gaps > 1
}

type Line = { box: Region; pieces: number }

/** Joins glyphs that lie side by side. The parts of a Chinese glyph are small, so it takes a few rounds. */
function linesOf(glyphs: Region[], pixelRatio: number): Line[] {
  const isJoined = (a: Region, b: Region) => {
    const [across, down] = [gapBetween(a, b, X), gapBetween(a, b, Y)]
    const [low, high] = [Math.min(a.height, b.height), Math.max(a.height, b.height)]
    const upper = a.y < b.y ? a : b
    if (down >= 0 && upper.height > MIN_HEADING * pixelRatio && upper.width > upper.height) return false
    // A dot or an accent lies just above or below the rest.
    if (down >= 0)
      return across < 0 && low <= ACCENT.height * high + pixelRatio && down <= ACCENT.gap * high + pixelRatio
    return across <= Math.max(WORD_GAP * high, 4 * pixelRatio) && (-down >= low / 2 || low <= high / 2)
  }
  return bandsOf(glyphs, pixelRatio).flatMap((band) => {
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
function bandsOf(boxes: Region[], pixelRatio: number): Region[][] {
  const bands: Region[][] = []
  let bottom = -Infinity
  for (const box of boxes.sort((a, b) => a.y - b.y)) {
    if (box.y > bottom + MAX_ACCENT_GAP * pixelRatio) bands.push([])
    bands[bands.length - 1].push(box)
    bottom = Math.max(bottom, box.y + box.height)
  }
  return bands
}
