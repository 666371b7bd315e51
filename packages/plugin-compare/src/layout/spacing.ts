// A new gap or line height moves every child, and is one finding.
import { type Axis, gapBetween, X, Y } from '../boxes.ts'
import type { Finding } from '../finding.ts'
import { type Frame, innerEnd, innerGrowth, innerStart, isNone } from './frame.ts'
import { absorbsGap, brokenLink, gapOf, type Link, SPREAD } from './links.ts'
import { boxesAround, endShift, growthOf, type Placed, playOf, startShift } from './placed.ts'

// Of the next line's width. A line that wrapped is shorter by a word at most.
const MIN_WRAPPED_SHARE = 0.8
// In its own heights. Headings and labels are shorter, so a line this long runs on in the one just below it.
const LONG_LINE = 30

/** Runs of neighbours that all went further apart, or came closer, by one amount. */
export function chainsOf(frame: Frame, links: Link[], axis: Axis): Link[][] {
  const chains: Link[][] = []
  for (const link of links.filter(({ previous }) => previous)) {
    const { child, previous, by } = link
    const continues = ([first, ...rest]: Link[]) =>
      (rest.at(-1) ?? first).child === previous &&
      // Words have fractional widths, so both ends of a gap in a row are rounded.
      isNone(frame, first.by - by, axis === X && first.by * by > 0 ? 1 : 0) &&
      isNone(frame, gapOf(first, axis).before - gapOf(link, axis).before, child.isInk ? child.before.height / 2 : 1)
    const chain = chains.find(continues)
    if (chain) chain.push(link)
    else chains.push([link])
  }
  // What is far apart only shares out the room that is left.
  const hasOtherRoom =
    !isNone(frame, innerGrowth(frame, X)) ||
    frame.parent.children.some((child) => child.fluid?.width && !isNone(frame, growthOf(child, X)))
  const isSpread = (chain: Link[]) =>
    axis === X &&
    hasOtherRoom &&
    gapOf(chain[0], X).before > (chain.some(({ child }) => child.isInk) ? SPREAD : 3 * SPREAD)
  const isSpacing = ([link, second]: Link[]) => second !== undefined || (axis === Y ? isParagraph : isGrid)(frame, link)
  return chains.filter((chain) => isSpacing(chain) && !isSpread(chain))
}

/** Two lines of one paragraph. The first moves by half of what each line gains. */
function isParagraph(frame: Frame, { child, previous, by }: Link): boolean {
  if (!child.isInk || !previous?.isInk) return false
  const [upper, lower] = [previous.before, child.before]
  if (gapBetween(upper, lower, Y) >= lower.height || upper.width <= MIN_WRAPPED_SHARE * lower.width) return false
  const drop = brokenLink({ ...frame, slack: 0 }, previous, Y)?.by ?? 0
  return upper.width > LONG_LINE * upper.height || (drop * by > 0 && Math.abs(drop - by / 2) <= 1)
}

/** Two equal columns give up the room that their gap takes, and so does a wide column beside a fixed one. */
function isGrid(frame: Frame, { child, previous = child, by }: Link): boolean {
  const gives = (column: Placed) => growthOf(column, X) * by < 0
  const areEqual = isNone(frame, child.before.width - previous.before.width)
  // The fixed column may have a new width too, and the wide one makes up for both.
  const absorbs = growthOf(previous, X) * (by + growthOf(child, X)) < 0 && absorbsGap(frame, previous, child)
  return !child.isInk && (areEqual ? gives(previous) && gives(child) : absorbs)
}

/** The first of a row that is set to the right, or centred, moves when the gaps after it change. */
export function leadsAlignedRow(frame: Frame, { child }: Link, chains: Link[][]): boolean {
  const last = chains.find(([{ previous }]) => previous === child)?.at(-1)?.child
  if (!last) return false
  const [start, end] = [startShift(child, X) - innerStart(frame, X), endShift(last, X) - innerEnd(frame, X)]
  return [end, (start + end) / 2].some((shift) => isNone(frame, shift, playOf(last, X)))
}

/** A new line height adds half of its growth above a paragraph, and half below it. */
export function halfLeadingAt({ child, previous }: Link, chains: Link[][]): number {
  return chains
    .filter((chain) => chain[0].child.isInk && (chain[0].previous === child || chain.at(-1)?.child === previous))
    .reduce((sum, [{ by }]) => sum + by / 2, 0)
}

export function spacingOf({ parent: { selector } }: Frame, chain: Link[], axis: Axis): Finding {
  const members = chain.flatMap(({ child, previous = child }) => [previous, child])
  const mean = (of: (link: Link) => number) => chain.reduce((sum, link) => sum + of(link), 0) / chain.length
  const found = { change: 'resized' as const, ...boxesAround(members), selector }
  if (members.some(({ isInk }) => isInk))
    return { ...found, property: axis === Y ? 'line-height' : 'gap', growth: mean(({ by }) => by) }
  const values = { before: mean((link) => gapOf(link, axis).before), after: mean((link) => gapOf(link, axis).after) }
  return { ...found, property: 'gap', values }
}
