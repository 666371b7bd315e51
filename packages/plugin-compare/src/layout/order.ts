// Siblings that changed places. The other rules of layout assume that everything keeps its neighbours.
import { grown, intersect } from '@dsh-image/core-image'
import { type Axis, clustersOf, type Point, X, Y } from '../boxes.ts'
import type { Finding } from '../finding.ts'
import { mapPair, SIDES, type Side } from '../pair.ts'
import { SPREAD } from './links.ts'
import { areInLine, boxesAround, liesBefore, type Placed, playOf, startShift } from './placed.ts'

// Pixels. The parts of one card move alike to within this, since columns are laid out to fractions of a pixel.
const SAME_SHIFT = 4
// Of its height. A tile of a grid stretches to the tallest in its row.
const TILE_STRETCH = 0.25

/**
 * Moves the children that changed places to `relocated`, all through the tree. To the siblings that are left, each is
 * then like something that was removed in one place and added in another.
 */
export function withRelocated(parent: Placed): Placed {
  const all = parent.children.map(withRelocated)
  const relocated = relocatedAmong(all, parent)
  return {
    ...parent,
    children: all.filter((child) => !relocated.includes(child)),
    relocated,
    strays: mapPair(parent.strays, (own, side) => [...own, ...relocated.map((child) => child[side])]),
  }
}

/** One finding for each relocated child, or group of them. A tile that only wrapped because of another change has none. */
export function relocationsIn(parent: Placed): Finding[] {
  const { children, relocated = [], strays } = parent
  const isOutOfOrder = (one: Placed) => children.some((other) => haveSwapped(one, other))
  const hasCause = SIDES.some((side) => strays[side].length > relocated.length) || relocated.some(isOutOfOrder)
  const isTile = (one: Placed) => children.some((other) => areTiles(one, other))
  return groupsOf(relocated).flatMap((group): Finding[] => {
    const isReordered = group.some(isOutOfOrder)
    if (!isReordered && hasCause && group.some(isTile)) return []
    const lead = group.find(({ isInk }) => !isInk) ?? group[0]
    const { x, y } = shiftWithin(parent, lead)
    const by = { x: Math.abs(x) > SAME_SHIFT ? x : 0, y: Math.abs(y) > SAME_SHIFT ? y : 0 }
    const property = isReordered ? 'order' : 'position'
    return [{ change: 'moved', property, ...boxesAround(group), selector: lead.selector, by }]
  })
}

const shiftWithin = (parent: Placed, child: Placed): Point => ({
  x: startShift(child, X) - startShift(parent, X),
  y: startShift(child, Y) - startShift(parent, Y),
})

/** Greedy: what stayed is kept first, then the largest sets that moved alike. What has passed a kept one is relocated. */
function relocatedAmong(children: Placed[], parent: Placed): Placed[] {
  // Text in a line, and the children of a new `display`, may land anywhere.
  const laidOut = children.filter((child) => Number.isFinite(playOf(child, X)))
  const sets = Map.groupBy(laidOut, (child) => {
    const { x, y } = shiftWithin(parent, child)
    return `${Math.round(x / (2 * SAME_SHIFT))} ${Math.round(y / (2 * SAME_SHIFT))}`
  })
  const kept = sets.get('0 0') ?? []
  sets.delete('0 0')
  const advanceOf = ([first]: Placed[]) => startShift(first, X) + startShift(first, Y)
  const relocated: Placed[] = []
  for (const set of [...sets.values()].sort((a, b) => b.length - a.length || advanceOf(b) - advanceOf(a))) {
    const passing = new Set(set.filter((child) => kept.some((other) => havePassed(child, other))))
    for (const child of set) (passing.has(child) ? relocated : kept).push(child)
  }
  return relocated
}

/** -1 if `a` lies before `b` along an axis, 1 if after it, and 0 if they overlap. */
function orderOf(a: Placed, b: Placed, axis: Axis, side: Side): number {
  return Number(liesBefore(b[side], a[side], axis)) - Number(liesBefore(a[side], b[side], axis))
}

/** Whether two things swapped within a row or a column, or one went to another row and another column. */
function havePassed(a: Placed, b: Placed): boolean {
  const isFar = (axis: Axis) => Math.abs(startShift(a, axis) - startShift(b, axis)) > SPREAD
  const isTurned = (axis: Axis) => orderOf(a, b, axis, 'before') !== orderOf(a, b, axis, 'after')
  const isReversed = (axis: Axis) =>
    areInLine(a, b, axis) && orderOf(a, b, axis, 'before') * orderOf(a, b, axis, 'after') < 0
  return isReversed(X) || isReversed(Y) || (isFar(X) && isFar(Y) && isTurned(X) && isTurned(Y))
}

/** In reading order. That order means something only for two tiles, or two things in one row or column. */
function haveSwapped(a: Placed, b: Placed): boolean {
  const [old, now] = SIDES.map((side) => ({ x: orderOf(a, b, X, side), y: orderOf(a, b, Y, side) }))
  const areComparable = areTiles(a, b) || [old, now].every(({ x, y }) => x === 0 || y === 0)
  return areComparable && (old.y || old.x) * (now.y || now.x) < 0
}

function areTiles(a: Placed, b: Placed): boolean {
  const [width, height] = [X, Y].map(({ size }) => Math.abs(a.before[size] - b.before[size]))
  return !a.isInk && !b.isInk && width <= SAME_SHIFT && height <= TILE_STRETCH * a.before.height
}

/** A card with no background is only its parts, which lie close together and move alike. Elements stay apart. */
function groupsOf(relocated: Placed[]): Placed[][] {
  const areTogether = (a: Placed, b: Placed) =>
    !a.selector &&
    [X, Y].every((axis) => Math.abs(startShift(a, axis) - startShift(b, axis)) <= SAME_SHIFT) &&
    intersect(grown(a.after, SPREAD), b.after) !== undefined
  return clustersOf(relocated, areTogether)
}
