// Scroll-and-stitch capture, for pages that draw only what is in view.
import { setTimeout as sleep } from 'node:timers/promises'
import { clipRegion, intersect, loadSharp, type Region } from '@dsh-image/core-image'
import { findElements } from './elements.ts'
import { measurePage } from './framing.ts'
import { scrollAndRest, untilStill } from './in-page/activity.ts'
import type { Collected } from './in-page/elements.ts'
import { clearBars, finishAnimations } from './in-page/layout.ts'
import { QUIET_MS } from './load.ts'
import type { Visit } from './visit.ts'

/** A picture of `area`, which is in CSS pixels of the document, with the elements that it shows. */
export interface Screen {
  area: Region
  png: Buffer
  found: Collected
}

export interface ScreenOptions {
  inspect?: string
  /** Something that fades away by itself is to be in the picture. */
  keepShown: boolean
}

/** How long one screen may take to come to rest. Scripted reveals last up to a second. */
const REST_MS = 1200
/** The same, on a page that never rests, or once a pass has used its time. */
const HURRIED_REST_MS = 100
/** For one pass over the page. Two of them fit in a capture's deadline. */
const PASS_MS = 12_000
const MAX_PROBES = 60

export async function takeScreen({ tab }: Visit, area: Region, options: ScreenOptions): Promise<Screen> {
  const [{ view, zoom }] = await Promise.all([measurePage(tab), tab.query(finishAnimations, options.keepShown)])
  const inView = intersect(area, view)
  const fits = inView && inView.width > area.width - 1 && inView.height > area.height - 1
  const isWholeView = fits && area.width >= view.width && area.height >= view.height
  const [{ data }, found] = await Promise.all([
    tab.devtools.send('Page.captureScreenshot', {
      ...(!isWholeView && { clip: { ...area, scale: zoom }, captureBeyondViewport: !fits }),
      optimizeForSpeed: true,
    }),
    findElements(tab, area, options.inspect),
  ])
  return { area, png: Buffer.from(data, 'base64'), found }
}

/** Scrolls screen by screen, and waits for what each starts. */
export function createScroller({ tab, activity }: Visit, isRestless: boolean) {
  const end = performance.now() + PASS_MS
  const stale = new Set(activity.pending)
  const isLoading = () => [...activity.pending].some((request) => !stale.has(request))
  const isLate = () => performance.now() > end
  return {
    isLate,
    /** Tells whether the page changed. */
    async scrollTo(top: number): Promise<boolean> {
      const restMs = isRestless || isLate() ? HURRIED_REST_MS : REST_MS
      const changed = await tab.run(scrollAndRest, top, QUIET_MS, restMs)
      if (!isLoading()) return changed
      for (const until = performance.now() + restMs; isLoading() && performance.now() < until; ) await sleep(4)
      await tab.run(untilStill, QUIET_MS, HURRIED_REST_MS, HURRIED_REST_MS)
      return true
    },
  }
}

/** Scrolls through `area` and back to the top, so that what loads on scrolling is there. Tells whether the page reacts. */
export async function scrollThrough(visit: Visit, area: Region, isRestless: boolean): Promise<boolean> {
  const { view } = await measurePage(visit.tab)
  const scroller = createScroller(visit, isRestless)
  const screens = Math.ceil(area.height / view.height)
  let reacts = false
  for (let index = 0; index < Math.min(screens, MAX_PROBES) && !scroller.isLate(); index++)
    reacts = (await scroller.scrollTo(area.y + index * view.height)) || reacts
  return (await scroller.scrollTo(0)) || reacts
}

/** Takes `area` in bands. Each is the middle half of a screen, since pages reveal a part only once it is well in view. */
export async function takeBands(
  visit: Visit,
  area: Region,
  options: ScreenOptions & { isRestless: boolean },
  notes: string[],
): Promise<Screen[]> {
  const before = await measurePage(visit.tab)
  // With a multiple of 8, a band is whole pixels at the usual scales, such as 2.625.
  const margin = Math.max(1, Math.floor(before.view.height / 32)) * 8
  const step = 2 * margin
  const scroller = createScroller(visit, options.isRestless)
  const bands: Screen[] = []
  for (let y = area.y; y < area.y + area.height; y += step) {
    if (scroller.isLate()) {
      // The rest is taken in one piece.
      notes.push(`The page was slow to scroll. Below ${y} CSS px, what shows only while it is in view may be missing.`)
      bands.push(await takeScreen(visit, { ...area, y, height: area.y + area.height - y }, options))
      break
    }
    await scroller.scrollTo(y - margin)
    await visit.tab.query(clearBars, true)
    // One more row leaves no gap where a band ends inside a pixel.
    bands.push(await takeScreen(visit, { ...area, y, height: Math.min(step + 1, area.y + area.height - y) }, options))
  }
  const { height } = (await measurePage(visit.tab)).document
  if (height !== before.document.height)
    notes.push(`The page's height went from ${before.document.height} to ${height} CSS px while it was captured.`)
  return bands
}

/** One PNG of screens that lie under each other, cut to `crop`, which is in pixels from the first one's corner. */
export async function joinScreens(screens: Screen[], scale: number, crop?: Region): Promise<Buffer> {
  const sizeOf = (png: Buffer) => ({ width: png.readUInt32BE(16), height: png.readUInt32BE(20) })
  const [first] = screens as [Screen]
  const layers = screens.map(({ png, area }) => ({
    input: png,
    left: 0,
    top: Math.round((area.y - first.area.y) * scale),
  }))
  const size = {
    width: Math.max(...layers.map(({ input }) => sizeOf(input).width)),
    height: Math.max(...layers.map(({ input, top }) => top + sizeOf(input).height)),
  }
  let png = first.png
  if (screens.length > 1) {
    const canvas = (await loadSharp())({ create: { ...size, channels: 3, background: '#fff' } })
    png = await canvas.composite(layers).png({ compressionLevel: 2 }).toBuffer()
  }
  const { x: left, y: top, width, height } = clipRegion(crop, size)
  if (width === size.width && height === size.height) return png
  return (await loadSharp())(png).extract({ left, top, width, height }).png({ compressionLevel: 2 }).toBuffer()
}
