import type { PageElements } from '@dsh-image/core-host'
import { areaOf, intersect, type Region } from '@dsh-image/core-image'
import type { Pair } from '../pair.ts'

export interface PageNode {
  selector: string
  box: Region
  text: string
  ownText?: string
  style: Record<string, string>
  children: PageNode[]
}

/** One element in both captures, with the children that both have and those that only one has. */
export interface NodeMatch extends Pair<PageNode> {
  children: NodeMatch[]
  added: PageNode[]
  removed: PageNode[]
}

/** Matches the selector of a shape in an SVG. */
export const PART_OF_A_DRAWING = / > (path|circle|ellipse|rect|line|polyline|polygon|g|use)(:[^ ]+)?$/

// An element may be moved partly out of its parent.
function holdsMost(outer: Region, inner: Region): boolean {
  const shared = intersect(outer, inner)
  return shared !== undefined && areaOf(shared) > areaOf(inner) / 2
}

/** Captures store a flat list in document order. An element's parent is the nearest open one that holds most of it. */
export function treeOf({ elements, styles }: PageElements): PageNode {
  const root: PageNode = { selector: '', box: { x: 0, y: 0, width: 0, height: 0 }, text: '', style: {}, children: [] }
  const open: PageNode[] = []
  for (const { style, ...facts } of elements) {
    const element = { ...facts, style: styles[style] ?? {}, children: [] }
    const isParent = ({ selector, box }: PageNode) =>
      facts.selector.startsWith(`${selector} > `) || holdsMost(box, facts.box)
    open.length = open.findLastIndex(isParent) + 1
    const parent = open.at(-1) ?? root
    parent.children.push(element)
    open.push(element)
  }
  return root
}

const stepOf = ({ selector }: PageNode) => selector.split(' > ').at(-1) ?? ''
const nameOf = (element: PageNode) => stepOf(element).replace(/:nth-[\w-]+\(\d+\)/, '')

// From the surest to the loosest. Text comes before place, since a new sibling renumbers those after it.
const KEYS: ((element: PageNode) => string)[] = [
  (element) => `${stepOf(element)} ${element.text}`,
  (element) => `${nameOf(element)} ${element.text}`,
  stepOf,
  nameOf,
]

export function matchTrees(before: PageNode, after: PageNode): NodeMatch {
  const partners = new Map<PageNode, PageNode>()
  const free = new Set(before.children)
  for (const keyOf of KEYS) {
    const candidates = Map.groupBy(free, keyOf)
    for (const child of after.children) {
      const partner = partners.has(child) ? undefined : candidates.get(keyOf(child))?.shift()
      if (!partner) continue
      partners.set(child, partner)
      free.delete(partner)
    }
  }
  return {
    before,
    after,
    children: after.children.flatMap((child) => {
      const partner = partners.get(child)
      return partner ? [matchTrees(partner, child)] : []
    }),
    added: after.children.filter((child) => !partners.has(child)),
    removed: [...free],
  }
}

export function withDescendants(element: PageNode): PageNode[] {
  return [element, ...element.children.flatMap(withDescendants)]
}
