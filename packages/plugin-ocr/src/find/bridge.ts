// In a wall of text the detector fades in the middle of lines, and leaves thin boxes there that cannot be read.
import { gapAcross, heightOf, leadingOn, middleOf, type TurnedBox, widthOf } from '../geometry.ts'
import { type FoundBox, RUNNING } from './fit.ts'

// In line heights: how far a thin box may be from the one before it, and from the middle of its line.
const GAP = 0.5
const OFF_MIDDLE = 0.25
// In line heights: the detector fades for a few characters.
const REACH = 3

const isLevelWith = (line: TurnedBox, box: TurnedBox) =>
  Math.abs(middleOf(box) - middleOf(line)) <= OFF_MIDDLE * heightOf(line)
const isLong = (box: TurnedBox) => widthOf(box) > RUNNING.length * heightOf(box)

/** Whether a box that could not be fitted to its ink is in a long line, or carries it on. */
export function isFadedPart(line: FoundBox, box: FoundBox): boolean {
  const isNear = gapAcross(line, box) < REACH * heightOf(line)
  return Boolean(line.isOnPaper) && !box.isOnPaper && isLong(line) && isNear && isLevelWith(line, box)
}

/** Joins two long boxes of a line when other boxes lead from one to the other. */
export function bridged(boxes: TurnedBox[]): TurnedBox[] {
  const sorted = boxes.toSorted((a, b) => a.left - b.left)
  const replaced = new Map<TurnedBox, TurnedBox[]>()
  for (const first of sorted.filter(isLong)) {
    if (replaced.has(first)) continue
    const level = sorted
      .slice(sorted.indexOf(first) + 1)
      .filter((box) => box.angle === first.angle && isLevelWith(first, box))
    const chain = [first, ...leadingOn(first, level, GAP * heightOf(first))]
    const parts = chain.slice(0, chain.findLastIndex(isLong) + 1)
    // Two boxes with none between them may be two columns.
    if (parts.length < 3) continue
    for (const part of parts) replaced.set(part, [])
    replaced.set(first, [{ ...first, right: Math.max(...parts.map(({ right }) => right)) }])
  }
  return boxes.flatMap((box) => replaced.get(box) ?? box)
}
