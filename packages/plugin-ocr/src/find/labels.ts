// A shop shows a large price between small words, as in 券后价¥58.9起. Read as one line, the words would be specks.
import { type Bounds, centreOf, heightOf, middleOf, type TurnedBox } from '../geometry.ts'

// In heights of the label. The model reads text of less different sizes as one line.
const LARGER = 2.3
const GAP = 1.5

/** Whether small text stands on the baseline of large text, at one of its ends. */
export function isLabelOf(large: Bounds, small: Bounds): boolean {
  const isAtFoot = small.top > middleOf(large) - heightOf(small) / 2 && middleOf(small) < large.bottom
  const isNear = Math.max(large.left - small.right, small.left - large.right) < GAP * heightOf(small)
  const isAtEnd = small.left < large.left + heightOf(small) || small.right > large.right - heightOf(small)
  // The box of the large text often takes in its label.
  const isAside = small.right < centreOf(large) || small.left > centreOf(large)
  return heightOf(large) > LARGER * heightOf(small) && isAtFoot && isNear && isAtEnd && isAside
}

/** Ends a box where its labels begin. */
export function withoutLabels<Box extends TurnedBox>(box: Box, _: number, all: Box[]): Box {
  let { left, right } = box
  for (const label of all.filter((other) => other.angle === box.angle && isLabelOf(box, other))) {
    if (centreOf(label) < centreOf(box)) left = Math.max(left, label.right)
    else right = Math.min(right, label.left)
  }
  return left < right ? { ...box, left, right } : box
}
