import { intersect } from '@dsh-image/core-image'
import { linesAt, type TableLine } from '../find/text-tables.ts'
import { type Bounds, centreOf, middleOf, regionOf, turnedTo, unionOf } from '../geometry.ts'
import { type Glyph, glyphAt } from '../read/ctc.ts'
import { type Judged, jointVerdict } from '../read/judge.ts'

// In a terminal, each of these takes the place of two characters.
const WIDE = /[\p{sc=Han}\u3000-\u303f！-～]/u

/** Makes one phrase of each line of a `+---+` table, with its strokes and spaces as they were printed. */
export function withTableLines(phrases: Judged[], lines: TableLine[], angle: number): Judged[] {
  const byLine = Map.groupBy(phrases, (phrase) => linesAt(phrase, lines)[0])
  const printed = lines.flatMap((line) => {
    const cells = byLine.get(line) ?? []
    const paper = (cells[0] ?? nearestTo(turnedTo(line, angle).top, phrases))?.paper ?? 0
    const [middle, { pitch }] = [middleOf(turnedTo(line, angle)), line]
    function phraseOf(ink: Bounds, text?: string): Judged {
      const box = { ...turnedTo({ ...ink, angle: 0 }, angle), top: middle - pitch, bottom: middle + pitch }
      const glyphs = text ? [glyphAt(text, centreOf(box))] : []
      const verdict = text ? 'sure' : 'unreadable'
      return { ...box, glyphs, verdict, confidence: glyphs.length, skipped: 0, pieces: 1, isRuled: false, paper }
    }
    // A cell that has ink never passes for an empty one.
    const lost = line.cells.filter((cell) => !cells.some((read) => intersect(regionOf(read), regionOf(cell))))
    const strokes = line.strokes.map((stroke) => phraseOf(stroke, stroke.text))
    return joined([...strokes, ...cells, ...lost.map((cell) => phraseOf(cell))], pitch)
  })
  return [...(byLine.get(undefined) ?? []), ...printed]
}

const nearestTo = (y: number, phrases: Judged[]) =>
  phrases.reduce((best, each) => (best && Math.abs(best.top - y) <= Math.abs(each.top - y) ? best : each), phrases[0])

/** What cannot be read stays apart, so that it keeps its own region. */
function joined(parts: Judged[], pitch: number): Judged[] {
  const phrases: Judged[] = []
  for (const part of parts.toSorted((a, b) => a.left - b.left)) {
    const last = phrases.at(-1)
    if (!last || last.verdict === 'unreadable' || part.verdict === 'unreadable') {
      phrases.push(part)
      continue
    }
    const glyphs = [...last.glyphs, ...spacesBetween(last, part, pitch), ...part.glyphs]
    phrases[phrases.length - 1] = { ...last, ...unionOf([last, part]), glyphs, verdict: jointVerdict(last, part) }
  }
  return phrases
}

function spacesBetween(before: Judged, after: Judged, pitch: number): Glyph[] {
  // The model places a Chinese character only roughly, but its ink fills its two places.
  const [last, first] = [before.glyphs.at(-1) as Glyph, after.glyphs[0] as Glyph]
  const from = WIDE.test(last.text) ? Math.max(before.right, last.at + pitch / 2) : last.at + pitch / 2
  const to = WIDE.test(first.text) ? after.left : first.at - pitch / 2
  return Array.from({ length: Math.round((to - from) / pitch) }, (_, place) =>
    glyphAt(' ', from + (place + 0.5) * pitch),
  )
}
