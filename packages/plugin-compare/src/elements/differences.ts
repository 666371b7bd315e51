import type { PageElements } from '@dsh-image/core-host'
import type { Finding } from '../finding.ts'
import { layoutChanges } from '../layout/causes.ts'
import type { Placed } from '../layout/placed.ts'
import { moved, movedBack, shiftOf } from '../pixels/coverage.ts'
import { mapPair, type Pair, type Side } from '../pixels/raster.ts'
import { growthOfSides, hasNewMetrics, isAutoMargin, styleChanges } from './styles.ts'
import { matchTrees, type NodeMatch, type PageNode, treeOf, withDescendants } from './tree.ts'

// Pixels. Boxes are stored rounded, so one that moves by part of a pixel may differ by a whole one.
const ROUNDING = 1

const hasNewText = ({ before, after }: NodeMatch) => before.text !== after.text
const subjectOf = ({ before, after }: NodeMatch) => ({ selector: after.selector, before: before.box, after: after.box })

/** What differs between the elements of two captures at one density. What only follows from a change is left out. */
export function differencesBetween(pages: Pair<PageElements>): Finding[] {
  const trees = mapPair(pages, treeOf)
  // An element that leaves its parent's box lands elsewhere in the tree, and is neither new nor gone.
  const identityOf = ({ selector, text }: PageNode) => `${selector} ${text}`
  const known = mapPair(trees, (tree) => new Set(withDescendants(tree).map(identityOf)))
  const isOnlyHere = (element: PageNode, other: Side) =>
    (element.text === '' && !/#[^ ]+$/.test(element.selector)) || !known[other].has(identityOf(element))

  const within = (parent: NodeMatch): Finding[] => [
    ...parent.added
      .filter((element) => isOnlyHere(element, 'before'))
      .map((element) => oneSided('added', element, parent)),
    ...parent.removed
      .filter((element) => isOnlyHere(element, 'after'))
      .map((element) => oneSided('removed', element, parent)),
    ...parent.children.flatMap((match) => [
      ...[...styleChanges(match, parent), ...textChange(match)].map((change) => ({ ...subjectOf(match), ...change })),
      ...within(match),
    ]),
  ]
  const root = matchTrees(trees.before, trees.after)
  const scale = pages.after.scale ?? 1
  return [...layoutChanges(placedOf(root, root, scale), ROUNDING), ...within(root)]
}

function oneSided(change: 'added' | 'removed', { selector, box, text }: PageNode, parent: NodeMatch): Finding {
  const shift = shiftOf(mapPair(parent, (node: PageNode) => node.box))
  return change === 'added'
    ? { change, selector, before: movedBack(box, shift), after: box, values: { before: '', after: text } }
    : { change, selector, before: box, after: moved(box, shift), values: { before: text, after: '' } }
}

function textChange(match: NodeMatch) {
  const { before, after, children, added, removed } = match
  const isInChild = children.some(hasNewText) || [...added, ...removed].some(({ text }) => text)
  if (!hasNewText(match) || isInChild) return []
  return [{ change: 'text' as const, property: 'text', values: { before: before.text, after: after.text } }]
}

/** What the styles and the text account for needs no other cause. */
function placedOf(match: NodeMatch, parent: NodeMatch, scale: number): Placed {
  const { before, after } = match
  const children = match.children.map((child) => placedOf(child, match, scale))
  const [top, right, bottom, left] = growthOfSides(match, 'margin').map((pixels) => Math.abs(pixels) * scale)
  // The margin of a first or last child collapses through its parent.
  const collapsed = [children[0], children.at(-1)].map((child) => child?.play?.y ?? 0).filter(Number.isFinite)
  // Columns that share out a new width end on other fractions of a pixel.
  const isReshared = [match, parent].every((each) => each.before.box.width !== each.after.box.width)
  const play = {
    x: isAutoMargin(match, parent) ? Number(isReshared) / 2 : Math.max(left, right),
    y: Math.max(top, bottom, ...collapsed),
  }
  const hasOwnText = after.text.length > match.children.reduce((sum, child) => sum + child.after.text.length + 1, 0)
  const isRewritten = (hasOwnText || children.length === 0) && (hasNewMetrics(match) || hasNewText(match))
  // Text in a line has the size and the place that the words before it leave.
  const isInline = after.style.display === 'inline'
  const lines =
    (after.box.height - before.box.height) / scale / (Number.parseFloat(after.style['line-height']) || Number.NaN)
  const rewraps =
    hasOwnText &&
    (after.box.width - before.box.width) * (after.box.height - before.box.height) < 0 &&
    !(Math.abs(lines - Math.round(lines)) > 0.05)
  const border = growthOfSides(match, 'border')
  return {
    ...subjectOf(match),
    children,
    strays: { before: match.removed.map(({ box }) => box), after: match.added.map(({ box }) => box) },
    fluid: {
      width: isRewritten || isInline || after.style.display === 'table-cell',
      height: isRewritten || isInline || rewraps,
    },
    ...((play.x > 0 || play.y > 0) && { play }),
    ...(isInline &&
      (hasNewText(parent) || hasNewMetrics(parent) || parent.before.box.width !== parent.after.box.width) && {
        play: { x: Infinity, y: Infinity },
      }),
    padding: growthOfSides(match, 'padding').map((pixels, side) => (pixels + border[side]) * scale),
  }
}
