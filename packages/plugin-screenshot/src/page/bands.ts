// Scroll-and-stitch capture, for pages that draw only what is in view.
import { setTimeout as sleep } from 'node:timers/promises'
import { type Note, type Region, warning } from '@dsh-image/core-image'
import { framesShowing, untilFramesStill } from './frames.ts'
import { measurePage } from './framing.ts'
import { clearBars, finishAnimations, mayFollowScrolling, revealedSpans } from './in-page/layout.ts'
import { foldWindowedPanes, slidePanes } from './in-page/panes.ts'
import { scrollAndRest, untilStill } from './in-page/rest.ts'
import { HURRIED, PATIENT, STILL_CHANGING } from './load.ts'
import { type Screen, type ScreenOptions, takeScreen } from './screens.ts'
import type { Visit } from './visit.ts'

/** How long one screen may take to come to rest. A chart that starts when it is seen animates for up to 2 s. */
const REST_MS = 2500
/** The same, on a pass that takes no picture, or on a page that never comes to rest. */
const HURRIED_REST_MS = 100
// Both passes over the page fit in a capture's deadline, beside its loading.
const FIRST_PASS_MS = 10_000
const SECOND_PASS_MS = 25_000
/** Screens that the first pass scrolls through. */
const MAX_PROBES = 60
/** How often a feed may grow when its end is reached. An endless one has to be left somewhere. */
const MAX_GROWTHS = 5
/** A last section that waits to slide in lengthens its page by up to this, in CSS pixels. */
const MAX_SLIDE = 200

/** Scrolls, and waits for what that starts. Requests that were open before are not waited for. */
function createScroller({ tab, activity }: Visit) {
  const stale = new Set(activity.pending)
  const isLoading = () => [...activity.pending].some((request) => !stale.has(request))
  return async (top: number, restMs: number) => {
    const outcome = await tab.wait(scrollAndRest, top, restMs)
    if (!isLoading()) return outcome
    for (const until = performance.now() + restMs; isLoading() && performance.now() < until; ) await sleep(4)
    await tab.wait(untilStill, HURRIED)
    return { ...outcome, changed: true }
  }
}

/** Scrolls through the subject and back to the top, so that what loads on scrolling is there. Tells whether the page reacts. */
export async function scrollThrough(visit: Visit, subjectOf: () => Promise<Region>, neverSettles: boolean) {
  const { tab } = visit
  if (!(await tab.query(mayFollowScrolling))) {
    await tab.run(() => scrollTo({ top: 0, behavior: 'instant' }))
    return false
  }
  const end = performance.now() + FIRST_PASS_MS
  const scroll = createScroller(visit)
  let [subject, { view }] = await Promise.all([subjectOf(), measurePage(tab)])
  let reacts = false
  let growths = 0
  for (let top = subject.y, probes = 0; probes < MAX_PROBES && performance.now() < end; probes++) {
    const bottom = subject.y + subject.height
    const isLast = top + view.height >= bottom
    // A page that reacts is gone through again, so here only its end is waited for, where a feed grows.
    const restMs: number = neverSettles || (reacts && !isLast) ? HURRIED_REST_MS : REST_MS
    reacts = (await scroll(top, restMs)).changed || reacts
    if (isLast) {
      subject = await subjectOf()
      if (subject.y + subject.height <= bottom || ++growths > MAX_GROWTHS) break
    }
    top = Math.min(top + view.height, bottom)
  }
  return (await scroll(0, neverSettles ? HURRIED_REST_MS : REST_MS)).changed || reacts
}

/**
 * Where the band from `top` ends. Pages reveal a part only once it is well in view, so a band is half a screen, and
 * is taken in the middle of it. It is made shorter, or up to a whole screen, to hold such a part in one piece.
 */
export function bandEnd(top: number, screen: number, spans: [top: number, bottom: number][]): number {
  const usual = top + Math.ceil(screen / 2)
  const crossing = spans.filter(([from, to]) => from < usual && to > usual)
  const starts = crossing.map(([from]) => from).filter((from) => from > top + screen / 16)
  const ends = crossing.map(([, to]) => to).filter((to) => to <= top + screen)
  return starts.length > 0 ? Math.min(...starts) : Math.max(usual, ...ends)
}

/**
 * Takes `area` in bands if the page `reacts` to scrolling or one of its panes does. Otherwise only its frames need
 * bands, since the browser leaves a frame of another origin blank while it is out of view.
 */
export async function takeBands(
  visit: Visit,
  area: Region,
  options: ScreenOptions & { reacts: boolean; neverSettles: boolean },
  notes: Note[],
): Promise<Screen[]> {
  const { tab } = visit
  const paneHeights = await tab.query(foldWindowedPanes)
  const [{ view, document }, frames] = await Promise.all([measurePage(tab), framesShowing(tab, area)])
  const isOutOfView = area.y < view.y - 1 || area.y + area.height > view.y + view.height + 1
  const banded = options.reacts || paneHeights.length > 0 ? [area] : isOutOfView ? frames.map(({ box }) => box) : []
  if (banded.length === 0) return [await takeScreen(visit, area, options)]

  const end = performance.now() + SECOND_PASS_MS
  const scroll = createScroller(visit)
  const spans = await tab.query(revealedSpans)
  const screen = Math.floor(Math.min(view.height, ...paneHeights))
  const bands: Screen[] = []
  let { neverSettles } = options
  let bottom = area.y + area.height
  let { height } = document
  for (let y = area.y; y < bottom; ) {
    if (performance.now() > end) {
      notes.push(
        warning(
          'slow-to-scroll',
          `The page was slow to scroll. Below ${y} CSS px, what shows only while it is in view may be missing. Use region for that part.`,
        ),
      )
      bands.push(await takeScreen(visit, { ...area, y, height: bottom - y }, options))
      break
    }
    // What lies between frames is taken in one piece.
    const below = banded.filter((box) => box.y + box.height > y)
    const plainEnd = Math.min(bottom, ...below.map((box) => Math.floor(box.y)))
    if (plainEnd > y + screen / 2) {
      bands.push(await takeScreen(visit, { ...area, y, height: Math.min(plainEnd + 1, bottom) - y }, options))
      y = plainEnd
      continue
    }
    const next = Math.min(bottom, bandEnd(y, screen, spans))
    const middle = (y + next) / 2
    if (paneHeights.length > 0) await tab.query(slidePanes, middle)
    const page = await scroll(Math.floor(middle - view.height / 2), neverSettles ? HURRIED_REST_MS : REST_MS)
    const rested = (await untilFramesStill(tab, neverSettles ? HURRIED : PATIENT)) && page.rested
    if (!rested && !neverSettles) notes.push(STILL_CHANGING)
    neverSettles ||= !rested
    await tab.query(finishAnimations, options.keepShown)
    await tab.query(clearBars, true)
    height = (await measurePage(tab)).document.height
    bottom = Math.min(area.y + area.height, Math.max(height, y + 1))
    // One more row leaves no gap where a band ends inside a pixel.
    bands.push(await takeScreen(visit, { ...area, y, height: Math.min(next + 1 - y, screen, bottom - y) }, options))
    y = next
  }
  if (height > document.height || height < document.height - MAX_SLIDE)
    notes.push(
      warning(
        'height-changed',
        `The page's height went from ${document.height} to ${height} CSS px while it was captured.`,
      ),
    )
  return bands
}
