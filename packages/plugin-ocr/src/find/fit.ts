import { freeBuffer, median, type Pixels } from '@dsh-image/core-image'
import {
  type Bounds,
  heightOf,
  isTilted,
  middleOf,
  type TurnedBox,
  unionOf,
  type Vector,
  widthOf,
} from '../geometry.ts'
import { contrastOf, paperOf, sample } from '../sample.ts'
import { blobsOf, boundsOfBlob, runsAbove } from './blobs.ts'

export interface FoundBox extends TurnedBox {
  /** It holds separate marks on a plain background, as print does and the grain of a photo does not. */
  isOnPaper?: boolean
  /** It is much taller than the page's usual line. */
  isLarge?: boolean
}

// Samples across the detector's box. All lengths below are in heights of that box.
const ROWS = 24
const AROUND = { along: 4, across: 0.5 }
// A longer box is left as it is, since its drawing would take megabytes.
const MAX_LENGTH = 300
// Ink differs from the paper by this share of the line's strongest contrast. A photo needs more, or moiré is ink.
const INK_CONTRAST = { level: 0.3, tilted: 0.45 }
// On paper, this share of a box's ink is in marks of a character's size.
const ON_PAPER = 0.75
const CHARACTER = { tallest: 1.4, small: 0.3, narrow: 0.4 }
// A dash or an underscore is this many times as wide as tall, and a full stop is not.
const FLAT = 1.5
// An underscore can lie this far under the baseline, in heights of the letters.
const UNDERSCORE = 0.45
const ON_BASELINE = 0.07
// The gap to a mark of the same word, to a bracket beside another, and to a mark after a space of monospaced type.
const GAP = { letters: 0.25, brackets: 0.45, words: 0.9 }
// How far the detector's box goes past the ink.
const DETECTOR_SLACK = 0.5
// A longer box is surely a line of text.
const LONG = 12
// The share of the fitted box that its ink takes, and the least that it keeps of its height.
const INK_SHARE = 0.8
const LOWEST = { few: 0.85, many: 0.6 }
// So few marks may all be small letters, or strokes of one Chinese character.
const FEW = 7
// Every letter of the line crosses these rows.
const CORE = { top: 0.42, bottom: 0.58 }

/** The detector's boxes cut off tails, underscores and closing marks. This moves their sides to the ink. */
export function fittedToInk(pixels: Pixels, box: TurnedBox, others: TurnedBox[] = []): FoundBox {
  const height = heightOf(box)
  const length = widthOf(box) / height
  if (length > MAX_LENGTH) return box
  const { marks, inkInside } = marksAround(pixels, box)
  const isCharacter = (mark: Bounds) =>
    heightOf(mark) < CHARACTER.tallest && (heightOf(mark) > CHARACTER.small || widthOf(mark) < AROUND.along)
  const characters = marks.filter(isCharacter).sort((a, b) => a.left - b.left)
  const isInside = ({ left, right }: Bounds) => left + right > 0 && left + right < 2 * length
  const inside = characters.filter((mark) => isInside(mark) && middleOf(mark) > 0 && middleOf(mark) < 1)
  const core = inside.filter((mark) => mark.top < CORE.bottom && mark.bottom > CORE.top)
  if (core.length === 0 || inside.reduce((sum, { area }) => sum + area, 0) < ON_PAPER * inkInside) return box

  // A loose box also holds bits of the lines above and below.
  const { top, bottom } = unionOf(core)
  const slack = core.length > FEW ? 0 : Math.max(0, INK_SHARE - (bottom - top)) / 2
  const baseline = median(core.map((mark) => mark.bottom))
  const isUnderscore = (mark: Bounds) =>
    isFlat(mark) &&
    !core.some(({ left, right }) => left < mark.left + widthOf(mark) / 2 && right > mark.left + widthOf(mark) / 2)
  const lowest = (mark: Bounds) =>
    Math.max(bottom + slack, isUnderscore(mark) ? baseline + UNDERSCORE * (baseline - top) : 0)
  // A comma hangs from the baseline.
  const own = characters.filter(
    (mark) => middleOf(mark) > top - slack && (middleOf(mark) < lowest(mark) || mark.top < baseline),
  )
  // Faint ink can be lost beside a dark edge, so what the detector surely saw stays in.
  const seen = length > LONG ? [{ left: DETECTOR_SLACK, right: length - DETECTOR_SLACK, top, bottom }] : []
  let ink = unionOf([...core, ...own.filter(isInside), ...seen])
  // A bullet floats, but the dot of `.then` does not.
  const isOnBaseline = (mark: Bounds) =>
    heightOf(mark) < CHARACTER.small && Math.abs(mark.bottom - baseline) < ON_BASELINE
  for (const mark of own)
    if (mark.right > ink.right && follows(mark, mark.left - ink.right, true)) ink = unionOf([ink, mark])
  for (const mark of own.reverse())
    if (mark.left < ink.left && follows(mark, ink.left - mark.right, isOnBaseline(mark))) ink = unionOf([ink, mark])
  const half = Math.max(core.length > FEW ? LOWEST.many : LOWEST.few, heightOf(ink) / INK_SHARE) / 2
  const fitted = {
    left: box.left + ink.left * height,
    right: box.left + ink.right * height,
    top: box.top + (middleOf(ink) - half) * height,
    bottom: box.top + (middleOf(ink) + half) * height,
    angle: box.angle,
    isOnPaper: true,
  }
  // An end that has come to the edge of what was looked at goes on, until it meets another box.
  const isOpen = (x: number) =>
    !others.some((other) => other.angle === box.angle && isWithin(other, [x, middleOf(fitted)]))
  const goesOn =
    (-ink.left > AROUND.along / 2 && isOpen(fitted.left)) ||
    (ink.right - length > AROUND.along / 2 && isOpen(fitted.right))
  return goesOn ? fittedToInk(pixels, fitted, others) : fitted
}

const isWithin = ({ left, right, top, bottom }: Bounds, [x, y]: Vector) =>
  x > left && x < right && y > top && y < bottom

const isFlat = (mark: Bounds) => heightOf(mark) < CHARACTER.small && widthOf(mark) > FLAT * heightOf(mark)

/** Whether a mark beyond an end belongs to the line. A bullet or an icon does not. */
function follows(mark: Bounds, gap: number, mayBeStop: boolean): boolean {
  const isNarrow = widthOf(mark) < CHARACTER.narrow
  if (isFlat(mark) || (mayBeStop && isNarrow)) return gap < GAP.words
  return gap < (isNarrow && heightOf(mark) > 2 * widthOf(mark) ? GAP.brackets : GAP.letters)
}

/** Connected ink, measured from the box's top left corner in heights of the box. */
function marksAround(pixels: Pixels, box: TurnedBox) {
  const unit = heightOf(box) / ROWS
  const [dx, dy, columns] = [AROUND.along * ROWS, AROUND.across * ROWS, Math.ceil(widthOf(box) / unit)]
  const size = { width: columns + 2 * dx, height: ROWS + 2 * dy }
  const [left, top] = [box.left - dx * unit, box.top - dy * unit]
  const around = { left, top, right: left + size.width * unit, bottom: top + size.height * unit, angle: box.angle }
  const paper = paperOf(sample(pixels, box, { width: 2 * ROWS, height: ROWS }))
  const drawn = sample(pixels, around, size)
  const { values } = contrastOf(drawn, paper)
  const rows = Array.from({ length: ROWS }, (_, row) =>
    values.subarray((dy + row) * size.width + dx).subarray(0, columns),
  )
  const threshold =
    INK_CONTRAST[isTilted(box) ? 'tilted' : 'level'] *
    Math.max(
      ...rows
        .slice(CORE.top * ROWS, CORE.bottom * ROWS)
        .map((row) => row.reduce((most, value) => Math.max(most, value))),
    )
  const marks = blobsOf(runsAbove(values, size.width, threshold)).flatMap((blob) => {
    const { left, right, top, bottom } = boundsOfBlob(blob)
    if (left === 0 || top === 0 || right === size.width || bottom === size.height) return []
    const area = blob.reduce((sum, run) => sum + run.right - run.left, 0)
    return {
      left: (left - dx) / ROWS,
      right: (right - dx) / ROWS,
      top: (top - dy) / ROWS,
      bottom: (bottom - dy) / ROWS,
      area,
    }
  })
  const inkInside = rows.reduce((sum, row) => row.reduce((count, value) => count + Number(value > threshold), sum), 0)
  for (const each of [drawn.data, values]) freeBuffer(each)
  return { marks, inkInside }
}
