// Shot detection by frame differencing: a recording is cut into still stretches and the motion between them.
import { enclosing, intersect, MAX_PICTURES_PER_CALL, type Pixels, type Region, type Size } from '@dsh-image/core-image'
import { areLarge, changesBetween, isWord, scrollBetween } from './change.ts'

/** A small copy of what shows from `time` to `until`, in seconds. */
export interface Sample extends Pixels {
  time: number
  until: number
}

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
// In seconds. A word that shows for one second is in this much of the samples.
const WORD_STAYS = 0.7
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

  // A small change in the shape of a word. It counts once it has stayed, which a spinner's does not.
  let word: { box: Region; since: number } | undefined

  function keep(sample: Sample, since = sample.time, isNew = false): void {
    if (isNew || !kept || areLarge(changesBetween(kept, sample), sample, size)) {
      found.push({ time: sample.time, since })
      kept = sample
      word = undefined
    }
    scrolled = 0
    unseenSince = sample.until
  }

  for await (const sample of samples) {
    const changes = previous ? changesBetween(previous, sample) : []
    const change = areLarge(changes, sample, size) && enclosing(changes)
    if (change || changes.some((box) => word && intersect(box, word.box))) word = undefined
    const box = !change && changes.find((each) => previous && isWord(each, previous, sample, size))
    if (box) word ??= { box, since: sample.time }
    if (!previous) stillSince = sample.time
    else if (change) {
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
    if (word && sample.until - word.since >= WORD_STAYS) keep(sample, word.since, true)
    previous = sample
    if (found.length > MAX_PICTURES_PER_CALL) break
  }
  if (previous) keep(previous)
  const stoppedAt = found[MAX_PICTURES_PER_CALL]?.since
  return { found: found.slice(0, MAX_PICTURES_PER_CALL), stoppedAt, until: previous?.until ?? 0 }
}
