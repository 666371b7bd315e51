// A page cannot see into frames of other origins, so what a capture does in the page, it also does in each frame.
import { setTimeout as sleep } from 'node:timers/promises'
import { hostKind } from '@dsh-image/core-protocols'
import type { Frame, Locator } from 'playwright-core'
import { waitScriptOf } from './in-page/clock.ts'
import { type Dom, scriptOf } from './in-page/dom.ts'
import { type StillLimits, untilStill } from './in-page/rest.ts'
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

/** Waits for the page, for its own frames, and for large ones of other sites. Tells whether all came to rest. */
export async function untilAllStill(tab: Tab, limits: StillLimits): Promise<boolean> {
  const longestMs = limits.placeholdersMs + limits.movingMs + FRAME_ANSWER_MS
  const inFrame = (frame: Frame) => {
    const leastArea = isOwn(frame) ? 0 : MAX_ADVERTISEMENT_AREA
    // Where a sandbox allows no scripts, nothing changes, and no timer of ours would run.
    const matters = `innerWidth * innerHeight > ${leastArea} && matchMedia('(scripting)').matches`
    return orNothing(frame.evaluate(`${matters} ? ${waitScriptOf(untilStill, limits)} : true`), longestMs)
  }
  const stills = await Promise.all([tab.wait(untilStill, limits), ...framesIn(tab).map(inFrame)])
  return !stills.includes(false)
}

/** The browser gives a frame of another site no pixel ratio but 1. */
export async function hasBlurredFrame(tab: Tab, scale: number): Promise<boolean> {
  const isBlurred = (frame: Frame) =>
    orNothing(frame.evaluate(() => devicePixelRatio === 1 && innerWidth * innerHeight > 1))
  return scale > 1 && (await Promise.all(framesIn(tab).map(isBlurred))).includes(true)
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
