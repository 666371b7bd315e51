import type { Span } from '../check/pieces.ts'
import type { Columns } from './columns.ts'
import { type Font, isKnown, type Match, matchesAt } from './font.ts'

/** A character, or ink that no template explains. */
export type Part = Match | { span: Span; template?: undefined }

// What the choice of a template costs, and what a column of unexplained ink does.
const COST = { known: 1, unsure: 1.2, unexplained: 2 }

/** Explains as much of a line's ink as it can with as few templates as it can. Two may share a column. */
export function partsOf(font: Font, line: Columns): Part[] {
  const matches = Array.from(line.ids, (_, x) => matchesAt(font, line, x)).flat()
  const endingAt = Map.groupBy(matches, ({ span }) => span[1])
  type Path = { cost: number; part?: Part; before?: Path }
  const paths: Path[] = [{ cost: 0 }]
  for (let x = 1; x <= line.width; x++) {
    let best = paths[x - 1] as Path
    if (line.inked[x - 1]) best = { cost: best.cost + COST.unexplained, part: { span: [x - 1, x] }, before: best }
    for (const part of endingAt.get(x) ?? []) {
      const [from] = part.span
      for (const before of paths.slice(Math.max(0, from), from + 2)) {
        const cost = before.cost + (isKnown(part.template) ? COST.known : COST.unsure)
        if (cost < best.cost) best = { cost, part, before }
      }
    }
    paths.push(best)
  }
  const parts: Part[] = []
  for (let path = paths.at(-1); path?.part; path = path.before) {
    const [part, next] = [path.part, parts.at(-1)]
    if (!part.template && next && !next.template) next.span = [part.span[0], next.span[1]]
    else parts.push({ ...part })
  }
  return parts.reverse()
}
