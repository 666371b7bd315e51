import { clipRegion, type Note, type Region, remark, warning } from '@dsh-image/core-image'
import type { Locator } from 'playwright-core'
import { firstOf } from '../text.ts'
import { scrollThrough, takeBands } from './bands.ts'
import { mergeElements } from './elements.ts'
import { hasBlurredFrame, noteOnFrames, queryAll } from './frames.ts'
import { boxOf, findElement, measurePage, partOf } from './framing.ts'
import type { Collected } from './in-page/elements.ts'
import { clearBars, drawEagerly, finishAnimations, rememberPanes } from './in-page/layout.ts'
import { nudgePanes, partlyShownPanes } from './in-page/panes.ts'
import type { Timeouts } from './limits.ts'
import { settle } from './load.ts'
import { joinScreens, type ScreenOptions, takeScreen } from './screens.ts'
import { unfold } from './unfold.ts'
import type { Visit } from './visit.ts'

export interface Framing extends ScreenOptions {
  fullPage?: boolean
  selector?: string
  /** In pixels of the image. */
  region?: Region
  /** Scrolling would move the page from under the pointer. */
  isHovering: boolean
  /** The note on a page that has not come to rest. */
  unsettled?: Note
}

export interface Photograph {
  png: Buffer
  scale: number
  region?: Region
  found: Collected
  /** What the picture leaves out. These quote the page. */
  findings: string[]
}

const MAX_NAMED_PANES = 3

/** Takes the viewport, the whole page or one element, as the page is now. */
export async function photograph(
  visit: Visit,
  framing: Framing,
  timeouts: Timeouts,
  notes: Note[],
): Promise<Photograph> {
  const { tab } = visit
  const { selector, fullPage, region } = framing
  const isWhole = Boolean(selector || fullPage)
  if (isWhole) await queryAll(tab, rememberPanes)
  const element = selector ? await findElement(tab, selector, timeouts.selector, notes) : undefined
  const subjectOf = async () =>
    element ? boxOf(tab, element, timeouts.selector) : (await measurePage(tab))[fullPage ? 'document' : 'view']
  const { reacts = false, unsettled = framing.unsettled } = isWhole
    ? await prepare(visit, framing, { element, subjectOf }, timeouts, notes)
    : {}
  if (unsettled) notes.push(unsettled)

  const [subject, { zoom }] = await Promise.all([subjectOf(), measurePage(tab)])
  const scale = visit.emulation.scale * zoom
  const size = { width: Math.round(subject.width * scale), height: Math.round(subject.height * scale) }
  const part = partOf(size, region, notes)
  // The browser takes whole CSS pixels, so the exact region is cut out afterwards.
  const around = clipRegion(
    { x: part.x / scale, y: part.y / scale, width: part.width / scale, height: part.height / scale },
    subject,
  )
  const area = { ...around, x: subject.x + around.x, y: subject.y + around.y }
  const screens =
    isWhole && !framing.isHovering
      ? await takeBands(visit, area, { ...framing, reacts, neverSettles: Boolean(unsettled) }, notes)
      : [await takeScreen(visit, area, framing)]
  const crop = { ...part, x: part.x - Math.round(around.x * scale), y: part.y - Math.round(around.y * scale) }
  const isCut = part.width < size.width || part.height < size.height
  const origin = { x: subject.x + part.x / scale, y: subject.y + part.y / scale }

  const { height } = visit.emulation.viewport
  if (isWhole) await noteOnFrames(tab.page.mainFrame(), 'dsh-image.panes', partlyShownPanes, height)
  const panes = isWhole ? await tab.query(partlyShownPanes, height) : []
  if (panes.length > 0)
    notes.push(
      warning(
        'pane-partial',
        'Some panes show only part of their content. Reach the rest with a scroll step, or pass the pane as selector with full_page. For one in a frame, capture the address of that frame.',
      ),
    )
  if (await hasBlurredFrame(tab, area, visit.emulation.scale))
    notes.push(
      remark(
        'frame-blurred',
        'A frame from another site is drawn at scale 1 and enlarged, so it looks less sharp than it is.',
      ),
    )
  return {
    png: await joinScreens(screens, scale, isCut ? crop : undefined),
    scale: Math.round(scale * 1000) / 1000,
    ...(region && { region: part }),
    found: mergeElements(
      screens.map(({ found }) => found),
      origin,
      scale,
      visit.clean,
    ),
    findings: firstOf(panes, MAX_NAMED_PANES),
  }
}

/** Gets all of the subject drawn and uncovered. `reacts`: it looks different as it is scrolled, so one picture would not do. */
async function prepare(
  visit: Visit,
  { fullPage = false, isHovering, keepShown, unsettled }: Framing,
  { element, subjectOf }: { element?: Locator; subjectOf(): Promise<Region> },
  timeouts: Timeouts,
  notes: Note[],
): Promise<{ reacts?: boolean; unsettled?: Note }> {
  const { tab, activity } = visit
  await queryAll(tab, drawEagerly)
  // A toast that is still sliding in would seem to be cut off.
  if (element) await tab.query(finishAnimations, keepShown)
  const unfolded = await unfold(visit, fullPage, notes)
  if (unfolded) await queryAll(tab, nudgePanes)
  const scrolled = !isHovering && (await element?.evaluate(bringIntoView))
  const [subject, { view }] = await Promise.all([subjectOf(), measurePage(tab)])
  const isTall = subject.height > view.height + 1
  if (isTall && isHovering)
    notes.push(
      warning(
        'hover-not-scrolled',
        'To keep the hover, the page was not scrolled. What appears on scrolling may be missing.',
      ),
    )

  const scrollsThrough = isTall && !isHovering
  const reacts = scrollsThrough && (await scrollThrough(visit, subjectOf, Boolean(unsettled)))
  // All that may start more loading. A page that never settled is not waited for twice, and a toast does not wait.
  if (!keepShown || unfolded || scrolled || reacts) unsettled ??= await settle(tab, activity, timeouts.settle)
  // The subject is measured next, and may still be sliding into place.
  await tab.query(finishAnimations, keepShown)
  await tab.query(clearBars, scrollsThrough)
  return { reacts, unsettled }
}

/** Runs in the page. Tells whether the element moved. */
function bringIntoView(element: Element): boolean {
  const { x, y } = element.getBoundingClientRect()
  element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' })
  const after = element.getBoundingClientRect()
  return after.x !== x || after.y !== y
}
