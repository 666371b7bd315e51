// A Chinese ellipsis and a Chinese dash are two characters wide. The model reads them as full stops, or as 一一.
import { STRIP_HEIGHT } from '../engine/engine.ts'
import { heightOf, unionOf, widthOf } from '../geometry.ts'
import type { Strip } from '../read/strip.ts'
import { type Span, spansOf } from './pieces.ts'
import { type Shape, shapeOf } from './shapes.ts'

interface LongMark {
  text: string
  span: Span
}

/** What the model writes for a part of one. */
export const PART_OF_LONG_MARK = /[-.·…:：—一_]/

// An ellipsis has six dots, each at most this large. The last can be too faint to find.
const ELLIPSIS = { dots: 5, size: STRIP_HEIGHT / 4 }
const DASH = { shortest: 1.3 * STRIP_HEIGHT, longest: 2 * STRIP_HEIGHT, thickest: STRIP_HEIGHT / 6 }

export function longMarksIn(strip: Strip): LongMark[] {
  const { spans } = strip.pieces
  const shapes = spans.map((span) => shapeOf(strip, span, true))
  const ellipses = spansOf(shapes.map((shape) => Math.max(widthOf(shape), heightOf(shape)) <= ELLIPSIS.size))
    .filter(([from, to]) => to - from >= ELLIPSIS.dots && to - from <= ELLIPSIS.dots + 1)
    .filter(([from, to]) => heightOf(unionOf(shapes.slice(from, to))) <= ELLIPSIS.size)
    .map(([from, to]): LongMark => ({ text: '……', span: [(spans[from] as Span)[0], (spans[to - 1] as Span)[1]] }))
  const dashes = spans.filter((_, index) => isDash(shapes[index] as Shape)).map((span) => ({ text: '——', span }))
  return [...ellipses, ...dashes]
}

const isDash = (shape: Shape) =>
  widthOf(shape) > DASH.shortest && widthOf(shape) < DASH.longest && heightOf(shape) < DASH.thickest
