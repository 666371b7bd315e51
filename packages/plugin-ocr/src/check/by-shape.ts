// The model leans on the words around a character, which misleads it in code. The character's own ink does not.
import { STRIP_HEIGHT } from '../engine/engine.ts'
import { heightOf, middleOf, widthOf } from '../geometry.ts'
import type { Glyph } from '../read/ctc.ts'
import { bracketOf } from './brackets.ts'
import { spansOf } from './pieces.ts'
import { type Guides, type MeasuredLine, type Shape, STROKE } from './shapes.ts'

type Test = (shape: Shape, guides: Guides, text: string) => string | undefined

/** Stand for what the ink leaves open: a zero or an O, and an l or an I. */
export const RING = '◯'
export const BAR = '┃'
/** With those two. */
export const ASCII = new RegExp(`[!-~${RING}${BAR}]`)

// In heights of a tall letter.
const ON_BASELINE = 0.1
const DESCENDS = 0.13
const SAME_HEIGHT = 0.12
const WIDEST_BACKTICK = 0.42
// In heights of the character, measured in ten fonts. A proportional O is wider than any zero, and a small o nearly so.
const ROUND = { narrowest: 0.5, narrowestO: 0.76, widestZero: 0.8, widest: 1.15 }
// The widest bare stem, and that of an i; the narrowest L, or 1 of monospaced type; and the widest of those.
const STEM = { bare: 0.24, dotted: 0.33, armed: 0.45, widest: 0.85 }
// How far a serif, a tail or the flag of a 1 reaches from the middle of the stem.
const ARM = 0.19
// How far under the top that arm ends. An l has a level serif, and a 1 a flag, which in DejaVu Sans Mono barely slopes.
const TIP = { level: 0.07, sloping: 0.085 }
// In shares of its width and height: the corner that the arm of a K reaches, and that of a k does not.
const K_CORNER = { width: 0.4, depth: 0.1 }
// In heights of the character, from its top: under the flag of a 1 and over its foot.
const BARE_STEM = 0.6
// A serif can be this faint.
const SERIF = 0.3
// Of its height: a full stop or one tick of a quotation mark is no wider.
const WIDEST_DOT = 1.6
// How much more ink a backtick has on its falling diagonal than on the other, as a share of its strongest.
const BACKTICK_SLANT = 0.3
// In heights of a small letter. The @ of some coding fonts is a large a.
const AT_SIGN = 1.3
const BRACKETS = /[()[\]{}]/
// Above this confidence the model is right about a bracket more often than the test.
const SURE_BRACKET = 0.9

/** Each test is for characters that the model takes for one another. It names the one that the ink shows, if it can. */
const TESTS: [family: RegExp, test: Test][] = [
  [/[oO0e]/, round],
  [/[csuvwxz]/i, (shape, guides, text) => (text === 'x' && floats(shape, guides) ? '*' : bySize(shape, guides, text))],
  [/[PY]/, byTail],
  [/k/i, byUpperArm],
  [/[lI1|L]/, stem],
  [BRACKETS, bracket],
  [/[-·.…]/, dot],
  [/三/, menu],
  [/[ft]/, (shape, guides) => (descends(shape, guides) ? bracket(shape, guides) : undefined)],
  [
    /a/,
    (shape, { small }) =>
      shape.isApart && heightOf(shape) > AT_SIGN * small && widthOf(shape) > small ? '@' : undefined,
  ],
  [/\^/, (shape, { tall }) => (widthOf(shape) < WIDEST_BACKTICK * tall ? '`' : undefined)],
]

/** Corrects the look-alikes that their ink settles. */
export function settleByShape({ shapes, guidesAt }: MeasuredLine): void {
  for (const [glyph, shape] of shapes) {
    const [family, test] = TESTS.find(([family]) => family.test(glyph.text)) ?? []
    if (shapes.size === 1 && isLoneZero(glyph, shape))
      Object.assign(glyph, { text: '0', confidence: 1, isSettled: true })
    if (!test || glyph.isSettled || (BRACKETS.test(glyph.text) && glyph.confidence > SURE_BRACKET)) continue
    const guides = guidesAt(glyph.at) ?? (test === stem || test === menu ? roughGuides(shape, shapes) : undefined)
    const text = guides && test(shape, guides, glyph.text)
    if (!text) continue
    // The model's doubt between twins no longer counts, unless it favours something else altogether.
    const share = [...glyph.step].reduce((sum, [each, probability]) => sum + (family?.test(each) ? probability : 0), 0)
    Object.assign(glyph, { text, confidence: Math.max(share, glyph.confidence) > 0.5 ? 1 : share, isSettled: true })
  }
}

/** In a line with no letters to measure by: those of its smallest digit, or the shape's own. */
function roughGuides(shape: Shape, shapes: Map<Glyph, Shape>): Guides {
  const peers = [...shapes].flatMap(([{ text }, other]) => (/\d/.test(text) ? other : []))
  const smallest = peers.reduce((best, other) => (heightOf(other) < heightOf(best) ? other : best), shape)
  return { baseline: smallest.bottom, small: 0, tall: heightOf(smallest) }
}

/** What a piece that the model skipped is, if it is a bracket, an upright stroke or a small mark. */
export function skippedMark(shape: Shape, guides: Guides | undefined): string | undefined {
  if (!guides) return heightOf(shape) > STRIP_HEIGHT / 2 ? bracketOf(shape) : undefined
  const { left, right, top, bottom, inkAt } = shape
  const isRaised =
    guides.baseline - bottom > guides.small - SAME_HEIGHT * guides.tall && heightOf(shape) < guides.small / 2
  const [x, y, dx, dy] = [(left + right) / 2, (top + bottom) / 2, widthOf(shape) / 4, heightOf(shape) / 4]
  const slant = inkAt(x - dx, y - dy) + inkAt(x + dx, y + dy) - inkAt(x + dx, y - dy) - inkAt(x - dx, y + dy)
  if (isRaised) return slant > BACKTICK_SLANT ? '`' : undefined
  const isUpright = aspectOf(shape) < STEM.dotted && Math.abs(bottom - guides.baseline) < ON_BASELINE * guides.tall
  if (isUpright && shape.hasAccent && heightOf(shape) > guides.small / 2) return 'i'
  if (isUpright && aspectOf(shape) < STEM.bare && isHigh(shape, guides)) return BAR
  return bracket(shape, guides) ?? (aspectOf(shape) < WIDEST_DOT ? byFoot(shape, guides) : undefined)
}

function bracket(shape: Shape, { tall }: Guides): string | undefined {
  return shape.isApart && heightOf(shape) > (1 + ON_BASELINE) * tall ? bracketOf(shape) : undefined
}

/** Alone in a cell, a zero is read as any ring. No other is as narrow. */
function isLoneZero({ text }: Glyph, shape: Shape): boolean {
  return /[0oO○①@]/.test(text) && aspectOf(shape) > ROUND.narrowest && aspectOf(shape) < ROUND.narrowestO
}

const aspectOf = (shape: Shape) => widthOf(shape) / heightOf(shape)
const descends = ({ bottom }: Shape, { baseline, tall }: Guides) => bottom - baseline > DESCENDS * tall
const floats = ({ bottom }: Shape, { baseline, tall }: Guides) => baseline - bottom > DESCENDS * tall
const isHigh = ({ top }: Shape, { baseline, small, tall }: Guides) => baseline - top > (small + tall) / 2

function bySize(shape: Shape, guides: Guides, text: string): string | undefined {
  return { small: text.toLowerCase(), tall: text.toUpperCase(), other: undefined }[sizeOf(shape, guides)]
}

function byTail(shape: Shape, guides: Guides, text: string): string | undefined {
  return descends(shape, guides) && !isHigh(shape, guides) ? text.toLowerCase() : undefined
}

/** Only the capital K has ink in its top right corner. */
function byUpperArm(shape: Shape, guides: Guides): string | undefined {
  if (!shape.isApart || sizeOf(shape, guides) !== 'tall') return undefined
  const corner = Array.from({ length: K_CORNER.width * widthOf(shape) }, (_, x) => shape.right - 1 - x)
  return corner.some((x) => shape.inkAt(x, shape.top + K_CORNER.depth * heightOf(shape)) > STROKE) ? 'K' : 'k'
}

/** A full stop is on the baseline, and the ticks that end a docstring are far over it. */
function dot(shape: Shape, { baseline, small }: Guides, text: string): string | undefined {
  if (aspectOf(shape) > WIDEST_DOT || !shape.isApart) return undefined
  if ('-·'.includes(text)) return baseline - shape.top < small / 3 ? '.' : undefined
  return baseline - shape.bottom > small / 2 && heightOf(shape) > small / 3 ? '"' : undefined
}

/** A comma has a tail under the baseline, and a full stop has none. */
function byFoot(shape: Shape, guides: Guides): string | undefined {
  if (guides.baseline - shape.top > guides.small / 2) return undefined
  if (descends(shape, guides)) return ','
  return Math.abs(shape.bottom - guides.baseline) < (ON_BASELINE * guides.tall) / 2 ? '.' : undefined
}

/** The three bars of a menu's icon are equally long, and those of 三 are not. */
function menu({ left, inkAt }: Shape): string | undefined {
  const atLeftEnd = Array.from({ length: STRIP_HEIGHT }, (_, y) => inkAt(left + 1, y) > STROKE)
  return spansOf(atLeftEnd).length === 3 ? '☰' : undefined
}

function sizeOf(shape: Shape, { baseline, small, tall }: Guides): 'small' | 'tall' | 'other' {
  if (Math.abs(shape.bottom - baseline) > 2 * ON_BASELINE * tall || tall - small < SAME_HEIGHT * tall) return 'other'
  if (aspectOf(shape) < ROUND.narrowest) return 'other'
  const [overSmall, underTall] = [heightOf(shape) - small, tall - heightOf(shape)]
  if (Math.abs(overSmall) < SAME_HEIGHT * tall && overSmall < underTall / 2) return 'small'
  return Math.abs(underTall) < SAME_HEIGHT * tall && underTall < overSmall ? 'tall' : 'other'
}

/** An o is small. A zero of code has a dot or a slash in it, and can be read as an e. */
function round(shape: Shape, guides: Guides, text: string): string | undefined {
  const [size, aspect] = [sizeOf(shape, guides), aspectOf(shape)]
  if (aspect > ROUND.widest || (text === 'e' && (size !== 'tall' || !shape.isApart))) return undefined
  if (size !== 'tall') return size === 'small' ? 'o' : undefined
  if (shape.inkAt((shape.left + shape.right) / 2, middleOf(shape)) > STROKE)
    return aspect < ROUND.widestZero ? '0' : undefined
  return shape.isApart && aspect > ROUND.widestZero ? 'O' : RING
}

function stem(shape: Shape, guides: Guides, text: string): string | undefined {
  const aspect = aspectOf(shape)
  if (!shape.isApart || !isHigh(shape, guides) || aspect > STEM.widest) return undefined
  if (descends(shape, guides) && bracket(shape, guides)) return bracket(shape, guides)
  if (aspect < STEM.dotted && floats(shape, guides)) return '!'
  if (aspect < STEM.bare) return descends(shape, guides) ? '|' : text === '|' ? undefined : BAR
  const { topLeft, topRight, baseLeft, baseRight, tip } = armsOf(shape)
  if (text === 'L' && aspect < STEM.armed) return 'l'
  if (text === '1' && aspect > STEM.armed && topLeft && topRight && baseLeft && baseRight && tip < TIP.sloping)
    return 'I'
  if (aspect < STEM.armed || !topLeft || topRight || !baseRight || descends(shape, guides)) return undefined
  if (!baseLeft) return 'l'
  if (text === 'L') return undefined
  return tip > TIP.sloping ? '1' : tip < TIP.level ? 'l' : undefined
}

/** Which serifs a stem has, and how far down the left end of its top arm is, as a share of its height. */
function armsOf({ left, right, top, bottom, inkAt }: Shape) {
  const height = bottom - top
  const rows = (from: number, to: number) =>
    Array.from({ length: Math.ceil((to - from) * height) }, (_, y) => top + from * height + y)
  const across = Array.from({ length: right - left }, (_, x) => left + x + 0.5)
  const centreOf = (places: number[], weigh: (place: number) => number) =>
    places.reduce((sum, at) => sum + at * weigh(at), 0) / places.reduce((sum, at) => sum + weigh(at), 0)
  const stem = centreOf(across, (x) => inkAt(x, top + BARE_STEM * height) ** 2)
  const [upper, lower] = [rows(0, 0.4), rows(0.75, 1)]
  const reaches = (side: number, some: number[]) => some.some((y) => inkAt(stem + side * ARM * height, y) > SERIF)
  const end = across.find((x) => upper.some((y) => inkAt(x, y) > SERIF)) ?? left
  return {
    topLeft: reaches(-1, upper),
    topRight: reaches(1, upper),
    baseLeft: reaches(-1, lower),
    baseRight: reaches(1, lower),
    tip: (centreOf(upper, (y) => inkAt(end + 1, y) ** 2) + 0.5 - top) / height,
  }
}
