import { areaOf, intersect, type Region } from '@dsh-image/core-image'
import type { IsInCode } from '@dsh-image/core-vision'
import { heightOf, isTilted, regionOf, shareOf, widthOf } from '../geometry.ts'
import { HAN, spell } from './ctc.ts'
import { type Phrase, textOf } from './phrase.ts'

type Verdict = 'sure' | 'doubtful' | 'unreadable'

export interface Judged extends Phrase {
  verdict: Verdict
}

// Mean confidence. Clean English and Chinese score over 0.98, and Russian, read as Latin, up to 0.96.
const CLEAN = 0.98
const SURE = 0.93
const READABLE = 0.7
// One character below this makes its line doubtful.
const SURE_CHARACTER = { letter: 0.7, mark: 0.5 }
// Shares of a line's ink. A line that lost one character in thirty is doubtful; Japanese loses over a fifth.
const SKIPPED = { doubtful: 0.025, unreadable: 0.15 }
// Icons and textures read as one or two characters, in a box under this many times as wide as tall. On paper,
// two marks side by side are a word, even one that cannot be read.
const SHORT = { characters: 2, aspect: 2.5, aspectOnPaper: 1.3, confidence: 0.85 }
// In heights of a page's lines. The detector can give one stroke of a letter a box of its own.
const SPECK = 0.4
// The share of such a box that lies in its line's. Quotation marks stand at the very top.
const WITHIN = { stroke: 0.9, quotes: 0.5 }
// In pixels, on average. No type is legible at this width.
const NARROWEST_LETTER = 3
// In heights of its box. Off paper, a wider 1 is a dash.
const WIDEST_ONE = 0.65
// A row of a QR code's squares reads as up to this many characters.
const CODE_CHARACTERS = 4
// When this share of a page's lines is unreadable, its doubtful lines are in the same script.
const FOREIGN_PAGE = 0.4
// A Chinese character is a word, as 是 and 否 are in a table. Square icons read as the four that are left out.
export const LONE_WORD = /^(?![口回三日])\p{sc=Han}[。？！]?$/u
// A lone digit is a word too. Round and thin icons read as 0 and 1.
const standsAlone = (text: string) => LONE_WORD.test(text) || /^[2-9]$/.test(text)
// What the model writes for Cyrillic letters.
const LOOK_ALIKES = /^[abcekmnopruwxyABCEHKMNOPTUX36]+$/
// "Нет" reads as "HeT".
const DISGUISED_WORD = new RegExp(`(?=.*[a-z][A-Z])${LOOK_ALIKES.source}`)

// The characters of GB 2312, which are 72 rows of 94 from 0xb0a1 on. The dictionary has few of the others, so a line
// with one, such as Traditional Chinese, has often lost or changed more.
const SIMPLIFIED = new TextDecoder('gbk').decode(
  Uint8Array.from({ length: 2 * 72 * 94 }, (_, at) => (at % 2 ? 0xa1 + ((at >> 1) % 94) : 0xb0 + at / 2 / 94)),
)

/** Says how far each phrase can be trusted. */
export function judge(phrases: Phrase[]): Judged[] {
  const judged = phrases.map((each) => ({ ...each, verdict: verdictOn(each) }))
  const isForeign = shareOf(judged, ({ verdict }) => verdict === 'unreadable') >= FOREIGN_PAGE
  const isSuspect = (each: Judged) => each.verdict === 'doubtful' || DISGUISED_WORD.test(textOf(each))
  return judged.map((each) => (isForeign && isSuspect(each) ? { ...each, verdict: 'unreadable' } : each))
}

/** For two phrases that become one. */
export const jointVerdict = (a: Judged, b: Judged) => (a.verdict === 'sure' ? b.verdict : a.verdict)

/** Whether it was read from an icon, a texture or a speck. `usualHeight` is that of the page's lines. */
export function isJunk(phrase: Phrase, usualHeight = 0): boolean {
  if (heightOf(phrase) < SPECK * usualHeight && phrase.glyphs.length <= 1 && phrase.confidence < SURE) return true
  const widest = phrase.isOnPaper && phrase.pieces > 1 ? SHORT.aspectOnPaper : SHORT.aspect
  if (widthOf(phrase) >= widest * heightOf(phrase)) return false
  const text = textOf(phrase)
  // Three characters have no room in a square, or in a few pixels.
  const isCramped = widthOf(phrase) < Math.max(heightOf(phrase), NARROWEST_LETTER * text.length)
  if (text.length > SHORT.characters) return isCramped && phrase.confidence < READABLE
  if (text === '1' && widthOf(phrase) > WIDEST_ONE * heightOf(phrase) && !phrase.isOnPaper) return true
  if (phrase.isOnPaper && standsAlone(text)) return phrase.confidence < READABLE
  return text === '_' || (phrase.confidence < SHORT.confidence && !/^[{}[\]();,]+$/.test(text))
}

/** The squares of a QR code can pass for Chinese. A label on the code is kept if it is long or clearly read. */
export async function withoutCodes(page: Phrase[], isInCode?: IsInCode): Promise<Phrase[]> {
  const isCode = await Promise.all(page.map(async (phrase) => !isLabel(phrase) && isInCode?.(regionOf(phrase))))
  return page.filter((_, index) => !isCode[index])
}

function isLabel({ glyphs, confidence }: Phrase): boolean {
  if (glyphs.length > CODE_CHARACTERS) return confidence >= READABLE
  return confidence >= (glyphs.length > SHORT.characters ? SURE : CLEAN)
}

/** The detector can give a box of its own to a stroke of a large character, or to the quotation marks in a line. */
export function strokesIn(page: Phrase[]): Set<Phrase> {
  const lines = page
    .filter((line) => line.isOnPaper && !isTilted(line))
    .map((line) => ({ line, region: regionOf(line) }))
  return new Set(page.filter((phrase) => isStroke(phrase, lines)))
}

function isStroke(phrase: Phrase, lines: { line: Phrase; region: Region }[]): boolean {
  const own = regionOf(phrase)
  return lines.some(({ line, region }) => {
    const shared = line.glyphs.length > phrase.glyphs.length && intersect(own, region)
    if (!shared) return false
    const there = line.glyphs.filter(({ at, text }) => at > phrase.left && at < phrase.right && text !== ' ')
    if (/^["']+$/.test(spell(there))) return areaOf(shared) > WITHIN.quotes * areaOf(own)
    return phrase.glyphs.length === 0 && areaOf(shared) > WITHIN.stroke * areaOf(own)
  })
}

/** A character or two that may have been read from more than text, such as a bubble with its edges. */
export function isScrap({ glyphs, isOnPaper, confidence }: Phrase): boolean {
  return glyphs.length <= SHORT.characters && (!isOnPaper || confidence < SURE)
}

/** Cyrillic and Greek come out as their Latin look-alikes, with capitals in odd places and a few letters of their own. */
function looksForeign(text: string): boolean {
  const words = text.match(/[\p{L}36]{3,}/gu) ?? []
  const isDisguised = (word: string) => LOOK_ALIKES.test(word) && /[a-z]/.test(word) && /.[BHKMT36]./.test(word)
  const odd = words.filter((word) => /[\p{sc=Cyrl}\p{sc=Greek}]/u.test(word) || isDisguised(word))
  return odd.length > 0 && odd.length >= words.length / 3
}

function verdictOn(phrase: Phrase): Verdict {
  const { glyphs, confidence, skipped } = phrase
  if (confidence < CLEAN && looksForeign(textOf(phrase))) return 'unreadable'
  if ((confidence < READABLE && glyphs.length > SHORT.characters) || glyphs.length === 0) return 'unreadable'
  if (skipped > SKIPPED.unreadable) return 'unreadable'
  const hasWeakCharacter = glyphs.some(
    (glyph) =>
      glyph.text !== ' ' &&
      glyph.confidence < (/[\p{L}\d]/u.test(glyph.text) ? SURE_CHARACTER.letter : SURE_CHARACTER.mark),
  )
  const least = glyphs.length > SHORT.characters ? SURE : standsAlone(textOf(phrase)) ? SHORT.confidence : 0
  const isWeak = confidence < least
  const isRare = glyphs.some(({ text }) => HAN.test(text) && !SIMPLIFIED.includes(text))
  return isWeak || isRare || hasWeakCharacter || skipped > SKIPPED.doubtful ? 'doubtful' : 'sure'
}
