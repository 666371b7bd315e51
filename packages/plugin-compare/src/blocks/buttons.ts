// A button that fills the foot of its card hides that part of the card, so the two look like neighbours.
import { enclosing } from '@dsh-image/core-image'
import { endOf, Y } from '../boxes.ts'
import { type Placed, precedes } from '../layout/placed.ts'
import { SIDES } from '../pair.ts'

/** Puts each such button into its card, all through the tree. */
export function adoptButtons(parent: Placed): void {
  for (const child of parent.children) adoptButtons(child)
  const buttons = parent.children.filter(({ children }) => children.length === 1 && children[0].isInk)
  for (const card of parent.children.filter((child) => isCard(child, parent))) {
    const button = buttons.find((other) => isFootOf(card, other))
    if (!button) continue
    parent.children = parent.children.filter((other) => other !== button)
    card.children.push(button)
    for (const side of SIDES) card[side] = enclosing([card[side], button[side]])
  }
}

/** It holds several rows. The bands of a page lie edge to edge too, but they fill its width. */
function isCard({ children, before }: Placed, parent: Placed): boolean {
  const [first] = children
  return (
    before.width < parent.before.width / 2 &&
    children.some((other) => precedes(first, other, Y) || precedes(other, first, Y))
  )
}

function isFootOf(card: Placed, button: Placed): boolean {
  return SIDES.every((side) => {
    const [upper, lower] = [card[side], button[side]]
    const misses = [upper.x - lower.x, upper.width - lower.width, endOf(upper, Y) - lower.y]
    return lower.height < upper.height && misses.every((pixels) => Math.abs(pixels) < 1)
  })
}
