// The model's time goes by the area of a line, so each is drawn as narrow as its letters allow.
import { median, quantile } from '@dsh-image/core-image'
import { centreOf, type Span } from '../check/pieces.ts'
import { QUICK_HEIGHT, STRIP_HEIGHT } from '../engine/engine.ts'
import type { Contrast } from '../sample.ts'
import type { Strip } from './strip.ts'

/** How a line is drawn for the model. */
export interface Drawing {
  height: number
  /** Its width, as a share of the strip's. */
  stretch: number
}

// On monospaced type and Chinese, the first takes 0.4 of the second's time.
const QUICK = { height: QUICK_HEIGHT, narrowest: 0.6, widest: 1.1 }
const CAREFUL = { height: STRIP_HEIGHT, narrowest: 1, widest: 1.3 }
// In prose, the closest letters often touch and pass for one wide letter. Squeezed further, they are skipped.
const NARROWEST_PROSE = 0.85
// In pixels, between the line's closest letters. The model takes a step every 8, and needs two for "ll".
const PITCH = 15
// This share of a line's letters are closer than its "closest".
const CLOSEST = 0.15
// In monospaced type, the usual step is no more than this many times the closest.
const EVEN = 1.12
// The rows of the tall letters alone, and of the small ones too. In Chinese, the first have over half as much ink.
const ROWS = { tall: [8, 12], small: [22, 26] } satisfies Record<string, Span>
const LATIN = /^[ -~]+$/

/** `known` is what was recalled of the line. Without it, a line of capitals passes for Chinese. */
export function drawingsOf({ pieces: { spans }, contrast }: Strip, known = ''): { quick: Drawing; careful: Drawing } {
  const steps = spans.slice(1).map((span, index) => centreOf(span) - centreOf(spans[index] as Span))
  const closest = quantile(steps, CLOSEST) || PITCH
  const isLatin = LATIN.test(known) || inkIn(contrast, ROWS.tall) < inkIn(contrast, ROWS.small) / 2
  const isProse = isLatin && median(steps) > EVEN * closest
  // Squared, since even type can be squeezed further than its closest letters suggest.
  const wanted = Math.max((PITCH / closest) ** 2, isProse ? NARROWEST_PROSE : 0)
  const within = ({ height, narrowest, widest }: typeof QUICK) => ({
    height,
    stretch: Math.min(widest, Math.max(narrowest, wanted)),
  })
  return { quick: within(QUICK), careful: within(CAREFUL) }
}

const inkIn = ({ values, width }: Contrast, [top, bottom]: Span) =>
  values.subarray(top * width, bottom * width).reduce((sum, value) => sum + value, 0)
