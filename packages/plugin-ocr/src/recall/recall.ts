import { centreOf, distanceTo, type Span } from '../check/pieces.ts'
import { type Glyph, glyphAt, HAN } from '../read/ctc.ts'
import type { Columns } from './columns.ts'
import { type Font, HOOKED, isKnown, REACHES_BACK, type Template } from './font.ts'
import { type Part, partsOf } from './parts.ts'

/** What is known of a line from the lines before it. In pixels of the image. */
export interface Recalled {
  glyphs: Glyph[]
  /** The stretches that the model must still read. They have no `glyphs`. */
  rest: Span[]
  /** The characters that are known within those stretches. The model should find them too. */
  expected: Glyph[]
}

/** A part, with what is known of it. */
interface Placed {
  span: Span
  text: string | undefined
  /** Before it. */
  hasSpace: boolean | undefined
  /** It is all of a Chinese character, so no stroke beside it is its own. */
  isWhole: boolean
}

// In heights of the line: a gap at which a word may be cut, and the least that the model is given by itself.
const CLEAR_GAP = 0.2
const NARROWEST = 0.55
// In heights of the line. So narrow an l or I is a bare stroke, and both can have the same pixels.
const WIDEST_STEM = 0.2
const STEM = /[lI|]/
// What such a stroke is between two neighbours. Between others it may be either, as in userId.
const PLAIN_STEMS = [
  { text: 'l', between: /^[a-z ][aeiouy]|^[a-z][^A-Zdmnt]/ },
  { text: 'I', between: /^[A-Z]{2}/ },
]
// Each of these has a blank half.
const FULL_WIDTH_MARK = /[，。、：；？！（）]/

export function recall(font: Font, line: Columns): Recalled {
  const parts = partsOf(font, line)
  const placed = place(parts, line.height)
  const rest = restOf(placed, line)
  const glyphOf = (text: string, span: Span) => ({ ...glyphAt(text, line.left + centreOf(span)), isRecalled: true })
  const glyphs = placed.flatMap(({ span, text = '', hasSpace }, index) =>
    hasSpace ? [glyphAt(' ', edgeAt(placed, index, line)), glyphOf(text, span)] : glyphOf(text, span),
  )
  // A space at the edge of a stretch stays, since the model sees only half of it.
  const isLeft = ({ text, at }: Glyph) =>
    rest.some((span) => distanceTo(span, at) === 0 && (text !== ' ' || !span.includes(at)))
  const expected = parts.flatMap(({ template, span }, index) => {
    // Beside unexplained ink, a letter may be only a part of another, as an r is of an n.
    const isExplained = parts.slice(Math.max(0, index - 1), index + 2).every((part) => part.template)
    return template && isExplained && isKnown(template) && !STEM.test(template.text) ? glyphOf(template.text, span) : []
  })
  return { glyphs: glyphs.filter((glyph) => !isLeft(glyph)), rest, expected: expected.filter(isLeft) }
}

function place(parts: Part[], height: number): Placed[] {
  // The ends of the line count as spaces.
  const spaces = parts.map((part, index) => index === 0 || isSpaced(parts[index - 1] as Part, part, height))
  spaces.push(true)
  const neighbour = (index: number, edge: number) => (spaces[edge] ? ' ' : textIn(parts[index]) || '\0')
  function isInCode(index: number): boolean {
    const word = parts.slice(spaces.lastIndexOf(true, index), spaces.indexOf(true, index + 1))
    return word.some((part) => /\d/.test(textIn(part)))
  }
  return parts.map(({ span, template }, index) => {
    const unknown = { span, text: undefined, hasSpace: index > 0 && spaces[index], isWhole: !!template?.isCertain }
    if (!template || spaces[index] === undefined || spaces[index + 1] === undefined) return unknown
    // In a key or a password, its neighbours do not tell an l from an I.
    if (isBareStem(template, height) && isInCode(index)) return unknown
    return {
      ...unknown,
      text: textBetween(template, neighbour(index - 1, index), neighbour(index + 1, index + 1), height),
    }
  })
}

function textBetween(template: Template, before: string, after: string, height: number): string | undefined {
  const { readings, text: usual, isDisputed } = template
  // Between the same neighbours, the model would say the same again.
  const earlier = isDisputed ? undefined : readings.get(before + after)
  if (!isBareStem(template, height)) return earlier === usual || isKnown(template) ? usual : undefined
  if (earlier && STEM.test(earlier)) return earlier
  const plain = PLAIN_STEMS.find(({ between }) => between.test(before + after))?.text
  return plain && [...readings.values()].includes(plain) && isKnown(template, STEM) ? plain : undefined
}

const isBareStem = ({ text, span }: Template, height: number) =>
  STEM.test(text) && span[1] - span[0] <= WIDEST_STEM * height

const textIn = (part: Part | undefined) => part?.template?.text ?? ''

/** `undefined` when the gaps that were seen do not tell. */
function isSpaced(a: Part, b: Part, height: number): boolean | undefined {
  const [gap, sides] = [b.span[0] - a.span[1], [a.template?.after, b.template?.before]]
  if (FULL_WIDTH_MARK.test(textIn(a) + textIn(b)) && gap < height) return false
  // A gap can be a pixel narrower, as the letters fall.
  const isWide = sides.some((side) => side && gap >= side.spaced - 1)
  // After an f, only the f knows how narrow a space can be. A y or a w can fill all the rest of it.
  const isHooked = textIn(a) === HOOKED
  const isNarrow = sides.slice(0, isHooked ? 1 : 2).some((side) => side && gap <= side.joined)
  if (isNarrow && isHooked && REACHES_BACK.test(textIn(b))) return undefined
  return isWide === isNarrow ? undefined : isWide
}

/** Midway between a part and the one before. */
function edgeAt(placed: Placed[], index: number, line: Columns): number {
  const [before, after] = [placed[index - 1], placed[index]]
  return line.left + (before && after ? (before.span[1] + after.span[0]) / 2 : before ? line.width : 0)
}

/** The stretches around what is unknown. None ends inside a word, where it could cut a letter in two. */
function restOf(placed: Placed[], line: Columns): Span[] {
  function mayEnd(edge: number, beside: number): boolean {
    const [before, after, known] = [placed[edge - 1], placed[edge], placed[beside]]
    if (!before || !after) return true
    const isClear = after.hasSpace || after.span[0] - before.span[1] >= CLEAR_GAP * line.height
    return known?.text !== undefined && (known.isWhole || (isClear && !HAN.test(known.text)))
  }
  function widened(start: number, end: number): Span {
    let [from, to] = [Math.max(0, start), Math.min(placed.length, end)]
    while (!mayEnd(from, from - 1)) from--
    while (!mayEnd(to, to)) to++
    return [from, to]
  }

  const rest: Span[] = []
  for (const [index, { text }] of placed.entries()) {
    if (text) continue
    const [start, end] = widened(index, index + 1)
    const isNarrow = (placed[end - 1] as Placed).span[1] - (placed[start] as Placed).span[0] < NARROWEST * line.height
    const edges = isNarrow ? widened(start - 1, end + 1) : [start, end]
    const [from, to] = edges.map((edge) => edgeAt(placed, edge, line)) as Span
    const last = rest.at(-1)
    if (last && from <= last[1]) last[1] = Math.max(last[1], to)
    else rest.push([from, to])
  }
  return rest
}
