// Shot detection by frame differencing: a recording is cut into still stretches and the motion between them.
import { enclosing, MAX_PICTURES_PER_CALL, type Size } from '@dsh-image/core-image'
import { areLarge, changesBetween, scrollBetween } from './change.ts'
import { type Sample, watchDetails } from './details.ts'

export interface States {
  /** The `time` of each frame to read, and `since` when it had shown. */
  found: { time: number; since: number }[]
  /** Set if there are more states than one call takes: when the next one starts. */
  stoppedAt?: number
  /** How far the samples went. */
  until: number
}

// In seconds. What stands still for this long is a state, and not a step of a transition.
const SETTLED = 0.45
// In seconds. Motion that never settles, such as a video on the page, gives a frame this often.
const MOTION_INTERVAL = 1
// The share of its height that a pane may scroll between two frames, so that they overlap.
const MAX_SCROLL = 0.8

/** Picks the distinct, settled states of a recording of `size`. It holds three samples at a time. */
export async function findStates(samples: AsyncIterable<Sample>, size: Size): Promise<States> {
  const found: States['found'] = []
  let kept: Sample | undefined
  let previous: Sample | undefined
  let [stillSince, unseenSince, scrolled, isSettled] = [0, 0, 0, false]
  const details = watchDetails(size)

  function keep(sample: Sample, since = sample.time, isNew = false): void {
    if (isNew || !kept || areLarge(changesBetween(kept, sample), sample, size)) {
      found.push({ time: sample.time, since })
      kept = sample
      details.clear()
    }
    scrolled = 0
    unseenSince = sample.until
  }

  for await (const sample of samples) {
    const changes = previous ? changesBetween(previous, sample) : []
    const change = areLarge(changes, sample, size) && enclosing(changes)
    if (!previous) stillSince = sample.time
    else if (change) {
      details.clear()
      // The end of a still stretch differs from its start if text was typed in it. The first sample always counts.
      if (isSettled || !kept) keep(previous)
      const shift = scrollBetween(previous, sample, change)
      if (shift === undefined) {
        if (sample.time - unseenSince >= MOTION_INTERVAL) keep(previous)
      } else {
        if (Math.abs(scrolled + shift) > MAX_SCROLL * change.height || scrolled * shift < 0) keep(previous)
        scrolled += shift
        unseenSince = sample.time
      }
      stillSince = sample.time
      isSettled = false
    }
    if (!isSettled && sample.until - stillSince >= SETTLED) {
      isSettled = true
      keep(sample, stillSince)
    }
    const detailSince = previous && !change ? details.add(changes, previous, sample) : undefined
    if (detailSince !== undefined) keep(sample, detailSince, true)
    previous = sample
    if (found.length > MAX_PICTURES_PER_CALL) break
  }
  const pendingSince = details.pending()
  if (previous) keep(previous, pendingSince, pendingSince !== undefined)
  const stoppedAt = found[MAX_PICTURES_PER_CALL]?.since
  return { found: found.slice(0, MAX_PICTURES_PER_CALL), stoppedAt, until: previous?.until ?? 0 }
}
