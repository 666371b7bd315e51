import type { Problem } from '@dsh-image/core-protocols'
import type { Problems } from './wire.ts'

/** Sorts the problems inside `place` by field. One with `place` itself gets the name "". */
export function byField(problems: Problem[], place: string): Problems {
  return Object.fromEntries(problems.map((problem) => [problem.path.slice(place.length + 1), problem]))
}
