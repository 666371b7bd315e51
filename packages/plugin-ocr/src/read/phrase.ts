import { iconsIn } from '../check/icons.ts'
import { distanceTo } from '../check/pieces.ts'
import { type Alphabet, STRIP_HEIGHT } from '../engine/engine.ts'
import type { FoundBox } from '../find/fit.ts'
import { mean, type TurnedBox, widthOf } from '../geometry.ts'
import { type Glyph, spell } from './ctc.ts'
import type { Strip } from './strip.ts'

/** Words that stand together on a line. Each glyph's `at` is on the same axis as `left` and `right`. */
export interface Phrase extends FoundBox {
  glyphs: Glyph[]
  /** The mean over its characters. */
  confidence: number
  /** The share of its ink that no character accounts for. The model skips what its dictionary lacks. */
  skipped: number
  /** The grey of its background. */
  paper: number
  /** How many marks stand side by side in it. */
  pieces: number
  /** A table's rule stands beside it, so it is a cell however close the next one is. */
  isRuled: boolean
}

export type ReadBox = (box: TurnedBox, alphabet?: Alphabet) => Promise<Phrase[]>

// In pixels of a strip. A blank this wide parts two cells; it is over two spaces of a terminal.
const CELL_GAP = 1.15 * STRIP_HEIGHT
// How far from where the model places a character its ink may lie.
const REACH = { narrow: 0.42 * STRIP_HEIGHT, wide: 0.58 * STRIP_HEIGHT }
// Ink this near an end that is no character is an icon or a button's edge.
const END = { loose: 0.8 * STRIP_HEIGHT, fitted: 0.45 * STRIP_HEIGHT }
// The blur around an icon.
const ICON_EDGE = 5
// A weak character this near the start is half of a bullet or an icon, cut by the box.
const BULLET = { within: 0.4 * STRIP_HEIGHT, confidence: 0.9 }
// A stroke that is read this near to a rule is the rule.
const ON_RULE = 4
// A line this near to a character is one of its strokes, since a tall letter can fill the strip too.
const RULE_CLEARANCE = 0.3 * STRIP_HEIGHT
// The blur on each side of a rule.
const RULE_EDGE = 2
// In levels of grey. An editor's sidebar differs from its page by about this much.
const OTHER_PAPER = 6
const WIDE = /[\u2014\u2026\u2100-\uffff@%mwMW]/

export const textOf = ({ glyphs }: Pick<Phrase, 'glyphs'>) => spell(glyphs)

export const confidenceOf = (glyphs: Glyph[]) =>
  mean(glyphs.filter(({ text }) => text !== ' ').map(({ confidence }) => confidence))

export const hasOtherPaper = (a: Phrase, b: Phrase) => Math.abs(a.paper - b.paper) >= OTHER_PAPER

/** Splits a line at its wide blanks, and trims each part to its ink. */
export function phrasesOf(box: FoundBox, strip: Strip, read: Glyph[]): Phrase[] {
  const { width, inked: allInk, paper, rules: lines } = strip
  const icons = iconsIn(read, strip.pieces)
  const isIcon = (x: number) => icons.some((icon) => distanceTo(icon, x) < ICON_EDGE)
  const isRule = ({ text, at }: Glyph) => /[|1lI]/.test(text) && lines.some((x) => Math.abs(at - x) < ON_RULE)
  const isBullet = ({ at, confidence }: Glyph) => at <= BULLET.within && confidence < BULLET.confidence
  const glyphs = read.filter((glyph) => !isIcon(glyph.at) && !isBullet(glyph) && !isRule(glyph))
  const end = box.isOnPaper ? END.fitted : END.loose
  const toPage = (x: number) => box.left + (x / width) * widthOf(box)
  const explained = new Uint8Array(width)
  for (const { text, at } of glyphs) {
    const reach = WIDE.test(text) ? REACH.wide : REACH.narrow
    if (text !== ' ') explained.fill(1, Math.max(0, at - reach), at + reach)
  }
  const inked = allInk.map((ink, x) => (!isIcon(x) && (explained[x] || (x >= end && x < width - end)) ? ink : 0))
  const rules = lines.filter((x) => !glyphs.some(({ text, at }) => text !== ' ' && Math.abs(at - x) < RULE_CLEARANCE))
  for (const x of rules) inked.fill(0, Math.max(0, x - RULE_EDGE), x + RULE_EDGE + 1)
  const spans = inkSpans(inked, glyphs, rules)
  return spans.map(([from, to], index) => {
    const [after, before] = [
      ((spans[index - 1]?.[1] ?? -Infinity) + from) / 2,
      (to + (spans[index + 1]?.[0] ?? Infinity)) / 2,
    ]
    const own = glyphs
      .filter(({ at }) => at >= after && at < before)
      .filter(({ text }, place, all) => text !== ' ' || (place > 0 && place < all.length - 1))
    const ink = inked.subarray(from, to)
    const count = (columns: Uint8Array) => columns.reduce((sum, each) => sum + each, 0)
    return {
      ...box,
      left: toPage(from),
      right: toPage(to),
      glyphs: own.map((glyph) => ({ ...glyph, at: toPage(glyph.at) })),
      confidence: confidenceOf(own),
      skipped: count(ink.filter((_, x) => !explained[from + x])) / Math.max(1, count(ink)),
      paper,
      pieces: strip.pieces.spans.filter((span) => span[1] > from && span[0] < to).length,
      isRuled: rules.length > 0,
    }
  })
}

function inkSpans(inked: Uint8Array, glyphs: Glyph[], rules: number[]): [from: number, to: number][] {
  // A faint character is ink too.
  const centres = new Set(glyphs.flatMap(({ text, at }) => (text === ' ' ? [] : Math.floor(at))))
  const spans: [number, number][] = []
  for (const [x, ink] of inked.entries()) {
    if (!ink && !centres.has(x)) continue
    const last = spans.at(-1)
    if (last && x - last[1] < CELL_GAP && !rules.some((rule) => rule >= last[1] && rule < x)) last[1] = x + 1
    else spans.push([x, x + 1])
  }
  return spans
}
