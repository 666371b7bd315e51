// A screen draws a character with the same pixels again and again, so the model need only read it a few times.
import type { Span } from '../check/pieces.ts'
import { type Columns, contrastAt, FAINTEST_INK } from './columns.ts'

/** The widest gap that was no space, and the narrowest that was one. In pixels. */
export interface Spacing {
  joined: number
  spaced: number
}

/** One character as it was drawn. Text can start at a quarter of a pixel, so a letter often has four. */
export interface Template {
  line: Columns
  span: Span
  /** The column by which it is looked up. */
  anchor: number
  /** What it was read as between each pair of neighbours. */
  readings: Map<string, string>
  /** The most frequent of those. */
  text: string
  /** It was surely read as a whole Chinese character. Most of those are too rare to wait for a second reading. */
  isCertain: boolean
  /** A variant of it was read the same, which counts as its second reading. */
  hasVariant?: boolean
  /** It was read in two ways between the same neighbours, so one reading is never enough. */
  isDisputed?: boolean
  before: Spacing
  after: Spacing
}

/** The templates of one image. */
export interface Font {
  /** By the id of their anchor. */
  byAnchor: Map<number, Template[]>
  /** The first templates of each character, with the ink in each of their rows. */
  byText: Map<string, Map<Template, number[]>>
}

export interface Match {
  template: Template
  span: Span
}

/** These reach into the space before them. */
export const REACHES_BACK = /[jvwyATVWY]/
/** These reach into a space, so its width says little about the letter on its other side. */
export const OVERHANGS = new RegExp(`[fr]|${REACHES_BACK.source}`)
/** Its hook can fill most of the space after it. */
export const HOOKED = 'f'

// In heights of the line. A box is fitted to its ink, so letters stand a little higher in some. A comma is much lower
// than the apostrophe that has its pixels.
const SAME_HEIGHT = 0.15
// Of 255. A neighbour adds no more contrast than this to the edge of a letter.
const MOST_BLUR = 150
// A template is known once it has been read between this many pairs of neighbours, nearly always the same.
const KNOWN = { readings: 2, agreement: 0.9 }

export function noteReading(template: Template, neighbours: string, text: string): void {
  template.isDisputed ||= (template.readings.get(neighbours) ?? text) !== text
  const groups = [...Map.groupBy(template.readings.set(neighbours, text).values(), String)]
  template.text = groups.reduce((most, each) => (each[1].length > most[1].length ? each : most))[0]
}

/** Readings that match `twins` agree too. */
export function isKnown({ readings, text, isCertain, hasVariant, isDisputed }: Template, twins?: RegExp): boolean {
  const agreeing = [...readings.values()].filter((each) => each === text || twins?.test(each)).length
  return (
    agreeing >= Math.max((isCertain || hasVariant) && !isDisputed ? 1 : KNOWN.readings, KNOWN.agreement * readings.size)
  )
}

/** The templates whose anchor is this column, and whose other columns agree too. */
export function matchesAt(font: Font, line: Columns, x: number): Match[] {
  return (font.byAnchor.get(line.ids[x] as number) ?? []).flatMap((template) => {
    const [from, to] = template.span
    const dx = x - template.anchor
    return fits(template, line, dx) ? { template, span: [from + dx, to + dx] as Span } : []
  })
}

/** The inner columns must be the very same. The first and the last may differ where a neighbour's ink touches them. */
function fits({ line: own, span: [from, to], anchor }: Template, line: Columns, dx: number): boolean {
  const dy = (line.tops[anchor + dx] as number) - (own.tops[anchor] as number)
  if (Math.abs(dy - (line.height - own.height) / 2) > SAME_HEIGHT * line.height) return false
  for (let x = from + 1; x < to - 1; x++) {
    if (own.ids[x] !== line.ids[x + dx]) return false
    if (own.ids[x] !== 0 && (own.tops[x] as number) + dy !== line.tops[x + dx]) return false
  }
  function agreesAt(x: number, outside: number): boolean {
    for (let y = Math.min(0, -dy); y < Math.max(own.height, line.height - dy); y++) {
      const blur = Math.max(contrastAt(own, outside, y), contrastAt(line, outside + dx, y + dy))
      const difference = Math.abs(contrastAt(own, x, y) - contrastAt(line, x + dx, y + dy))
      if (difference > Math.min(blur, MOST_BLUR) + FAINTEST_INK) return false
    }
    return true
  }
  return agreesAt(from, from - 1) && agreesAt(to - 1, to)
}
