import {
  areaOf,
  clipRegion,
  formatSize,
  grown,
  InputError,
  intersect,
  luma,
  type Note,
  type Region,
  remark,
  type Size,
  warning,
  wholeOf,
} from '@dsh-image/core-image'
import { asBackground, BLACK, type Canvas, CLEAR, type Colour, drawOver, transform, WHITE } from '../canvas.ts'
import type { MarkStep } from '../steps/parse.ts'
import { aroundTarget, besideBox, bestLayout, boxesOf, type Layout } from './layout.ts'
import { centreOf, type MarkShape, type Point, paint, polygon, roundedBox, strokeOf } from './shapes.ts'
import { missingGlyphs, renderText } from './text.ts'

// White text on it has a contrast of 4.7, and it shows on both white and black.
const DEFAULT_COLOUR: Colour = [0xe1, 0x1d, 0x48, 255]
// From this brightness on, a mark gets black text and a black rim.
const LIGHT_LEVEL = 150
// The line is 4 px at 1080p and 8 px at 4K, so both look alike when fitted to a page.
const SIDE_PER_LINE_WIDTH = 360
// The side of a long page counts as at most this many times its width.
const LONG_PAGE_RATIO = 1.5
const MIN_LINE_WIDTH = 2
const MIN_FONT_SIZE = 14
// In line widths.
const FONT_SIZE = 6.5
const PADDING = { across: 3, down: 2.25 }
const ARROW = { headLength: 6, headWidth: 5.5, neckWidth: 1.8, tailWidth: 0.8 }
const CORNER_RADIUS = { box: 1.5, label: 2 }
const ROOM_FOR_ARROW = 18
// In font sizes. A narrower label is tried where a wide one has no room.
const LABEL_WIDTHS = [22, 12, 7]

interface Placed {
  layout: Layout
  text?: Canvas
}

/** Draws a box or an arrow with its label, and adds what it covers to `taken`. */
export async function drawMark(
  given: Canvas,
  mark: MarkStep,
  taken: Region[],
  note: (note: Note) => void,
): Promise<Canvas> {
  const line = lineWidthFor(given)
  const colour = mark.color ?? DEFAULT_COLOUR
  const isLight = luma(colour[0], colour[1], colour[2]) >= LIGHT_LEVEL
  const region = clipRegion(mark.region, given)
  const rim = Math.ceil(line / 4)
  // The frame goes around the region, except at the picture's edge.
  const target = mark.op === 'box' ? (intersect(grown(region, 2 * line), wholeOf(given)) as Region) : region
  const fontSize = Math.max(MIN_FONT_SIZE, Math.round(FONT_SIZE * line))
  const padded = ({ width, height }: Size): Size => ({
    width: width + 2 * Math.round(PADDING.across * line),
    height: Math.max(height, fontSize) + 2 * Math.round(PADDING.down * line),
  })
  async function textWithin({ width }: Size, fontSizes: number): Promise<Canvas | undefined> {
    const room = Math.max(width - 2 * (PADDING.across + 2) * line, Math.min(...LABEL_WIDTHS) * fontSize)
    const maxWidth = Math.min(fontSizes * fontSize, room)
    return mark.text ? renderText(mark.text, { fontSize, maxWidth, colour: isLight ? 'black' : 'white' }) : undefined
  }
  async function place(canvas: Canvas): Promise<Placed | undefined> {
    for (const width of LABEL_WIDTHS) {
      const text = await textWithin(given, width)
      const label = text && padded(text)
      if (mark.op === 'box' && !label) return { layout: {} }
      const layouts =
        mark.op === 'box' && label ? besideBox(target, label, canvas, line) : aroundTarget(target, label, canvas, line)
      const layout = bestLayout(layouts, canvas, target, taken, line)
      if (layout) return { layout, text }
    }
    return undefined
  }

  let canvas = given
  let placed = await place(canvas)
  if (!placed) {
    const text = await textWithin(given, Math.max(...LABEL_WIDTHS))
    const label = text ? padded(text) : { width: ARROW.headWidth * line, height: 0 }
    const height = label.height + (mark.op === 'arrow' ? ROOM_FOR_ARROW : 3) * line
    canvas = await withStrip(given, { width: Math.ceil(label.width + 2 * line), height })
    note(
      remark(
        'strip-added',
        `there was no room beside the region, so a strip was added below. The picture is now ${formatSize(canvas)}.`,
      ),
    )
    placed = await place(canvas)
  }
  if (!placed) throw new InputError('there is no room for it. Enlarge the image first.')

  const { label, arrow } = placed.layout
  const shapes = [
    mark.op === 'box' ? strokeOf(roundedBox(target, CORNER_RADIUS.box * line), line) : undefined,
    arrow && arrowShape(arrow.tail, arrow.tip, line),
    label && roundedBox(label, CORNER_RADIUS.label * line),
  ].filter((shape) => shape !== undefined)
  // The rim keeps a mark visible on its own colour.
  for (const shape of shapes) await paint(canvas, shape, isLight ? BLACK : WHITE, rim)
  for (const shape of shapes) await paint(canvas, shape, colour)
  if (label && placed.text) {
    const { x, y } = centreOf(label)
    const { width, height } = placed.text
    await drawOver(canvas, placed.text, { x: Math.round(x - width / 2), y: Math.round(y - height / 2) })
  }
  taken.push(...boxesOf(placed.layout))

  const missing = await missingGlyphs(mark.text ?? '')
  if (missing.length > 0)
    note(
      warning(
        'no-font',
        `no font here has ${missing.join('')}, so boxes were drawn instead. Install one, such as Noto Sans CJK.`,
        { characters: missing.join('') },
      ),
    )
  return canvas
}

/** A long page is looked at by its width, so its length does not count. */
function lineWidthFor(size: Size): number {
  const side = Math.min(Math.sqrt(areaOf(size)), LONG_PAGE_RATIO * size.width)
  return Math.max(MIN_LINE_WIDTH, Math.round(side / SIDE_PER_LINE_WIDTH))
}

/** Growing down and to the right leaves every region where it was. */
function withStrip(canvas: Canvas, strip: Size): Promise<Canvas> {
  const background = asBackground(canvas.channels === 4 ? CLEAR : WHITE)
  const right = Math.max(0, strip.width - canvas.width)
  return transform(canvas, (pixels) => pixels.extend({ bottom: strip.height, right, background }))
}

function arrowShape(tail: Point, tip: Point, line: number): MarkShape {
  const length = Math.hypot(tail.x - tip.x, tail.y - tip.y)
  const [dx, dy] = [(tail.x - tip.x) / length, (tail.y - tip.y) / length]
  const side = (sign: number) =>
    [
      [ARROW.headLength * line, ARROW.headWidth * line],
      [(ARROW.headLength - 0.7) * line, ARROW.neckWidth * line],
      [length, ARROW.tailWidth * line],
    ].map(([back, width]) => ({
      x: tip.x + dx * back - (sign * dy * width) / 2,
      y: tip.y + dy * back + (sign * dx * width) / 2,
    }))
  return polygon([tip, ...side(1), ...side(-1).reverse()])
}
