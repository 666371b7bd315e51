import {
  clipRegion,
  formatRegion,
  InputError,
  inputErrorOf,
  intersect,
  messageOf,
  type Note,
  type Region,
  remark,
  type Size,
  warning,
} from '@dsh-image/core-image'
import type { Locator } from 'playwright-core'
import { brief } from '../text.ts'
import { MAX_PIXELS, MAX_SIDE } from './limits.ts'
import type { Tab } from './tab.ts'

/** Finds the first visible match, and makes it the page's subject. */
export async function findElement(tab: Tab, selector: string, timeout: number, notes: Note[]): Promise<Locator> {
  const all = tab.page.locator(selector)
  await checkSelector(all, 'selector')
  const visible = all.filter({ visible: true })
  await visible
    .first()
    .waitFor({ timeout })
    .catch(async () => {
      const problem = (await all.count()) > 0 ? 'matches only hidden elements' : 'matches nothing on the page'
      throw inputErrorOf(
        warning('no-element', `selector "${selector}" ${problem}. Correct it, or leave it out to see the page.`, {
          selector,
        }),
      )
    })
  const count = await visible.evaluateAll((elements) => {
    Reflect.set(window, Symbol.for('dsh-image.subject'), elements[0])
    return elements.length
  })
  if (count > 1)
    notes.push(
      remark('first-match', `The selector matches ${count} visible elements; the first was captured.`, { count }),
    )
  return visible.first()
}

export async function checkSelector(locator: Locator, argument: string): Promise<void> {
  await locator.count().catch((error) => {
    throw new InputError(`${argument} is not valid CSS: ${brief(messageOf(error).replace(/^locator\.count: /, ''))}`)
  })
}

/** In CSS pixels of the document. `zoom` is below 1 where a phone shrinks a wide page to fit. */
export async function measurePage({ devtools }: Tab): Promise<{ document: Region; view: Region; zoom: number }> {
  const { cssContentSize: content, cssVisualViewport: visual } = await devtools.send('Page.getLayoutMetrics')
  return {
    document: { x: 0, y: 0, width: Math.ceil(content.width), height: Math.ceil(content.height) },
    view: { x: visual.pageX, y: visual.pageY, width: visual.clientWidth, height: visual.clientHeight },
    zoom: visual.scale,
  }
}

/** An element's whole pixels in the document. */
export async function boxOf(tab: Tab, element: Locator, timeout: number): Promise<Region> {
  const [box, { view, document }] = await Promise.all([
    element.boundingBox({ timeout }).catch(() => null),
    measurePage(tab),
  ])
  const placed = box && intersect({ ...box, x: box.x + view.x, y: box.y + view.y }, document)
  if (!placed) throw new InputError('The element went away or lies outside the page. Try again without selector.')
  return clipRegion(placed, document)
}

/** The part of an image of this size to capture: the region asked for, cut to what a browser can draw. */
export function partOf(whole: Size, region: Region | undefined, notes: Note[]): Region {
  const wanted = clipRegion(region, whole)
  const width = Math.min(wanted.width, MAX_SIDE)
  const height = Math.min(wanted.height, MAX_SIDE, Math.floor(MAX_PIXELS / width))
  const part = { ...wanted, width, height }
  if (width < wanted.width || height < wanted.height) {
    notes.push(
      warning(
        'page-cut',
        `That is too large for one capture: it holds only ${formatRegion(part)}. Use region for the rest.`,
      ),
    )
  }
  return part
}
