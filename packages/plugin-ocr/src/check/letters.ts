// What the ink of a letter or a digit shows it to be.
import { STRIP_HEIGHT } from '../engine/engine.ts'
import { centreOf, heightOf, middleOf, widthOf } from '../geometry.ts'
import { hangingBracket } from './brackets.ts'
import { type Guides, type Shape, STROKE } from './shapes.ts'
import { aspectOf, descends, floats, hasTail, isHigh, ON_BASELINE, SAME_HEIGHT } from './stance.ts'

/** Stand for what the ink leaves open: a zero or an O, and an l or an I. */
export const RING = '◯'
export const BAR = '┃'
/** A printable ASCII character, or one of those two. */
export const ASCII = new RegExp(`[!-~${RING}${BAR}]`)

// In heights of the character, measured in ten fonts. A proportional O is wider than any zero, and a small o nearly so.
const ROUND = { narrowest: 0.5, narrowestO: 0.76, widestZero: 0.8, widest: 1.15 }
// The widest bare stem, and that of an i; the narrowest L, or 1 of monospaced type; and the widest of those.
export const STEM = { bare: 0.24, dotted: 0.33, armed: 0.45, widest: 0.85 }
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
// In heights of the character. A letter x is no wider.
const WIDEST_X = 0.87
// In heights of a small letter. The @ of some coding fonts is a large a.
const AT_SIGN = 1.3

/** Alone in a cell, a zero is read as any ring. No other is as narrow. */
export function isLoneZero(text: string, shape: Shape): boolean {
  return /[0oO○①@]/.test(text) && aspectOf(shape) > ROUND.narrowest && aspectOf(shape) < ROUND.narrowestO
}

/** For a letter whose capital has the same shape. */
export function bySize(shape: Shape, guides: Guides, text: string): string | undefined {
  const size = sizeOf(shape, guides)
  if (size === 'small') return text.toLowerCase()
  return size === 'tall' && hasOwnTop(shape, text) ? text.toUpperCase() : undefined
}

function sizeOf(shape: Shape, { baseline, small, tall }: Guides): 'small' | 'tall' | 'other' {
  if (Math.abs(shape.bottom - baseline) > 2 * ON_BASELINE * tall || tall - small < SAME_HEIGHT * tall) return 'other'
  if (aspectOf(shape) < ROUND.narrowest) return 'other'
  const [overSmall, underTall] = [heightOf(shape) - small, tall - heightOf(shape)]
  if (Math.abs(overSmall) < SAME_HEIGHT * tall && overSmall < underTall / 2) return 'small'
  return Math.abs(underTall) < SAME_HEIGHT * tall && underTall < overSmall ? 'tall' : 'other'
}

/** A tall neighbour that touches a small letter is in one of its corners only. */
function hasOwnTop(shape: Shape, text: string): boolean {
  const y = shape.top + K_CORNER.depth * heightOf(shape)
  const row = Array.from({ length: widthOf(shape) }, (_, x) => shape.inkAt(shape.left + x, y) > SERIF)
  const reach = /[cs]/i.test(text) ? row.length / 2 : row.length / 3
  return row.includes(true) && row.indexOf(true) < reach && row.lastIndexOf(true) >= row.length - reach
}

/** The stem of a $ goes over an S and under it. */
export function dollar(shape: Shape, guides: Guides): string | undefined {
  const isUnderlined = hasTail({ ...shape, right: shape.left }, guides) !== false
  return isHigh(shape, guides) && hasTail(shape, guides) && !isUnderlined ? '$' : undefined
}

export function atSign(shape: Shape, { small }: Guides): string | undefined {
  return shape.isApart && heightOf(shape) > AT_SIGN * small && widthOf(shape) > small ? '@' : undefined
}

/** A multiplication sign is as wide as it is tall. */
export function cross(shape: Shape, { tall }: Guides): string | undefined {
  if (!shape.isApart || aspectOf(shape) > WIDEST_X) return undefined
  return heightOf(shape) > Math.max((1 - SAME_HEIGHT) * tall, STRIP_HEIGHT / 2) ? 'X' : 'x'
}

/** A p and a y hang under the baseline, and their capitals do not. */
export function byTail(shape: Shape, guides: Guides, text: string): string | undefined {
  return descends(shape, guides) && !isHigh(shape, guides) ? text.toLowerCase() : undefined
}

/** Only the capital K has ink in its top right corner. */
export function byUpperArm(shape: Shape, guides: Guides): string | undefined {
  if (!shape.isApart || sizeOf(shape, guides) !== 'tall') return undefined
  const corner = Array.from({ length: K_CORNER.width * widthOf(shape) }, (_, x) => shape.right - 1 - x)
  return corner.some((x) => shape.inkAt(x, shape.top + K_CORNER.depth * heightOf(shape)) > STROKE) ? 'K' : 'k'
}

/** An o is small. A zero of code has a dot or a slash in it, and can be read as an e. */
export function round(shape: Shape, guides: Guides, text: string): string | undefined {
  const [size, aspect] = [sizeOf(shape, guides), aspectOf(shape)]
  if (aspect > ROUND.widest || (text === 'e' && (size !== 'tall' || !shape.isApart))) return undefined
  if (size !== 'tall') return size === 'small' ? 'o' : undefined
  if (text === 'o' && !shape.isApart && !hasOwnTop(shape, text)) return undefined
  if (shape.inkAt(centreOf(shape), middleOf(shape)) > STROKE) return aspect < ROUND.widestZero ? '0' : undefined
  return shape.isApart && aspect > ROUND.widestZero ? 'O' : RING
}

/** Tells l, I, 1, | and L apart by their width, their height and their serifs. */
export function stem(shape: Shape, guides: Guides, text: string): string | undefined {
  const aspect = aspectOf(shape)
  if (!shape.isApart || !isHigh(shape, guides) || aspect > STEM.widest) return undefined
  const asBracket = hangingBracket(shape, guides)
  if (asBracket) return asBracket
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
  const centroidOf = (places: number[], weigh: (place: number) => number) =>
    places.reduce((sum, at) => sum + at * weigh(at), 0) / places.reduce((sum, at) => sum + weigh(at), 0)
  const stem = centroidOf(across, (x) => inkAt(x, top + BARE_STEM * height) ** 2)
  const [upper, lower] = [rows(0, 0.4), rows(0.75, 1)]
  const reaches = (side: number, some: number[]) => some.some((y) => inkAt(stem + side * ARM * height, y) > SERIF)
  const end = across.find((x) => upper.some((y) => inkAt(x, y) > SERIF)) ?? left
  return {
    topLeft: reaches(-1, upper),
    topRight: reaches(1, upper),
    baseLeft: reaches(-1, lower),
    baseRight: reaches(1, lower),
    tip: (centroidOf(upper, (y) => inkAt(end + 1, y) ** 2) + 0.5 - top) / height,
  }
}
