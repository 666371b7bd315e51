import type { CardDetails, CardFinding } from '../card-details.ts'
import { mapPair, type Pair, SIDES, type Side } from '../pair.ts'

type Box = CardFinding['box']

// In pixels of the less dense image.
const SMALLEST = { width: 220, height: 72 }
const LARGEST = { width: 640, height: 240 }
const CONTEXT = 16
// Widths within this share come from other windows, and not other densities. The least usual density is 1.25.
const WIDTH_SLACK = 0.2

/**
 * One view of a finding in each image. The two have one size. They also have one place, so that a move shows, unless the
 * finding moved too far for that.
 */
export function cropsOf({ box, beforeBox, property }: CardFinding, details: CardDetails): Pair<Box> {
  const { before, after } = details
  // Pixels of `before` for each of `after`.
  const times = Math.abs(before.width / after.width - 1) < WIDTH_SLACK ? 1 : before.width / after.width
  const unit = Math.max(1, 1 / times)
  const along = (side: Side, place: 'x' | 'y', size: 'width' | 'height') => {
    const starts = { before: beforeBox[place] / times, after: box[place] }
    const sizes = { before: beforeBox[size] / times, after: box[size] }
    const largest = (property === 'border-radius' ? SMALLEST : LARGEST)[size] * unit
    const isFar = Math.abs(starts.after - starts.before) > largest / 2
    const start = isFar ? starts[side] : Math.min(starts.before, starts.after)
    const end = Math.max(...SIDES.map((each) => (isFar ? start : starts[each]) + sizes[each]))
    const length = Math.min(largest, Math.max(SMALLEST[size] * unit, end - start + 2 * CONTEXT * unit))
    if (end - start <= length) return { start: (start + end - length) / 2, length }
    // Of something large, a new size shows at its far edge, and all else at its first.
    return { start: property === size ? end + 4 * CONTEXT * unit - length : start - CONTEXT * unit, length }
  }
  return mapPair({ before: times, after: 1 }, (factor, side) => {
    const image = details[side]
    const [across, down] = [along(side, 'x', 'width'), along(side, 'y', 'height')]
    const width = Math.min(image.width, Math.round(across.length * factor))
    const height = Math.min(image.height, Math.round(down.length * factor))
    const place = (start: number, room: number) => Math.max(0, Math.min(room, Math.round(start * factor)))
    return { x: place(across.start, image.width - width), y: place(down.start, image.height - height), width, height }
  })
}

/** Something small is hard to find in its crop, so it gets a line around it. */
export function outlineOf({ change, box, beforeBox }: CardFinding, side: Side, crop: Box): Box[] {
  const { x, y, width, height } = side === 'before' ? beforeBox : box
  const isAbsent = change === (side === 'before' ? 'added' : 'removed')
  if (isAbsent || width * height > (crop.width * crop.height) / 8) return []
  const margin = crop.width / 64
  return [{ x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin }]
}
