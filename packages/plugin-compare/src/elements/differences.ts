import type { PageElements } from '@dsh-image/core-host'
import { areaOf, enclosing, intersect, type Region } from '@dsh-image/core-image'
import { mapPair, type Pair } from '../pixels/raster.ts'
import type { Difference } from '../result.ts'
import { hasNewMetrics, styleChanges } from './styles.ts'
import { type Match, matchTrees, type PageNode, treeOf, withDescendants } from './tree.ts'

const AXES = [
  { place: 'x', size: 'width' },
  { place: 'y', size: 'height' },
] as const
type Axis = (typeof AXES)[number]

// Pixels. Boxes are stored rounded, so one that moves by part of a pixel may differ by a whole one.
const ROUNDING = 1
const LAYOUT_FIRST: Difference['change'][] = ['added', 'removed', 'resized', 'moved', 'text', 'recoloured', 'other']

const delta = ({ before, after }: Match, side: Axis['place' | 'size']) => after.box[side] - before.box[side]
const isReal = (pixels: number) => Math.abs(pixels) > ROUNDING
const hasOtherChildren = ({ added, removed }: Match) => added.length + removed.length > 0
const hasNewText = ({ before, after }: Match) => before.text !== after.text
const hasNewMargin = ({ before, after }: Match) => before.style.margin !== after.style.margin

/** What differs between the elements of two captures at one density. What only follows from a change is left out. */
export function differencesBetween(pages: Pair<PageElements>, focus?: Region): Difference[] {
  const trees = mapPair(pages, treeOf)
  // An element that leaves its parent's box lands elsewhere in the tree, and is neither new nor gone.
  const identityOf = ({ selector, text }: PageNode) => `${selector} ${text}`
  const known = mapPair(trees, (tree) => new Set(withDescendants(tree).map(identityOf)))
  const isStray = (element: PageNode, side: keyof Pair<unknown>) =>
    (element.text !== '' || /#[^ ]+$/.test(element.selector)) && known[side].has(identityOf(element))

  const within = (parent: Match): Difference[] => [
    ...parent.added.filter((element) => !isStray(element, 'before')).map((element) => oneSided('added', element)),
    ...parent.removed.filter((element) => !isStray(element, 'after')).map((element) => oneSided('removed', element)),
    ...AXES.flatMap((axis) => newGap(parent, axis) ?? [...resizes(parent, axis), ...moves(parent, axis)]),
    ...parent.children.flatMap((match) => [
      ...[...styleChanges(match, parent), ...textChange(match)].map((change) => ({ ...subjectOf(match), ...change })),
      ...within(match),
    ]),
  ]
  const rank = ({ change }: Difference) => LAYOUT_FIRST.indexOf(change)
  const found = within(matchTrees(trees.before, trees.after)).filter(({ box }) => !focus || intersect(box, focus))
  return withoutRepeats(found).sort((a, b) => rank(a) - rank(b) || areaOf(b.box) - areaOf(a.box))
}

/** One rule of CSS changes many elements alike. The first stands for the rest. */
function withoutRepeats(differences: Difference[]): Difference[] {
  const groups = Map.groupBy(differences, (difference) => {
    const { property, before, after } = difference
    return ['element', 'text', 'x', 'y'].includes(property) ? difference : `${property} ${before} ${after}`
  })
  return [...groups.values()].map(([first, ...rest]) => (rest.length > 0 ? { ...first, alike: rest.length } : first))
}

/** The even space between the children of a grid or flex box, which captures do not store as a style. */
function newGap(parent: Match, { place, size }: Axis): Difference[] | undefined {
  const { children, after } = parent
  // With only one gap, a child that moved or shrank looks the same.
  if (children.length < 3 || hasOtherChildren(parent) || children.some(hasNewMargin)) return undefined
  // A flex box may spread its children over the room that is left.
  const isSteady = ![parent, ...children].some((match) => isReal(delta(match, size)))
  if (after.style.display !== 'grid' && !(after.style.display === 'flex' && isSteady)) return undefined
  const [old, now] = (['before', 'after'] as const).map((side) => {
    const boxes = children.map((match) => match[side].box)
    const gaps = boxes.slice(1).map((box, index) => box[place] - boxes[index][place] - boxes[index][size])
    return gaps.every((gap) => gap >= 0 && !isReal(gap - gaps[0])) ? gaps[0] : undefined
  })
  if (old === undefined || now === undefined || !isReal(now - old)) return undefined
  return [{ ...subjectOf(parent), change: 'resized', property: 'gap', before: `${old}`, after: `${now}` }]
}

function subjectOf({ after: { selector, box } }: Match) {
  return { selector, box }
}

function oneSided(change: 'added' | 'removed', { selector, box, text }: PageNode): Difference {
  const [before, after] = change === 'added' ? ['', text] : [text, '']
  return { change, selector, box, property: 'element', before, after }
}

function textChange(match: Match) {
  const { before, after, children, added, removed } = match
  const isInChild = children.some(hasNewText) || [...added, ...removed].some(({ text }) => text)
  if (!hasNewText(match) || isInChild) return []
  return [{ change: 'text' as const, property: 'text', before: before.text, after: after.text }]
}

/** Whether what is in an element accounts for its new size. */
function followsContent(match: Match, axis: Axis): boolean {
  const { children, after } = match
  if (hasNewMetrics(match) || hasOtherChildren(match)) return true
  if (axis.size === 'width' && hasNewText(match) && !children.some(hasNewText)) return true
  // Text wraps anew.
  const rewraps = after.text !== '' && children.length === 0 && (hasNewText(match) || isReal(delta(match, 'width')))
  if (axis.size === 'height' && rewraps) return true
  const growing = children.filter((child) => isReal(delta(child, axis.size)))
  const leading = growing.filter((child) => followsContent(child, axis))
  if (axis.size === 'width') return leading.some((child) => !isReal(delta(child, 'width') - delta(match, 'width')))
  if (leading.length > 0) return true
  const growths = growing.map((child) => delta(child, 'height'))
  // Children of several heights that all grew in proportion, as the bars of a chart do, follow their parent.
  const rate = delta(match, 'height') / match.before.box.height
  const isInProportion = (child: Match) => !isReal(delta(child, 'height') - rate * child.before.box.height)
  if (isReal(Math.max(0, ...growths.map((growth) => Math.abs(growth - growths[0])))) && growing.every(isInProportion))
    return false
  const total = growths.reduce((sum, growth) => sum + growth, 0)
  const hasMargins = (outer: Match): boolean => outer.children.some((child) => hasNewMargin(child) || hasMargins(child))
  return [total, ...growths].some((growth) => !isReal(growth - delta(match, 'height'))) || hasMargins(match)
}

function sidePadding({ style }: PageNode): number {
  const [top, right = top, , left = right] = (style.padding ?? '').split(' ').map(Number.parseFloat)
  return left + right
}

function resizes(parent: Match, axis: Axis): Difference[] {
  const { size, place } = axis
  const resized = parent.children.filter((match) => isReal(delta(match, size)))
  const byContent = new Set(resized.filter((match) => followsContent(match, axis)))
  const outer = delta(parent, size)
  const isLed = size === 'width' || !followsContent(parent, axis)
  const followsParent = (growth: number) =>
    (isLed && growth * outer > 0 && Math.abs(growth) <= Math.abs(outer) + ROUNDING) ||
    (size === 'width' && growth * (sidePadding(parent.after) - sidePadding(parent.before)) < 0)
  const isBeside = ({ after: { box: a } }: Match, { after: { box: b } }: Match) =>
    a.y < b.y + b.height && b.y < a.y + a.height
  // Neighbours in a row share its width, and stretch to one height.
  const followsNeighbour = (match: Match) =>
    resized.some((other) => {
      if (other === match || !isBeside(match, other)) return false
      if (size === 'height') return byContent.has(other) && !isReal(delta(other, size) - delta(match, size))
      const isOpposite = delta(other, size) * delta(match, size) < 0
      return isOpposite && other.before.box.width < match.before.box.width
    })
  // A column of a table takes its width from all the rows.
  const isSqueezed = (match: Match) =>
    size === 'width' && (hasOtherChildren(parent) || hasNewMargin(match) || match.after.style.display === 'table-cell')
  return resized
    .filter((match) => !byContent.has(match) && !followsParent(delta(match, size)))
    .filter((match) => !followsNeighbour(match) && !isSqueezed(match))
    .map((match) => {
      const by = delta(match, size)
      const edge = match.before.box[place] + match.before.box[size]
      const pushed = parent.children.filter(
        (other) => other.before.box[place] >= edge - ROUNDING && delta(other, place) - delta(match, place) === by,
      )
      return {
        ...subjectOf(match),
        change: 'resized',
        property: size,
        before: `${match.before.box[size]}`,
        after: `${match.after.box[size]}`,
        ...(pushed.length > 0 && { followers: { count: pushed.length, by } }),
      }
    })
}

/** Children that moved within their parent, when no new size or margin there accounts for it. */
function moves(parent: Match, { place, size }: Axis): Difference[] {
  const pushes = (match: Match): boolean =>
    isReal(delta(match, size)) || hasNewMargin(match) || (place === 'y' && hasEdgeMargin(match))
  // The margin of a first or last child collapses through its parent.
  const hasEdgeMargin = ({ children }: Match): boolean =>
    [...new Set([children[0], children.at(-1)])].some((child) => child && (hasNewMargin(child) || hasEdgeMargin(child)))
  if (hasNewMetrics(parent) || hasOtherChildren(parent) || parent.children.some(pushes)) return []
  if (place === 'x' && hasNewText(parent)) return []
  const shiftOf = (match: Match) => delta(match, place) - delta(parent, place)
  // What is centred or spread out in its parent moves by a part of the parent's growth.
  const isAligned = (shift: number) =>
    shift * delta(parent, size) > 0 && Math.abs(shift) <= Math.abs(delta(parent, size)) + ROUNDING
  const moved = parent.children.filter(
    (match) => delta(match, place) !== 0 && isReal(shiftOf(match)) && !isAligned(shiftOf(match)),
  )
  return [...Map.groupBy(moved, shiftOf)].map(([by, group]) => ({
    selector: group[0].after.selector,
    box: enclosing(group.map(({ after }) => after.box)),
    change: 'moved',
    property: place,
    before: `${group[0].before.box[place] - parent.before.box[place]}`,
    after: `${group[0].after.box[place] - parent.after.box[place]}`,
    ...(group.length > 1 && { followers: { count: group.length - 1, by } }),
  }))
}
