// Greedy agglomerative matching: detections in neighbouring tiles are joined, those that overlap best first.
import { areaOf, enclosing, grown, intersect, type Region } from '@dsh-image/core-image'
import type { PlacedTile } from './mode.ts'

/** A thing as one tile shows it, in pixels of the original. */
export interface Detection {
  label: string
  box: Region
  tile: PlacedTile
}

type Interval = [start: number, end: number]

// Intersection over union, along each axis. One half is the usual bar for two detections of one thing.
const MIN_AGREEMENT = 0.5
// How far from a tile's edge, as a share of its longer side, a model may end a box that the edge cuts.
const EDGE_SLACK = 0.004
// In pixels. Rounding alone moves an edge this far.
const LEAST_SLACK = 2
// In slacks. A part this thin has no shape to compare.
const THIN = 3

/** One entry for each thing. Detections in one tile are distinct things, since the model saw them together. */
export function mergeDetections(detections: Detection[]): Detection[] {
  const links = detections.flatMap((a, index) =>
    detections.slice(index + 1).flatMap((b) => {
      const score = a.tile.image === b.tile.image && a.tile !== b.tile ? agreement(a, b) : 0
      return score >= MIN_AGREEMENT ? [{ a, b, score }] : []
    }),
  )
  const groups = new Map(detections.map((detection) => [detection, [detection]]))
  for (const { a, b } of links.sort((first, second) => second.score - first.score)) {
    const joined = [a, b].flatMap((detection) => groups.get(detection) ?? [])
    if (new Set(joined.map(({ tile }) => tile)).size < joined.length) continue
    for (const detection of joined) groups.set(detection, joined)
  }
  return [...new Set(groups.values())].map((group) => ({
    ...group.reduce((a, b) => (areaOf(b.box) > areaOf(a.box) ? b : a)),
    box: enclosing(group.map(({ box }) => box)),
  }))
}

/** How well two detections coincide in the strip that both tiles show, or along the line where they meet. */
function agreement(a: Detection, b: Detection): number {
  const slack = Math.max(LEAST_SLACK, EDGE_SLACK * Math.max(a.tile.region.width, a.tile.region.height))
  const shared = intersect(grown(a.tile.region, slack), grown(b.tile.region, slack))
  const [first, second] = [a, b].map(({ box }) => shared && intersect(box, shared))
  if (!shared || !first || !second) return 0
  const related = areRelated(a.label, b.label)

  const along = (start: 'x' | 'y', length: 'width' | 'height') => {
    const span = (box: Region): Interval => [box[start], box[start] + box[length]]
    const share = overlap(span(first), span(second))
    const isSeam = a.tile.region[start] !== b.tile.region[start]
    // A sliver, or a seam without overlap, is too thin to tell by, so the labels must agree as well.
    const isThin = Math.max(first[length], second[length]) <= THIN * slack
    const isCut = [a, b].some(({ box }) => box[length] > Math.max(first[length], second[length]))
    const touches = Math.max(first[start], second[start]) - Math.min(span(first)[1], span(second)[1]) <= slack
    return isSeam && isThin && isCut && touches && related ? Math.max(share, MIN_AGREEMENT) : share
  }
  const shares = [along('x', 'width'), along('y', 'height')]
  if (Math.min(...shares) < MIN_AGREEMENT) return 0
  return shares.reduce((sum, share) => sum + share) + (related ? 1 : 0)
}

function overlap([startA, endA]: Interval, [startB, endB]: Interval): number {
  return (Math.min(endA, endB) - Math.max(startA, startB)) / (Math.max(endA, endB) - Math.min(startA, startB))
}

/** Whether the words of one label are all in the other, as with "button" and "Save button" but not "row 1" and "row 12". */
function areRelated(a: string, b: string): boolean {
  const [first, second] = [a, b].map((label) => label.toLowerCase().match(/\p{Script=Han}|[\p{L}\p{N}]+/gu) ?? [])
  const within = (some: string[] = [], all: string[] = []) => some.every((word) => all.includes(word))
  return within(first, second) || within(second, first)
}
