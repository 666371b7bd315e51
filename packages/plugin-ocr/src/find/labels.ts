// A shop shows a large price between small words, as in 券后价¥58.9起. Read as one line, the words would be specks.
import { centreOf, gapAcross, heightOf, middleOf } from '../geometry.ts'
import type { FoundBox } from './fit.ts'

// In heights of the page's usual line. Beside a line that is no larger, a small box holds a mark such as 。
const LARGE = 1.5
// In heights of the label. The model reads text of less different sizes as one line.
const LARGER = 2.3
const GAP = 1.5

/** Notes which boxes are large, and ends each of those where its labels begin. */
export function partedFromLabels(boxes: FoundBox[]): FoundBox[] {
  const heights = boxes.flatMap((box) => (box.isOnPaper ? heightOf(box) : [])).sort((a, b) => a - b)
  // The lower median, so that a price with one label is large too.
  const usualHeight = heights[(heights.length - 1) >> 1] ?? Infinity
  return boxes.map((box) => {
    if (heightOf(box) <= LARGE * usualHeight) return box
    const large = { ...box, isLarge: true }
    let { left, right } = box
    for (const label of boxes.filter((other) => isLabelOf(large, other))) {
      if (centreOf(label) < centreOf(box)) left = Math.max(left, label.right)
      else right = Math.min(right, label.left)
    }
    return left < right ? { ...large, left, right } : box
  })
}

/** Whether small text stands on the baseline of large text, at one of its ends. */
export function isLabelOf(large: FoundBox, small: FoundBox): boolean {
  if (!large.isLarge || large.angle !== small.angle) return false
  const isAtFoot = small.top > middleOf(large) - heightOf(small) / 2 && middleOf(small) < large.bottom
  const isNear = gapAcross(large, small) < GAP * heightOf(small)
  const isAtEnd = small.left < large.left + heightOf(small) || small.right > large.right - heightOf(small)
  // The box of the large text often takes in its label.
  const isAside = small.right < centreOf(large) || small.left > centreOf(large)
  return heightOf(large) > LARGER * heightOf(small) && isAtFoot && isNear && isAtEnd && isAside
}
