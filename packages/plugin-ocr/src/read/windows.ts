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
  const length = line.width / STEP
  const shared = 2 * OVERLAP.seen
  const count = Math.ceil((length - shared) / (Math.floor(MAX_PIXELS.recognition / height / STEP) - shared))
  const startOf = (window: number) => Math.floor((window * (length - shared)) / count)
  let steps: TimeStep[] = []
  for (let window = 0; window < count; window++) {
    const [left, right] = [startOf(window) * STEP, (startOf(window + 1) + shared) * STEP]
    const drawn = sample(line, { left, right, top: 0, bottom: height, angle: 0 }, { width: right - left, height })
    const own = await recognize(drawn)
    steps = window === 0 ? own : joined(steps, own, startOf(window))
  }
  return steps
}

/** `second` begins at step `start` of `first`. */
function joined(first: TimeStep[], second: TimeStep[], start: number): TimeStep[] {
  // Two windows can place a character one step apart, so the step before the joint must be empty too.
  const emptiness = (at: number) =>
    [first[at - 1], first[at], second[at - start - 1], second[at - start]].reduce(
      (sum, step) => sum + (step?.get('') ?? 0) + (step?.get(' ') ?? 0),
      0,
    )
  const joints = Array.from({ length: 2 * OVERLAP.joined }, (_, index) => start + OVERLAP.seen - OVERLAP.joined + index)
  const joint = joints.reduce((best, at) => (emptiness(at) > emptiness(best) ? at : best))
  return [...first.slice(0, joint), ...second.slice(joint - start)]
}
