import { intersect, messageOf, type Region, type Size } from '@dsh-image/core-image'
import { brief } from '../text.ts'
import { reportAskers } from './askers.ts'
import type { WarmBrowser } from './browser.ts'
import { boxOf, findElement, partOf, setViewport, unfold } from './framing.ts'
import { createGate } from './gate.ts'
import { finishAnimations } from './in-page.ts'
import { navigate, notLoaded, settle } from './load.ts'
import { describePage, type PageReport } from './report.ts'
import type { Tab } from './tab.ts'
import { type Activity, watch } from './watch.ts'
import { withTab } from './with-tab.ts'

export interface PageRequest {
  url: string
  viewport: Size
  fullPage?: boolean
  selector?: string
  region?: Region
  allowHosts: readonly string[]
  browserPath: string
  /** The conversation that asks. */
  owner?: string
}

export interface PageShot {
  png: Uint8Array
  page: PageReport
  region?: Region
  notes: string[]
}

/** In milliseconds. */
export const PATIENCE = { answer: 20_000, settle: 8000, selector: 3000, whole: 50_000 }

export function capturePage(
  browser: WarmBrowser,
  request: PageRequest,
  signal: AbortSignal,
  patience = PATIENCE,
): Promise<PageShot> {
  const stuck = `The page did not respond within ${patience.whole / 1000} s. Look for an endless loop in it.`
  const limits = { browserPath: request.browserPath, owner: request.owner, deadlineMs: patience.whole, stuck, signal }
  return withTab(browser, limits, (tab) => shoot(tab, request, patience))
}

async function shoot(tab: Tab, request: PageRequest, patience: typeof PATIENCE): Promise<PageShot> {
  const { page, devtools } = tab
  const { viewport, selector, fullPage } = request
  const notes: string[] = []
  tab.proxy.gate = createGate(request.allowHosts)
  await reportAskers(tab, tab.proxy.gate)
  const activity = watch(tab)

  await setViewport(tab, viewport)
  await navigate(tab, activity, request.url, patience.answer)
  let unsettled = await settle(tab, activity, patience.settle)
  if (page.url().startsWith('chrome-error:')) throw notLoaded(tab, activity, 'it moved to an address that failed')

  const element = selector
    ? await findElement(tab, selector, patience.selector, notes).catch(async (error) => {
        throw new Error(`${messageOf(error)}\n${describePage((await measure(tab, activity)).report)}`)
      })
    : undefined
  if (fullPage && !element) await unfold(tab, viewport, notes)
  // Scrolling may start more loading. A page that never settled is not waited for twice.
  if (fullPage || element) unsettled ??= await settle(tab, activity, patience.settle)
  if (unsettled) notes.push(unsettled)
  await tab.run(finishAnimations)

  const { report, scroll } = await measure(tab, activity)
  const view = { ...scroll, ...viewport }
  const document = { x: 0, y: 0, width: report.width, height: report.height }
  const subject = element ? await boxOf(element, view, document, patience.selector) : fullPage ? document : view
  const part = partOf(subject, request.region, notes)
  const clip = { ...part, x: subject.x + part.x, y: subject.y + part.y }
  const inView = intersect(clip, view)
  const { data } = await devtools.send('Page.captureScreenshot', {
    clip: { ...clip, scale: 1 },
    captureBeyondViewport: inView?.width !== clip.width || inView.height !== clip.height,
    optimizeForSpeed: true,
  })
  return { png: Buffer.from(data, 'base64'), page: report, ...(request.region && { region: part }), notes }
}

async function measure({ page, devtools, run }: Tab, activity: Activity) {
  const [{ cssContentSize, cssLayoutViewport }, title] = await Promise.all([
    devtools.send('Page.getLayoutMetrics'),
    run(() => String(document.title)),
  ])
  const status = page.url().startsWith('http') && activity.navigation?.status
  const report: PageReport = {
    url: brief(page.url()),
    title: brief(title),
    ...(status && { status }),
    width: Math.ceil(cssContentSize.width),
    height: Math.ceil(cssContentSize.height),
    ...activity.problems(),
  }
  return { report, scroll: { x: cssLayoutViewport.pageX, y: cssLayoutViewport.pageY } }
}
