import { NEGLIGIBLE } from '../engine/engine.ts'
import { doubt, type Glyph, TOSS_UP } from '../read/ctc.ts'
import { BAR, RING } from './letters.ts'

// A look-alike that suits its neighbours wins from this probability, as the S of "TS2553" does.
const TORN = 0.03

/** Each pattern matches one character. `from` is the probability that the model must give its twin. */
const RULES: { pattern: RegExp; twin(text: string): string; from: number; overrulesInk?: true }[] = [
  // A dotted zero is read as "o" with full confidence, in numbers and in hashes. A file mode such as 0o755 is left.
  { pattern: /(?<=\b\d[\do]*|\d\.\d+\.)o(?!(?<=\b0o)[0-7]{3}\b)(?=[\do]*\b)/gi, twin: () => '0', from: 0 },
  { pattern: /(?<=\b(?=[\da-fo]{7,}\b)(?=(?:[a-fo]*\d){2})[\da-fo]*)o/g, twin: () => '0', from: 0 },
  { pattern: /(?<=\b(?=[\da-fl]{7,}\b)(?=(?:[a-fl]*\d){2})[\da-fl]*)l/g, twin: () => '1', from: 0 },
  { pattern: /(?<=\d)[oO](?![a-zA-Z])|(?<![a-zA-Z])[oO](?=\d)/g, twin: () => '0', from: TORN },
  { pattern: /(?<=\d)[lI](?![a-zA-Z])|(?<![a-zA-Z])[lI](?=\d)|(?<=\bv)l\b/g, twin: () => '1', from: TORN },
  { pattern: /(?<=\b[A-Z]+)0(?=[A-Z]+\b)/g, twin: () => 'O', from: TORN },
  { pattern: /(?<=[a-z])1(?=[a-z])/g, twin: () => 'l', from: TORN },
  { pattern: /\b0(?=[a-z]{3,}\b)/g, twin: () => 'o', from: TORN },
  // A flag such as O_RDONLY.
  { pattern: /\b0(?=_[A-Z]{2})/g, twin: () => 'O', from: 0 },
  // A code of capitals and digits has no small letter.
  { pattern: /(?<=\b[A-Z]+\d*)l(?=\d{2,}\b)/g, twin: () => '1', from: 0 },
  // In sans-serif type these two are the same stroke.
  { pattern: /(?<=\b(?:[A-Z]{2,}|A))l(?![a-zIl])|l(?=n[dfv][a-z])|\bl(?=[ft]\b|D\b)/g, twin: () => 'I', from: 0 },
  {
    pattern: /(?<=[a-z])I(?=[aeiouylI])|(?<=[a-z]l)I\b|(?<=\bA)I(?=[Il]\b|[a-z]{2})|(?<=\bA[Il])I\b/g,
    twin: () => 'l',
    from: 0,
  },
  { pattern: /(?<=\b[A-Z]+)l(?=[A-Z]{2,}\b)/g, twin: () => 'I', from: 0 },
  { pattern: /(?<=\b[BCFGPS])I(?=[aeiou][a-z])/g, twin: () => 'l', from: 0 },
  // The digits of an amount, and I/O.
  {
    pattern: /(?<=\d\.\d+)O(?=[\dO]*\b)|(?<=(?:\d{3}|[$€£¥￥] ?\d+)\.)O(?=\d\b)/g,
    twin: () => '0',
    from: 0,
    overrulesInk: true,
  },
  { pattern: /(?<=\b\d[\dO]*)O(?=[\dO]*\.\d)/g, twin: () => '0', from: 0, overrulesInk: true },
  { pattern: /(?<=\bI\/)0\b/g, twin: () => 'O', from: 0, overrulesInk: true },
  // Not in a unit such as MiB.
  { pattern: /(?<=\b[A-Z]+)i(?!B\b)(?=[A-Z]+\b)|\bi(?='(?:ll|m|ve|d)\b)/g, twin: () => 'I', from: NEGLIGIBLE },
  {
    pattern: /(?<=[()=].* )[Il](?=[Il|] )|(?<=[()=].* [Il|])[Il!](?= )/g,
    twin: () => '|',
    from: 0,
    overrulesInk: true,
  },
  // A quotation mark that touches a slash.
  { pattern: /(?<= )\*(?=\/[^\s"]+")/g, twin: () => '"', from: 0 },
  // A dotted zero by itself.
  { pattern: /(?<=[=<>,(] ?)@(?=[ ,;)\]]|$)/g, twin: () => '0', from: 0 },
  // ASCII, a Roman numeral, and the word I.
  {
    pattern: /(?<=\b[A-Z]{3,}l?)l(?=l?\b)|(?<=[a-z,] |\. )l(?= [a-z]{2}|\.e\.)|(?<=第 ?[Il]*| I+)l(?=[Il]*\b)(?!')/g,
    twin: () => 'I',
    from: 0,
  },
  // Commands such as ls -l, lsof and ln -s, and a name after an underscore.
  {
    pattern:
      /(?<=\p{sc=Han} ?|[$#] )I(?=s\b)|(?<=[Il]s ?-[a-z]*)I|\bI(?=s(?:of|blk|cpu|mod|pci|usb)\b|n -|n\()|(?<=\b[a-z]+_)I(?=[a-z])/gu,
    twin: () => 'l',
    from: 0,
    overrulesInk: true,
  },
  { pattern: /(?<=[A-Z])[cosuvwxz](?=[A-Z\d_])/g, twin: (text) => text.toUpperCase(), from: TORN },
  // One Chinese comment makes the model write a whole line of code with full-width punctuation.
  { pattern: /(?<=[ -~])[！-～](?=[！-～]* ?[!-~])|￥/g, twin: (text) => text.normalize('NFKC'), from: 0 },
  // The `&&` of some coding fonts.
  { pattern: /(?<= )8(?=[8&] )|(?<= [8&])8(?= )/g, twin: () => '&', from: NEGLIGIBLE },
  // The flag of a 1 is nearly level in some serif type.
  { pattern: /(?<=\d\.)l\b(?!\.?[a-z])|^l(?=[.、] ?\p{sc=Han})/gu, twin: () => '1', from: TORN, overrulesInk: true },
  { pattern: /\bO(?=x[\dA-Fa-f]+\b)/g, twin: () => '0', from: 0, overrulesInk: true },
  { pattern: /(?<!〈.*)〉/g, twin: () => '>', from: 0 },
  { pattern: /(?<!\p{sc=Han} ?)丨/gu, twin: () => '|', from: 0 },
  // A Chinese dash is two of these.
  { pattern: /(?<=\p{sc=Han})—(?![—\d])/gu, twin: () => '一', from: TORN },
]

// A letter that is left beside a digit may still be one.
const BESIDE_A_DIGIT = /(?<![a-z])[lIoO](?=\d)|(?<=\d)[lIoO](?![a-zA-Z])|(?<=\b\d+)i\b/g
// A name in code starts with no zero, but that of a file can: O1_MODE, and 01_INTRO.
const STARTS_CONSTANT = /\b0(?=\d+_[A-Z]{2})/g
// The two slashes of a URL can touch the letter after them, and are then read as one.
const LONE_SLASH = /(?<=\b(?:https?|wss?|ftp):)\/(?!\/)/g
const DOUBTED = [BESIDE_A_DIGIT, STARTS_CONSTANT, LONE_SLASH]
// Some zeros are as wide as an O. So "1.O2" is in doubt even if its ink is clear: it may be a number or a list's item.
const AFTER_A_POINT = /(?<=\d\.)O(?=\d\b)/g
// Of the words that start with a bare stroke, these are more often names or the start of a sentence.
const AFTER_CAPITAL_I = new RegExp(`^(?:an$|[cdmnrst][a-z]{2}|g[lnou][a-z]|[l${BAR}]{2}|'(?:[l${BAR}]|m|ve|d))`)
// Common words whose "rn" is read as an m, which makes no word.
const RN_AS_M =
  /(?<=\b(?:(?:in|ex|pat|al)te|gove|conce|retu|lea|jou|(?:ea|we)ste|(?:nor|sou)the))m|(?<=\btu)m(?=(?:s|ed|ing)?\b)|(?<=\b(?:wa|mo))m(?=ing)|(?<=\buse)m(?=ame)|(?<=\bke)m(?=el)/gi
// The last or first stroke of these stands apart, and is read once more as a letter.
const STRAY_STROKE = /(?<=[引训川州驯圳洲酬])[lI|](?![a-zA-Z\d])|(?<![a-zA-Z\d])[lI|](?=[旧归帅师临])|°(?=℃)/g
// With the characters that their ink left open.
const WORD = new RegExp(`[a-z\\d${RING}${BAR}]+(?:'[a-z${BAR}]+)?`, 'gi')

/** Settles by their neighbours the look-alikes that their ink did not. */
export function settleByContext(glyphs: Glyph[]): Glyph[] {
  // One code unit for each, so that a match's index is a glyph's.
  const line = () => glyphs.map(({ text }) => text[0]).join('')
  // When the ink has shown what a zero or an O looks like in this font, a plain narrow ring is the other one.
  const hasSettled = (wanted: string) => glyphs.some(({ text, isSettled }) => text === wanted && isSettled)
  const ring = hasSettled('0') ? 'O' : hasSettled('O') ? '0' : undefined
  for (const { 0: word, index } of line().matchAll(WORD)) {
    for (const [at, glyph] of glyphs.slice(index, index + word.length).entries()) {
      Object.assign(glyph, inWord(glyph, word.slice(0, at), word.slice(at + 1), ring))
    }
  }
  for (const { pattern, twin, from, overrulesInk } of RULES) {
    for (const { 0: text, index } of line().matchAll(pattern)) {
      const glyph = glyphs[index] as Glyph
      const probability = glyph.step.get(twin(text)) ?? 0
      if ((glyph.isSettled && !overrulesInk) || probability < from) continue
      Object.assign(glyph, { text: twin(text), confidence: Math.min(1, glyph.confidence + probability) })
    }
  }
  for (const { index } of DOUBTED.flatMap((pattern) => [...line().matchAll(pattern)])) {
    const glyph = glyphs[index] as Glyph
    if (!glyph.isSettled) doubt([glyph], TOSS_UP)
  }
  for (const { index } of line().matchAll(AFTER_A_POINT)) doubt([glyphs[index] as Glyph], TOSS_UP)
  const placesOf = (pattern: RegExp) => new Set(Array.from(line().matchAll(pattern), ({ index }) => index))
  const [joined, stray] = [placesOf(RN_AS_M), placesOf(STRAY_STROKE)]
  return glyphs.flatMap((glyph, index) => {
    if (joined.has(index)) return [...'rn'].map((text, place) => ({ ...glyph, text, at: glyph.at + place }))
    return stray.has(index) ? [] : glyph
  })
}

/** What the rest of its word makes of a character that was judged by its ink. */
function inWord({ text, step }: Glyph, before: string, after: string, ring?: string): Partial<Glyph> {
  const likelier = (a: string, b: string) => ((step.get(b) ?? 0) > (step.get(a) ?? 0) ? b : a)
  const rest = before + after
  const [hasDigit, hasLetter] = [/\d/.test(rest), /[a-z]/i.test(rest)]
  if (text === BAR) {
    if (hasDigit && !hasLetter && likelier('l', '1') === '1') return { text: '1' }
    // In a word the rules tell l from I. In a code or a password, nothing does.
    const isCode = hasDigit && !/[a-z]{2}/.test(before.slice(-1) + after.slice(0, 1))
    if (!before && !isCode && AFTER_CAPITAL_I.test(after)) return { text: 'I', isSettled: true }
    if (!after && /[a-z]{2}$/.test(before) && !isCode) return { text: 'l' }
    return { text: likelier('l', 'I'), isSettled: isCode, ...(isCode && { confidence: TOSS_UP }) }
  }
  if (text === RING && /^\d/.test(before) && !hasLetter) return { text: '0', isSettled: false }
  if (text === RING) {
    const isInWord = hasLetter && !hasDigit
    // Where an O is barely wider than a zero, only some pass for wide. So the narrow ones in a word may be O's too.
    const known = ring === '0' && isInWord ? undefined : ring
    const isLetter = isInWord && (/^[a-z]/i.test(after) || /[a-z]I$/.test(before))
    const guess = !hasLetter ? '0' : isLetter ? 'O' : likelier('0', 'O')
    const isOpen = !known && !isLetter && !hasDigit && !after && /[A-Z]$/.test(before)
    return { text: known ?? guess, isSettled: known === 'O', ...(isOpen && { confidence: TOSS_UP }) }
  }
  // The flag of a 1 is too slight to put a digit in a word, and an old-style zero is as small as an o.
  if (text === '1' && !hasDigit && after && rest.length > 1) return { text: likelier('1', 'l') }
  if (text === 'l' && /^[\dl]+$/.test(rest.replaceAll(RING, '0')) && likelier('l', '1') === '1') return { text: '1' }
  if (text === 'o' && rest && !/[a-np-z]/i.test(rest)) return { text: likelier('o', '0') }
  return {}
}
