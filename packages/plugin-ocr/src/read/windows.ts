import { areaOf, type Pixels } from '@dsh-image/core-image'
import { STEP, type TimeStep } from '../engine/engine.ts'
import type { Models } from '../engine/models.ts'
import { sample } from '../sample.ts'

// In pixels. The recognizer then needs no more memory than the detector does for a tile.
const MAX_AREA = 72_000
// In steps, on each side of the middle: what both halves see, and the part of that where they may be joined.
const OVERLAP = { seen: 16, joined: 8 }

/** Recognizes a long line in overlapping halves, and joins them at a step where neither sees a character. */
export async function inWindows(line: Pixels, recognize: Models['recognize']): Promise<TimeStep[]> {
  if (areaOf(line) <= MAX_AREA) return recognize(line)
  const { height } = line
  function between(from: number, to: number): Promise<TimeStep[]> {
    const box = { left: from * STEP, right: to * STEP, top: 0, bottom: height, angle: 0 }
    return inWindows(sample(line, box, { width: (to - from) * STEP, height }), recognize)
  }
  const middle = Math.floor(line.width / STEP / 2)
  const start = middle - OVERLAP.seen
  const [first, second] = [await between(0, middle + OVERLAP.seen), await between(start, line.width / STEP)]
  // The halves can place a character one step apart, so the step before the joint must be empty too.
  const emptiness = (at: number) =>
    [first[at - 1], first[at], second[at - start - 1], second[at - start]].reduce(
      (sum, step) => sum + (step?.get('') ?? 0) + (step?.get(' ') ?? 0),
      0,
    )
  const joints = Array.from({ length: 2 * OVERLAP.joined }, (_, index) => middle - OVERLAP.joined + index)
  const joint = joints.reduce((best, at) => (emptiness(at) > emptiness(best) ? at : best))
  return [...first.slice(0, joint), ...second.slice(joint - start)]
}
