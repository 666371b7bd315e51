import { areaOf, type Pixels } from '@dsh-image/core-image'
import { MAX_PIXELS, STEP, type TimeStep } from '../engine/engine.ts'
import type { Models } from '../engine/models.ts'
import { sample } from '../sample.ts'

// In steps, on each side of a cut: what both windows see, and the part of that where they may be joined.
const OVERLAP = { seen: 16, joined: 8 }

/** Recognizes a long line in overlapping windows, and joins them at steps where neither sees a character. */
export async function inWindows(line: Pixels, recognize: Models['recognize']): Promise<TimeStep[]> {
  if (areaOf(line) <= MAX_PIXELS.recognition) return recognize(line)
  const { height } = line
  function between(from: number, to: number): Promise<TimeStep[]> {
    const box = { left: from * STEP, right: to * STEP, top: 0, bottom: height, angle: 0 }
    return inWindows(sample(line, box, { width: (to - from) * STEP, height }), recognize)
  }
  const [length, longest] = [line.width / STEP, Math.floor(MAX_PIXELS.recognition / height / STEP)]
  const count = Math.ceil((length - 2 * OVERLAP.seen) / (longest - 2 * OVERLAP.seen))
  const start = Math.floor((length - 2 * OVERLAP.seen) / count)
  const cut = start + OVERLAP.seen
  const [first, second] = [await between(0, cut + OVERLAP.seen), await between(start, length)]
  // Two windows can place a character one step apart, so the step before the joint must be empty too.
  const emptiness = (at: number) =>
    [first[at - 1], first[at], second[at - start - 1], second[at - start]].reduce(
      (sum, step) => sum + (step?.get('') ?? 0) + (step?.get(' ') ?? 0),
      0,
    )
  const joints = Array.from({ length: 2 * OVERLAP.joined }, (_, index) => cut - OVERLAP.joined + index)
  const joint = joints.reduce((best, at) => (emptiness(at) > emptiness(best) ? at : best))
  return [...first.slice(0, joint), ...second.slice(joint - start)]
}
