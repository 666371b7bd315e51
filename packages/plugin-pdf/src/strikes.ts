// A PDF does not mark text as struck out. It only draws a line through the text.
import { centreOf, enclosing, heightOf, type PageBox } from './box.ts'
import type { Glyph } from './glyphs.ts'

// In font sizes above the baseline. A strike is at about 0.3, and an underline is below 0.
const STRIKE_HEIGHT = { least: 0.15, most: 0.5 }
// In font sizes. A strike may cover a space at each end. The rule of a table or a chart goes further.
const MAX_OVERHANG = 1

/** The characters of a line that are struck out. `rules` are turned as the characters are. */
export function struckOutIn(line: Glyph[], rules: PageBox[]): Set<Glyph> {
  const { left, right, top, bottom } = enclosing(line.map(({ box }) => box))
  const overhang = MAX_OVERHANG * (line[0] as Glyph).fontSize
  const inLine = (rule: PageBox) =>
    rule.top > top && rule.bottom < bottom && rule.left >= left - overhang && rule.right <= right + overhang
  const strikes = rules.filter((rule) => inLine(rule) && rule.right - rule.left > heightOf(rule))
  return new Set(line.filter((glyph) => glyph.direction === 0 && strikes.some((rule) => crosses(rule, glyph))))
}

function crosses(rule: PageBox, { box, baseline, fontSize }: Glyph): boolean {
  const { x } = centreOf(box)
  const height = (baseline - rule.top) / fontSize
  return rule.left < x && x < rule.right && height >= STRIKE_HEIGHT.least && height <= STRIKE_HEIGHT.most
}
