import {
  clipRegion,
  formatRegion,
  formatSize,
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
import { setViewport } from './emulation.ts'
import { noteOnFrames } from './frames.ts'
import { hiddenByPanes, neededHeight } from './in-page/panes.ts'
import { scrollAndRest } from './in-page/rest.ts'
import { MAX_PIXELS, MAX_SIDE, MAX_VIEWPORT_SIDE } from './limits.ts'
import type { Tab } from './tab.ts'
import type { Visit } from './visit.ts'

/** Finds the first visible match, and makes it the page's subject. */
export async function findElement(tab: Tab, selector: string, timeout: number, notes: Note[]): Promise<Locator> {
  const all = tab.page.locator(selector)
  await countMatches(all, 'selector')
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

export function countMatches(locator: Locator, argument: string): Promise<number> {
  return locator.count().catch((error) => {
    throw new InputError(`${argument} is not valid CSS: ${brief(messageOf(error).replace(/^locator\.count: /, ''))}`)
  })
}

/** A pane that is a share of the viewport's height needs several enlargements. */
const MAX_ENLARGEMENTS = 4
/** For a page to lay itself out in a new viewport. */
const RESIZE_MS = 1000

/**
 * Brings into view what panes and frames hide of the subject, or of the page. A taller viewport comes first, since
 * the page then lays itself out. Panes that do not follow it are stretched. Tells whether anything was changed.
 */
export async function unfold({ tab, emulation }: Visit, withContent: boolean, notes: Note[]): Promise<boolean> {
  const { viewport, scale } = emulation
  const measure = async (stretch = false) => {
    if (withContent) await noteOnFrames(tab.page.mainFrame(), 'dsh-image.height', neededHeight)
    return tab.query(hiddenByPanes, withContent, stretch)
  }
  let hidden = await measure()
  if (hidden.x <= 0 && hidden.y <= 0) return false

  const tallest = Math.min(MAX_VIEWPORT_SIDE, Math.floor(MAX_PIXELS / scale ** 2 / viewport.width))
  let { height } = viewport
  // On a page that scrolls as well, a taller viewport would blow up the sections that are sized by it.
  const isApp = (await measurePage(tab)).document.height < 1.5 * height
  for (let round = 0; isApp && round < MAX_ENLARGEMENTS && hidden.y > 0 && height < tallest; round++) {
    const taller = Math.min(height + hidden.y, tallest)
    await setViewport(tab, { ...viewport, height: taller }, emulation)
    await tab.wait(scrollAndRest, 0, RESIZE_MS)
    const left = await measure()
    if (left.y >= hidden.y) {
      await setViewport(tab, { ...viewport, height }, emulation)
      break
    }
    ;[height, hidden] = [taller, left]
  }
  if (height > viewport.height)
    notes.push(
      remark(
        'pane-enlarged',
        `The page scrolls inside a pane, so the viewport was made ${formatSize({ ...viewport, height })}.`,
      ),
    )
  if (hidden.x <= 0 && hidden.y <= 0) return true

  // A windowed list learns its true length only as it draws its rows.
  for (let round = 0; round < MAX_ENLARGEMENTS && (hidden.x > 0 || hidden.y > 0); round++) {
    const before = hidden
    await measure(true)
    await tab.wait(scrollAndRest, 0, RESIZE_MS)
    hidden = await measure()
    if (hidden.y === before.y) break
  }
  notes.push(
    hidden.x > 0 || hidden.y > 0
      ? warning('pane-partial', 'Part of a scrolling pane is still out of view. A scroll step reaches it.')
      : remark('pane-enlarged', 'A scrolling pane was stretched to show its content.'),
  )
  return true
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
