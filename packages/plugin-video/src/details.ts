// A changed word, digit or tick is as small as a pointer, a caret or a spinner. It is told by its shape, and it stays.
import { areaOf, grown, intersect, type Pixels, type Region, type Size } from '@dsh-image/core-image'

/** A small copy of what shows from `time` to `until`, in seconds. */
export interface Sample extends Pixels {
  time: number
  until: number
}

// A word of four letters at 14 pixels is this wide, and this many times as wide as it is high.
const WORD = { pixels: 26, aspect: 2 }
// In seconds. A word that shows for one second is in this much of the samples.
const WORD_STAYS = 0.7
// In seconds. A mark is a digit or a tick. The last digit of a timer changes sooner.
const MARK_STAYS = 1.5
// In seconds. A mark that changes on whole minutes is a clock.
const CLOCK = { period: 60, slack: 1 }
// In pixels of a sample. At low quality, H.264 leaves smaller specks where a pointer was.
const MIN_MARK_AREA = 3
// A caret is at least this many times as high as it is wide.
const CARET_ASPECT = 2.5
// In pixels of a sample. A pointer that slows down, or a spinner's next arc, is this near to its last change.
const NEAR = 3
// In a move, the ink that went is at least this share of the ink that came, and this share of the box's width away.
const MOVE = { balance: 0.6, distance: 0.3 }
// A box that is ticked only gains ink. A pointer that is nudged, even over text, loses at least this share again.
const TICK_BALANCE = 0.05

const touches = (changes: Region[], box: Region) => changes.some((each) => intersect(each, box))

/** Follows the small changes of a recording of `size`. */
export function watchDetails(size: Size) {
  /** Each counts if its place does not change again before it is `due`. */
  let waiting: { box: Region; since: number; due: number }[] = []
  let earlier: Region[] = []
  /** Where something last moved. The pointer is likely to rest in one of these places. */
  let pointer: Region[] = []
  const marks: { box: Region; time: number }[] = []

  function isWord(box: Region, a: Pixels, b: Pixels): boolean {
    const isWide = box.width >= WORD.aspect * box.height && (box.width * size.width) / a.width >= WORD.pixels
    return isWide && !isMove(inkOf(box, a, b))
  }

  /** A pointer that jumps changes two places, so a mark counts only if nothing else changes. */
  function markIn(changes: Region[], a: Pixels, b: Pixels): Region | undefined {
    const [mark, other] = changes.filter((box) => areaOf(box) >= MIN_MARK_AREA && box.height < CARET_ASPECT * box.width)
    const atPointer = changes.filter((box) => touches(pointer, grown(box, NEAR)))
    const isAlone = mark && !other && atPointer.every((box) => box === mark) && !touches(earlier, grown(mark, NEAR))
    // Until the pointer has moved, it may be anywhere.
    const mayBePointer = atPointer.length > 0 || pointer.length === 0
    if (isAlone && (!mayBePointer || inkOf(mark, a, b).balance < TICK_BALANCE)) return grown(mark, NEAR)
    if (mark) pointer = changes
    return undefined
  }

  function isClock(box: Region, time: number): boolean {
    const last = marks.findLast((mark) => intersect(mark.box, box))
    marks.push({ box, time })
    const age = last ? time - last.time + CLOCK.slack : 0
    return age > CLOCK.period && age % CLOCK.period <= 2 * CLOCK.slack
  }

  return {
    /** Takes the small `changes` from `a` to `b`. If a detail has now stayed long enough, returns when it came. */
    add(changes: Region[], a: Sample, b: Sample): number | undefined {
      waiting = waiting.filter(({ box }) => !touches(changes, box))
      const word = changes.find((box) => isWord(box, a, b))
      const mark = !word && markIn(changes, a, b)
      if (word) waiting.push({ box: word, since: b.time, due: b.time + WORD_STAYS })
      if (mark && !isClock(mark, b.time)) waiting.push({ box: mark, since: b.time, due: b.time + MARK_STAYS })
      earlier = changes
      return waiting.find(({ due }) => b.until >= due)?.since
    },
    clear() {
      waiting = []
    },
  }
}

/** A pointer that is nudged sideways leaves a wide box too, but its ink goes from one end to the other. */
const isMove = ({ balance, distance }: ReturnType<typeof inkOf>) => balance >= MOVE.balance && distance >= MOVE.distance

/** Compares the ink that went from `box` with the ink that came. */
function inkOf(box: Region, a: Pixels, b: Pixels) {
  const lightAt = ({ data, width }: Pixels, x: number, y: number) =>
    data.subarray((y * width + x) * 3, (y * width + x + 1) * 3).reduce((sum, level) => sum + level, 0)
  const ground = lightAt(a, Math.max(box.x - 1, 0), Math.max(box.y - 1, 0))
  const [gone, come] = [
    { ink: 0, moment: 0 },
    { ink: 0, moment: 0 },
  ]
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      const gain = Math.abs(lightAt(b, x, y) - ground) - Math.abs(lightAt(a, x, y) - ground)
      const side = gain > 0 ? come : gone
      side.ink += Math.abs(gain)
      side.moment += Math.abs(gain) * x
    }
  }
  return {
    balance: Math.min(gone.ink, come.ink) / Math.max(gone.ink, come.ink),
    distance: Math.abs(gone.moment / gone.ink - come.moment / come.ink) / box.width,
  }
}
