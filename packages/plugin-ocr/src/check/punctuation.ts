// What the ink of a punctuation mark shows it to be.
import { STRIP_HEIGHT } from '../engine/engine.ts'
import { centreOf, heightOf, middleOf, widthOf } from '../geometry.ts'
import { bracket, bracketOf } from './brackets.ts'
import { BAR, STEM } from './letters.ts'
import { spansOf } from './pieces.ts'
import { type Guides, type Shape, STROKE } from './shapes.ts'
import { aspectOf, descends, hasTail, isHigh, isRaised, ON_BASELINE } from './stance.ts'

// Of its height: a full stop or one tick of a quotation mark is no wider.
const WIDEST_DOT = 1.6
// A backtick's least width, in its own heights, and its greatest, in heights of a tall letter.
const BACKTICK = { narrowest: 0.8, widest: 0.42 }
// How much more ink a backtick has on its falling diagonal than on the other, as a share of its strongest.
const BACKTICK_SLANT = 0.3

/** What a piece that the model skipped is, if it is a bracket, an upright stroke or a small mark. */
export function skippedMark(shape: Shape, guides: Guides | undefined): string | undefined {
  if (!guides) return heightOf(shape) > STRIP_HEIGHT / 2 ? bracketOf(shape) : undefined
  const { bottom } = shape
  if (isRaised(shape, guides)) return fallsToRight(shape) ? '`' : undefined
  const isUpright = aspectOf(shape) < STEM.dotted && Math.abs(bottom - guides.baseline) < ON_BASELINE * guides.tall
  if (isUpright && shape.hasAccent && heightOf(shape) > guides.small / 2) return 'i'
  if (isUpright && aspectOf(shape) < STEM.bare && isHigh(shape, guides)) return BAR
  return bracket(shape, guides) ?? (aspectOf(shape) < WIDEST_DOT ? byFoot(shape, guides) : undefined)
}

/** A comma has a tail under the baseline, and a full stop has none. */
function byFoot(shape: Shape, guides: Guides): string | undefined {
  if (guides.baseline - shape.top > guides.small / 2) return undefined
  if (descends(shape, guides)) return ','
  return Math.abs(shape.bottom - guides.baseline) < (ON_BASELINE * guides.tall) / 2 ? '.' : undefined
}

/** A full stop is on the baseline, and the ticks that end a docstring are far over it. */
export function dot(shape: Shape, { baseline, small }: Guides, text: string): string | undefined {
  if (aspectOf(shape) > WIDEST_DOT || !shape.isApart) return undefined
  if ('-·'.includes(text)) return baseline - shape.top < small / 3 ? '.' : undefined
  return baseline - shape.bottom > small / 2 && heightOf(shape) > small / 3 ? '"' : undefined
}

/** Chooses from a pair of marks, of which the first has a tail. */
export function stop(shape: Shape, guides: Guides, [tailed, plain]: string): string | undefined {
  const tail = hasTail(shape, guides)
  return tail === undefined ? undefined : tail ? tailed : plain
}

export function fallsToRight(shape: Shape): boolean {
  const { inkAt } = shape
  const [x, y, dx, dy] = [centreOf(shape), middleOf(shape), widthOf(shape) / 4, heightOf(shape) / 4]
  return inkAt(x - dx, y - dy) + inkAt(x + dx, y + dy) - inkAt(x + dx, y - dy) - inkAt(x - dx, y + dy) > BACKTICK_SLANT
}

export function backtick(shape: Shape, guides: Guides, text: string): string | undefined {
  if (text === '^') return widthOf(shape) < BACKTICK.widest * guides.tall ? '`' : undefined
  return shape.isApart && isRaised(shape, guides) && aspectOf(shape) > BACKTICK.narrowest && fallsToRight(shape)
    ? '`'
    : undefined
}

/** A slash leans, so it is wider than an upright bar. */
export function pipe(shape: Shape, guides: Guides): string | undefined {
  return shape.isApart && aspectOf(shape) < STEM.bare && descends(shape, guides) ? '|' : undefined
}

/** An asterisk has a stroke straight up from its centre, or one straight across. */
export function star(shape: Shape): string {
  const { left, top, inkAt } = shape
  const [x, inset] = [centreOf(shape), heightOf(shape) / 8]
  return Math.max(inkAt(x, top + inset), inkAt(left + inset, middleOf(shape))) > STROKE ? '*' : '×'
}

/** The three bars of a menu's icon are equally long, and those of 三 are not. */
export function menu({ left, inkAt }: Shape): string | undefined {
  const atLeftEnd = Array.from({ length: STRIP_HEIGHT }, (_, y) => inkAt(left + 1, y) > STROKE)
  return spansOf(atLeftEnd).length === 3 ? '☰' : undefined
}
