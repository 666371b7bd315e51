import card from './card/card.css'
import controls from './controls/controls.css'
import { addStyles, type ClientContext } from './page.ts'
import picture from './picture/picture.css'
import viewer from './viewer/viewer.css'

/** The styles of the card, and of the buttons, pictures, notices and viewer that a plugin may also use alone. */
export function addCardStyles(ctx: ClientContext, packageName: string): void {
  addStyles(ctx, packageName, controls + card + picture + viewer)
}
