import { type Glyph, HAN, spell } from '../read/ctc.ts'
import type { Pieces, Span } from './pieces.ts'

// In pixels of a strip. Most letters are narrower than an icon, and a blank between Chinese characters is too.
const WIDTH = { leastUnread: 18, least: 26, widestDigit: 34, most: 55 }
const BLANK = 10
// Icons read as these with full confidence, and as other characters with less than `SURE`.
const READS_AS = /^[○◎●①□■☰曲OQ]$/
const SURE = { chinese: 0.6, other: 0.9 }

/** The icons at the ends of a line, which the detector takes in with their labels. */
export function iconsIn(glyphs: Glyph[], { spans }: Pieces): Span[] {
  const words: Span[] = []
  for (const [from, to] of spans) {
    const last = words.at(-1)
    if (last && from - last[1] < BLANK) last[1] = to
    else words.push([from, to])
  }
  // Alone, only a round bullet is surely an icon. It reads as a zero, but is too wide for one.
  const isBullet = ([from, to]: Span) => /^[0○]$/.test(spell(glyphs)) && to - from > WIDTH.widestDigit
  if (words.length < 2) return spans.length === 1 ? spans.filter(isBullet) : []
  const isText = words.map((word) => !isIcon(word, glyphs))
  return words.filter((_, index) => index < isText.indexOf(true) || index > isText.lastIndexOf(true))
}

function isIcon([from, to]: Span, glyphs: Glyph[]): boolean {
  const [start, end, width] = [from - BLANK / 2, to + BLANK / 2, to - from]
  const own = glyphs.filter(({ text, at }) => text !== ' ' && at > start && at < end)
  const read = spell(own)
  // Chinese punctuation leaves a blank inside a sentence.
  const isInSentence = /[，、：；]/.test(glyphs.findLast(({ text, at }) => text !== ' ' && at <= start)?.text ?? '')
  if (isInSentence || width < (read ? WIDTH.least : WIDTH.leastUnread) || width > WIDTH.most) return false
  if (READS_AS.test(read) || (/^\d$/.test(read) && width > WIDTH.widestDigit)) return true
  const sure = HAN.test(read) ? SURE.chinese : SURE.other
  return !/^[!-~]{2}/.test(read) && own.every(({ confidence }) => confidence < sure)
}
