import type { PageElements } from '@dsh-image/core-host'
import { gapBetween, moved, movedBack, type Point, shiftOf, Y } from '../boxes.ts'
import { excerptsOf } from '../excerpts.ts'
import type { Finding } from '../finding.ts'
import { layoutChanges } from '../layout/causes.ts'
import { type Placed, playOf } from '../layout/placed.ts'
import { mapPair, type Pair, type Side } from '../pair.ts'
import { differs, growthOfSides, hasNewMetrics, isAutoMargin, styleChanges } from './styles.ts'
import { matchTrees, type NodeMatch, PART_OF_A_DRAWING, type PageNode, treeOf, withDescendants } from './tree.ts'

// Pixels. Boxes are stored rounded, so one that moves by part of a pixel may differ by a whole one.
const ROUNDING = 1
// The same as a share of a 20 px line.
const LINE_SLACK = 0.05
// Of the growth of a line in a new font size. Hinting rounds the width of each glyph.
const SCALING_SLACK = 0.15

const hasNewText = (match: NodeMatch) => match.before.text !== match.after.text || newOwnText(match) !== undefined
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

/** Both versions of a long text that changed. */
function newOwnText({ before: { ownText: before }, after: { ownText: after } }: NodeMatch): Pair<string> | undefined {
  return before && after && before !== after ? { before, after } : undefined
}

function textChange(match: NodeMatch) {
  const own = newOwnText(match)
  const values = own ? excerptsOf(own) : newStartOfText(match)
  return values ? [{ change: 'text' as const, property: 'text', values }] : []
}

/** Undefined if the text is the same, or only a child accounts for its change. */
function newStartOfText(match: NodeMatch): Pair<string> | undefined {
  const { before, after, children, added, removed } = match
  const isInChild = children.some(hasNewText) || [...added, ...removed].some(({ text }) => text)
  // Stored text has a space between blocks, and none between inline elements.
  const isRespaced =
    [match, ...children].some((each) => differs(each, 'display')) &&
    before.text.replaceAll(' ', '') === after.text.replaceAll(' ', '')
  if (!hasNewText(match) || isInChild || isRespaced || isOnlyReordered(match)) return undefined
  return { before: before.text, after: after.text }
}

const hasOwnText = ({ after, children }: NodeMatch) =>
  after.ownText !== undefined ||
  after.text.length > children.reduce((sum, child) => sum + child.after.text.length + 1, 0)

/** Its text is that of its children, which are in another order. The layout reports that. */
function isOnlyReordered(match: NodeMatch): boolean {
  const { before, children } = match
  const places = children.map((child) => before.children.indexOf(child.before))
  return places.some((place, at) => place < places[at - 1]) && !hasOwnText(match) && !children.some(isInline)
}

/** What the styles and the text account for needs no other cause. */
function placedOf(match: NodeMatch, parent: NodeMatch, scale: number): Placed {
  // The shapes of a drawing stretch with it, and are not laid out.
  const children = match.children
    .filter(({ after }) => !PART_OF_A_DRAWING.test(after.selector))
    .map((child) => placedOf(child, match, scale))
  const border = growthOfSides(match, 'border')
  return {
    ...subjectOf(match),
    children,
    strays: { before: match.removed.map(({ box }) => box), after: match.added.map(({ box }) => box) },
    fluid: fluidSizesOf(match, parent, scale),
    play: isReflowed(match, parent) ? { x: Infinity, y: Infinity } : marginPlayOf(match, parent, children, scale),
    padding: growthOfSides(match, 'padding').map((pixels, side) => (pixels + border[side]) * scale),
  }
}

const isInline = ({ after }: NodeMatch) => after.style.display === 'inline'
const widthGrowthOf = ({ before, after }: NodeMatch) => after.box.width - before.box.width
const hasNewDisplay = (match: NodeMatch, parent: NodeMatch) => differs(match, 'display') || differs(parent, 'display')

/** Text in a line has the place that the words before it leave, and another `display` gives every child a new one. */
function isReflowed(match: NodeMatch, parent: NodeMatch): boolean {
  const isLineNew = hasNewText(parent) || hasNewMetrics(parent) || widthGrowthOf(parent) !== 0
  return (isInline(match) && isLineNew) || hasNewDisplay(match, parent)
}

function marginPlayOf(match: NodeMatch, parent: NodeMatch, children: Placed[], scale: number): Point {
  const [top, right, bottom, left] = growthOfSides(match, 'margin').map((pixels) => Math.abs(pixels) * scale)
  // The margin of a first or last child collapses through its parent.
  const collapsed = [children[0], children.at(-1)].map((child) => playOf(child, Y)).filter(Number.isFinite)
  // What shares a baseline with larger text goes down with it.
  const drops = parent.children
    .filter(
      (other) => differs(other, 'font-size') && other !== match && gapBetween(other.after.box, match.after.box, Y) < 0,
    )
    .map(({ before, after }) => Math.abs(after.box.height - before.box.height))
  // Columns that share out a new width end on other fractions of a pixel.
  const fraction = widthGrowthOf(match) !== 0 && widthGrowthOf(parent) !== 0 ? ROUNDING / 2 : 0
  return {
    x: isAutoMargin(match, parent) ? fraction : Math.max(left, right),
    y: Math.max(top, bottom, ...collapsed, ...drops),
  }
}

function fluidSizesOf(match: NodeMatch, parent: NodeMatch, scale: number): Placed['fluid'] {
  const { before, after, children } = match
  const isRewritten = (hasOwnText(match) || children.length === 0) && (hasNewMetrics(match) || hasNewText(match))
  const isFluid = isRewritten || isInline(match) || hasNewDisplay(match, parent)
  // Margins that collapse through every other element end here.
  const isRoot = after.selector === 'html'
  const growth = after.box.height - before.box.height
  // Not a number where the line height is `normal`. Any growth may then be whole lines.
  const lines = growth / scale / Number.parseFloat(after.style['line-height'])
  const rewraps =
    hasOwnText(match) && widthGrowthOf(match) * growth < 0 && !(Math.abs(lines - Math.round(lines)) > LINE_SLACK)
  return {
    width: isFluid || after.style.display === 'table-cell' || fitsScaledText(match),
    height: isFluid || rewraps || isRoot,
  }
}

/** It shrinks to fit a line of text: both grew as much as the new font size makes that line longer. */
function fitsScaledText(match: NodeMatch): boolean {
  const growth = widthGrowthOf(match)
  const isScaled = ({ before, after }: NodeMatch) => {
    const [old, now] = [before, after].map(({ style }) => Number.parseFloat(style['font-size']))
    const expected = before.box.width * (now / old - 1)
    return Math.abs(growth - expected) <= SCALING_SLACK * Math.abs(expected)
  }
  const leads = (child: NodeMatch) =>
    Math.abs(widthGrowthOf(child) - growth) <= ROUNDING && (isScaled(child) || fitsScaledText(child))
  return growth !== 0 && match.children.some(leads)
}
