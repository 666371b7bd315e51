import {
  clipRegion,
  formatRegion,
  formatSize,
  InputError,
  intersect,
  messageOf,
  type Region,
  type Size,
} from '@dsh-image/core-image'
import type { Locator } from 'playwright-core'
import { brief } from '../text.ts'
import { hiddenInPane, scrollThrough } from './in-page.ts'
import { MAX_PIXELS, MAX_SIDE, MAX_VIEWPORT_SIDE } from './limits.ts'
import type { Tab } from './tab.ts'

/** Finds the first visible match and scrolls to it. */
export async function findElement(tab: Tab, selector: string, timeout: number, notes: string[]): Promise<Locator> {
  const all = tab.page.locator(selector)
  await all.count().catch((error) => {
    throw new InputError(`selector is not valid CSS: ${brief(messageOf(error).replace(/^locator\.count: /, ''))}`)
  })
  const visible = all.filter({ visible: true })
  await visible
    .first()
    .waitFor({ timeout })
    .catch(async () => {
      const problem = (await all.count()) > 0 ? 'matches only hidden elements' : 'matches nothing on the page'
      throw new InputError(`selector "${selector}" ${problem}. Correct it, or leave it out to see the page.`)
    })
  const count = await visible.count()
  if (count > 1) notes.push(`The selector matches ${count} visible elements; the first was captured.`)
  const isTall = await visible.first().evaluate((element) => {
    element.scrollIntoView({ block: 'center', behavior: 'instant' })
    return element.getBoundingClientRect().height > innerHeight
  })
  // That ends at the top of the page, where a fixed header does not cover the element.
  if (isTall) await tab.run(scrollThrough)
  return visible.first()
}

export async function setViewport({ devtools }: Tab, size: Size): Promise<void> {
  await devtools.send('Emulation.setDeviceMetricsOverride', { ...size, deviceScaleFactor: 1, mobile: false })
}

/** Gets the whole page drawn. */
export async function unfold(tab: Tab, { width, height }: Size, notes: string[]): Promise<void> {
  const hidden = await tab.run(hiddenInPane)
  if (hidden > 0) {
    const taller = { width, height: Math.min(height + hidden, MAX_VIEWPORT_SIDE) }
    await setViewport(tab, taller)
    const rest = (await tab.run(hiddenInPane)) > 0 ? ' Part of the pane is still out of view.' : ''
    notes.push(`The page scrolls inside a pane, so the viewport was made ${formatSize(taller)}.${rest}`)
  }
  await tab.run(scrollThrough)
}

/** An element's whole pixels in the document, given the part of it that is in view. */
export async function boxOf(element: Locator, view: Region, document: Region, timeout: number): Promise<Region> {
  const box = await element.boundingBox({ timeout }).catch(() => null)
  const placed = box && intersect({ ...box, x: box.x + view.x, y: box.y + view.y }, document)
  if (!placed) throw new InputError('The element went away or lies outside the page. Try again without selector.')
  return clipRegion(placed, document)
}

/** The part of `subject` to capture, in its own pixels: the region asked for, cut to what a browser can draw. */
export function partOf(subject: Region, region: Region | undefined, notes: string[]): Region {
  const wanted = clipRegion(region, subject)
  const width = Math.min(wanted.width, MAX_SIDE)
  const height = Math.min(wanted.height, MAX_SIDE, Math.floor(MAX_PIXELS / width))
  const part = { ...wanted, width, height }
  if (width < wanted.width || height < wanted.height) {
    notes.push(`That is too large for one capture: it holds only ${formatRegion(part)}. Use region for the rest.`)
  }
  return part
}
