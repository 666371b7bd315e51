// A page cannot see into frames of other origins, so what a capture does in the page, it also does in each frame.
import { setTimeout as sleep } from 'node:timers/promises'
import { areaOf, intersect, type Region } from '@dsh-image/core-image'
import { hostKind } from '@dsh-image/core-protocols'
import type { Frame, Locator } from 'playwright-core'
import { measurePage } from './framing.ts'
import { waitScriptOf } from './in-page/clock.ts'
import { type Dom, scriptOf } from './in-page/dom.ts'
import { type StillLimits, untilDrawn, untilStill } from './in-page/rest.ts'
import type { Tab } from './tab.ts'

/** A frame that is still loading does not answer. */
export const FRAME_ANSWER_MS = 1000
/** In CSS pixels. The largest usual advertisement is 970×250, and many never come to rest. */
const MAX_ADVERTISEMENT_AREA = 250_000

/** Undefined for a document from this machine. One with no address of its own belongs to the frame around it. */
export function remoteSiteOf(frame: Frame | null): string | undefined {
  if (!frame) return undefined
  const url = URL.parse(URL.parse(frame.url())?.origin ?? '')
  if (!url) return remoteSiteOf(frame.parentFrame())
  return hostKind(url) === 'loopback' ? undefined : url.origin
}

/** A lazy frame has no address until it loads. */
const hasDocument = (frame: Frame) => frame.url() !== ''
const framesIn = ({ page }: Tab) => page.frames().filter((frame) => frame.parentFrame() && hasDocument(frame))

const isOwn = (frame: Frame) =>
  frame.url() !== 'about:blank' && remoteSiteOf(frame) === remoteSiteOf(frame.page().mainFrame())

/** A frame may be removed meanwhile, or never answer. */
const orNothing = <T>(answer: Promise<T>, ms = FRAME_ANSWER_MS) =>
  Promise.race([answer.catch(() => undefined), sleep(ms, undefined, { ref: false })])

/** Like `tab.query`, in the page and in all its frames. */
export async function queryAll<A extends unknown[]>(tab: Tab, inPage: (dom: Dom, ...args: A) => void, ...args: A) {
  const script = scriptOf(inPage, ...args)
  await Promise.all([tab.query(inPage, ...args), ...framesIn(tab).map((frame) => orNothing(frame.evaluate(script)))])
}

/** The visible matches in the page's own frames. An advertisement's buttons are never meant. */
export async function matchesInFrames(tab: Tab, selector: string): Promise<Locator[]> {
  const frames = framesIn(tab).filter(isOwn)
  const found = frames.map((frame) => orNothing(frame.locator(selector).filter({ visible: true }).all()))
  return (await Promise.all(found)).flatMap((matches) => matches ?? [])
}

/** The frames that show in `area` of the document, or else in the viewport, each with its box in the document. */
export async function framesShowing(tab: Tab, area?: Region): Promise<{ frame: Frame; box: Region }[]> {
  const frames = framesIn(tab)
  if (frames.length === 0) return []
  const boxIn = async (frame: Frame) => (await frame.frameElement()).boundingBox()
  const [{ view }, ...boxes] = await Promise.all([measurePage(tab), ...frames.map((frame) => orNothing(boxIn(frame)))])
  return frames.flatMap((frame, index) => {
    const inView = boxes[index]
    const box = inView && { ...inView, x: inView.x + view.x, y: inView.y + view.y }
    // Trackers are one pixel large.
    return box && areaOf(box) > 1 && intersect(box, area ?? view) ? { frame, box } : []
  })
}

/**
 * Waits for the frames in view, since the browser does not draw the others. Tells whether they came to rest.
 * Without `limits`, and for advertisements, it waits only until they are drawn.
 */
export async function untilFramesStill(tab: Tab, limits?: StillLimits): Promise<boolean> {
  const longestMs = FRAME_ANSWER_MS + (limits ? limits.placeholdersMs + limits.movingMs : 0)
  const stills = (await framesShowing(tab)).map(({ frame, box }) => {
    const matters = limits && (isOwn(frame) || areaOf(box) > MAX_ADVERTISEMENT_AREA)
    // This fails if the frame has been removed, or has moved on.
    const isStill = frame
      .evaluate(matters ? waitScriptOf(untilStill, limits) : waitScriptOf(untilDrawn))
      .catch(() => true)
    return orNothing(isStill, longestMs)
  })
  return (await Promise.all(stills)).every(Boolean)
}

/** The browser gives a frame of another site no pixel ratio but 1. */
export async function hasBlurredFrame(tab: Tab, area: Region, scale: number): Promise<boolean> {
  const frames = scale > 1 ? await framesShowing(tab, area) : []
  const ratios = await Promise.all(frames.map(({ frame }) => orNothing(frame.evaluate('devicePixelRatio'))))
  return ratios.includes(1)
}

/** Runs `inFrame` in each frame, the innermost first, and leaves its result on the frame's element under `key`. */
export async function noteOnFrames<A extends unknown[]>(
  parent: Frame,
  key: string,
  inFrame: (dom: Dom, ...args: A) => unknown,
  ...args: A
): Promise<void> {
  const note = async (frame: Frame) => {
    await noteOnFrames(frame, key, inFrame, ...args)
    const [element, value] = await Promise.all([frame.frameElement(), frame.evaluate(scriptOf(inFrame, ...args))])
    await element.evaluate((node, noted) => Reflect.set(node, Symbol.for(noted.key), noted.value), { key, value })
  }
  const frames = parent.childFrames().filter(hasDocument)
  await Promise.all(frames.map((frame) => orNothing(note(frame))))
}
