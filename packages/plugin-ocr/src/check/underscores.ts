import { mean } from '../geometry.ts'
import { type Glyph, glyphAt, TOSS_UP } from '../read/ctc.ts'
import { centreOf, distanceTo, type Pieces } from './pieces.ts'

// In characters: the least blank that is a space.
const SPACE = 0.6
// What the model writes for a bar.
const TAKEN_FOR = /[-_.—~]/

/** The model reads `__` as `_`, `--` or nothing. This counts the underscores in each bar by its length. */
export function withUnderscores(glyphs: Glyph[], { spans, bars }: Pieces): Glyph[] {
  const steps = glyphs.flatMap(({ text, at }, index) => {
    const next = glyphs[index + 1]
    return next && /[a-z\d]{2}/i.test(text + next.text) ? next.at - at : []
  })
  if (steps.length === 0) return glyphs
  const pitch = mean(steps)
  const letters = glyphs.filter(({ text }) => /[a-z\d]/i.test(text))
  function isAtLetter(x: number): boolean {
    const [nearest] = spans.toSorted((a, b) => distanceTo(a, x) - distanceTo(b, x))
    return nearest !== undefined && letters.some(({ at }) => distanceTo(nearest, at) === 0)
  }
  // Underscores from an earlier count are dropped. The model also sees them in blanks, so its own are in doubt until a
  // bar replaces them.
  let line = glyphs.flatMap((glyph) =>
    glyph.text !== '_' ? glyph : glyph.isSettled ? [] : { ...glyph, confidence: Math.min(glyph.confidence, TOSS_UP) },
  )
  for (const bar of bars) {
    const [from, to] = bar
    const count = Math.max(1, Math.round((to - from) / pitch))
    const neighbours = [...spans, ...bars].filter((other) => other !== bar)
    const start = Math.max(...neighbours.filter((other) => centreOf(other) < from).map(([, end]) => end))
    const end = Math.min(...neighbours.filter((other) => centreOf(other) > to).map(([begin]) => begin))
    function isOwn({ text, at }: Glyph): boolean {
      if (text === ' ') return at > start - pitch / 2 && at < end + pitch / 2
      if (!TAKEN_FOR.test(text)) return false
      // A mark that is nearer to another piece is that piece, unless a letter was read there too.
      return distanceTo(bar, at) < (text === '_' || isAtLetter(at) ? pitch / 2 : Math.min(at - start, end - at))
    }
    const blanks = [
      [start, from],
      [to, end],
    ] as const
    line = [
      ...line.filter((glyph) => !isOwn(glyph) || (glyph.text === '_' && glyph.isSettled)),
      ...Array.from({ length: count }, (_, index) => ({
        ...glyphAt('_', from + ((index + 0.5) * (to - from)) / count),
        isSettled: true,
      })),
      ...blanks
        .filter(([a, b]) => b - a > SPACE * pitch && b - a < Infinity)
        .map(([a, b]) => glyphAt(' ', (a + b) / 2)),
    ]
  }
  return line.sort((a, b) => a.at - b.at)
}
