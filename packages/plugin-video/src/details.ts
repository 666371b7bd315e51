// A changed word, digit or tick is as small as a pointer, a caret or a spinner. It has another shape, and it stays.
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
// As a share of the screen's short side. At 1080p, a digit of 16-pixel text is 1.1% high, and a pointer at least 1.5%.
const MAX_DIGIT_HEIGHT = 0.013
// As a share of the screen's short side. A spinner is up to 40 pixels wide at 1080p.
const SPINNER_SIDE = 0.04
// A caret is at least this many times as high as it is wide.
const CARET_ASPECT = 2.5
// A pointer that is nudged up or down changes a strip at least this many times as wide as it is high.
const STRIP_ASPECT = 3
// In pixels of a sample. A pointer that slows down, or a spinner's next arc, is this near to its last change.
const NEAR = 3
// In a move, the ink that went is at least this share of the ink that came, and this share of the box's width away.
const MOVE = { balance: 0.6, distance: 0.3 }
// A box that is ticked only gains ink. A pointer that is nudged, even over text, loses at least this share again.
const TICK_BALANCE = 0.05

const touches = (changes: Region[], box: Region) => changes.some((each) => intersect(each, box))
const isCaret = ({ width, height }: Region) => height >= CARET_ASPECT * width

function isClock(secondsSinceLast: number): boolean {
  const age = secondsSinceLast + CLOCK.slack
  return age > CLOCK.period && age % CLOCK.period <= 2 * CLOCK.slack
}

/** It counts as a state if its place does not change again before it is `due`. Times are in seconds. */
interface Detail {
  box: Region
  since: number
  due: number
  /** Motion here puts `due` off, because a part of a spinner looks like a digit. */
  surroundings?: Region
  /** It came soon after another change, or was followed by one. */
  isInMotion?: boolean
}

/** Follows the small changes of a recording of `size`. */
export function watchDetails(size: Size) {
  let waiting: Detail[] = []
  let earlier: Region[] = []
  /** Where something last moved. The pointer is likely to rest in one of these places. */
  let pointer: Region[] = []
  /** The last mark in each place. */
  let marks: { box: Region; time: number }[] = []

  function isWord(box: Region, a: Pixels, b: Pixels): boolean {
    const isWide = box.width >= WORD.aspect * box.height && (box.width * size.width) / a.width >= WORD.pixels
    return isWide && !isMove(compareInk(box, a, b))
  }

  /** A mark as large as a pointer. A pointer that jumps changes two places, so it counts only if it is alone. */
  function largeMarkIn(changes: Region[], a: Pixels, b: Pixels): Region | undefined {
    const [mark, other] = changes
    if (!mark) return undefined
    const isAlone = !other && !touches(earlier, grown(mark, NEAR))
    // Until the pointer has moved, it may be anywhere.
    const mayBePointer = pointer.length === 0 || touches(pointer, grown(mark, NEAR))
    if (isAlone && (!mayBePointer || compareInk(mark, a, b).balance < TICK_BALANCE)) return mark
    pointer = changes
    return undefined
  }

  function addMark(change: Region, time: number, surroundings?: Region): void {
    const box = grown(change, NEAR)
    const age = time - (marks.findLast((mark) => intersect(mark.box, box))?.time ?? -Infinity)
    marks = [...marks.filter((mark) => !intersect(mark.box, box)), { box, time }]
    const isInMotion = age < MARK_STAYS || touches(earlier, surroundings ?? box)
    if (!isClock(age)) waiting.push({ box, since: time, due: time + MARK_STAYS, surroundings, isInMotion })
  }

  function addMarks(changes: Region[], a: Sample, b: Sample): void {
    const side = Math.min(b.width, b.height)
    const isDigit = ({ height }: Region) => height <= MAX_DIGIT_HEIGHT * side
    const visible = changes.filter((box) => areaOf(box) >= MIN_MARK_AREA && (isDigit(box) || !isCaret(box)))
    const { digits = [], others = [] } = Object.groupBy(visible, (box) => (isDigit(box) ? 'digits' : 'others'))
    for (const digit of digits.filter(({ width, height }) => width < STRIP_ASPECT * height)) {
      const surroundings = grown(digit, SPINNER_SIDE * side)
      if (!touches(others, surroundings)) addMark(digit, b.time, surroundings)
    }
    const large = largeMarkIn(others, a, b)
    if (large) addMark(large, b.time)
  }

  return {
    /** Takes the small `changes` from `a` to `b`. If a detail has now stayed long enough, returns when it came. */
    add(changes: Region[], a: Sample, b: Sample): number | undefined {
      waiting = waiting.filter(({ box }) => !touches(changes, box))
      const motion = changes.filter((box) => !isCaret(box))
      for (const detail of waiting)
        if (detail.surroundings && touches(motion, detail.surroundings))
          Object.assign(detail, { due: b.time + MARK_STAYS, isInMotion: true })
      const word = changes.find((box) => isWord(box, a, b))
      if (word) waiting.push({ box: word, since: b.time, due: b.time + WORD_STAYS })
      else addMarks(changes, a, b)
      earlier = changes
      return waiting.find(({ due }) => b.until >= due)?.since
    },
    /** The time of a detail that is still waiting. It counts at the end, since people stop recording at the result. */
    pending: () => waiting.find(({ isInMotion }) => !isInMotion)?.since,
    clear() {
      waiting = []
    },
  }
}

/** A pointer that is nudged sideways leaves a wide box too, but its ink goes from one end to the other. */
const isMove = ({ balance, distance }: ReturnType<typeof compareInk>) =>
  balance >= MOVE.balance && distance >= MOVE.distance

/** Compares the ink that went from `box` with the ink that came. */
function compareInk(box: Region, a: Pixels, b: Pixels) {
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
