// Greedy label placement: each label takes the first free place around its box.
import type { CardRegion } from '../../card-data.ts'

/** In CSS pixels, as in picture.css. */
const LABEL_HEIGHT = 16
const OUTLINE = 1

const overlap = (a: CardRegion, b: CardRegion) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

/**
 * Where each label goes: beside its box, inside the frame, and over no other label. It covers another box only if it
 * must. A label that has no such place gets none. All is in CSS pixels.
 */
export function placeLabels(
  labelled: { box: CardRegion; width: number }[],
  frame: { width: number; height: number },
): (CardRegion | undefined)[] {
  const taken: CardRegion[] = []
  return labelled.map(({ box, width: wanted }) => {
    const width = Math.min(wanted, frame.width)
    const x = Math.max(0, Math.min(box.x - OUTLINE, frame.width - width))
    const y = Math.max(0, Math.min(box.y - OUTLINE, frame.height - LABEL_HEIGHT))
    const free = [
      { x, y: box.y - OUTLINE - LABEL_HEIGHT },
      { x, y: box.y + box.height + OUTLINE },
      { x: box.x + box.width + OUTLINE, y },
      { x: box.x - OUTLINE - width, y },
      { x, y },
    ]
      .map((corner) => ({ ...corner, width, height: LABEL_HEIGHT }))
      .filter(({ x, y }) => x >= 0 && y >= 0 && x <= frame.width - width && y <= frame.height - LABEL_HEIGHT)
      .filter((place) => !taken.some((other) => overlap(place, other)))
    const place = free.find((each) => !labelled.some((other) => overlap(each, other.box))) ?? free[0]
    if (place && width > 0) taken.push(place)
    return width > 0 ? place : undefined
  })
}
