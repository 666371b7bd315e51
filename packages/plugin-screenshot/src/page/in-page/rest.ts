import type { Clock } from './clock.ts'

/** How long each thing is waited for, in milliseconds. */
export interface StillLimits {
  /** Fonts, timeouts and delayed animations. */
  timeoutsMs: number
  /** Timeouts, while the page shows that something is to come. */
  placeholdersMs: number
  /** A changing document or canvas. */
  movingMs: number
}

/** Resolves once fonts are in, timeouts have run, and the document and its canvases are still. False if they never were. */
export async function untilStill(clock: Clock, limits: StillLimits): Promise<boolean> {
  const { activity, quietMs, now, pause, frame, isInView } = clock
  if (!activity) return true
  const start = now()
  let movingEnd = start + limits.movingMs
  const hasTimeoutWithin = (ms: number) => [...activity.timeouts.values()].some(({ dueAt }) => dueAt < start + ms)
  const isBlank = (canvas: Element) => !activity.painted.has(canvas) && isInView(canvas)
  // Without any of these, a page cannot change by itself.
  const isLive = document.querySelector('script, iframe, [onload], [onerror], meta[http-equiv=refresh i]')
  const isStatic = () => !isLive && activity.changedAt === -Infinity
  const isStill = () => isStatic() || now() - activity.lastAt >= quietMs

  // Wrappers such as Ant Design's `ant-spin-container` keep their class once they hold the content.
  const isPlaceholder = (element: Element) =>
    element.localName !== 'canvas' && (element.ariaBusy === 'true' || !element.textContent.trim()) && isInView(element)

  function showsPlaceholder(): boolean {
    // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
    const text = document.body?.innerText ?? ''
    const markers = `[aria-busy=true], progress:indeterminate, [role=progressbar]:not([aria-valuenow]), [class*=spin i],
      [class*=skeleton i], [class*=loading i], [class*=loader i], [class*=chart i]:empty, [id*=chart i]:empty`
    return (
      /^\s*(loading|please wait|正在加载|.{0,4}(加载|载入)中).{0,30}$/im.test(text) ||
      (!text.trim() && !document.querySelector('img, svg, canvas, video, iframe')) ||
      [...document.querySelectorAll('canvas')].some(isBlank) ||
      [...document.querySelectorAll(markers)].some(isPlaceholder)
    )
  }

  function isWaiting(): boolean {
    clock.lookAtOffscreenCanvases()
    if (now() > start + limits.timeoutsMs) return false
    if (clock.isAboutToReveal() || [...activity.offscreen.keys()].some(isBlank)) activity.lastAt = now()
    return !isStill() || document.fonts.status === 'loading' || hasTimeoutWithin(limits.timeoutsMs)
  }

  async function untilQuiet(): Promise<void> {
    for (;;) {
      await pause(4)
      if (isStill() ? isWaiting() : now() < movingEnd) continue
      if (now() > start + limits.placeholdersMs || !hasTimeoutWithin(limits.placeholdersMs) || !showsPlaceholder())
        return
      await pause(quietMs)
      movingEnd = now() + limits.movingMs
    }
  }

  // A canvas that is first drawn on late still gets a second look.
  for (let round = 0; round < 2 || now() < movingEnd; round++) {
    const { paintedAt } = activity
    // An interval of up to half a second may be what draws on a canvas next.
    const gapMs = 2 * quietMs + Math.max(0, ...[...activity.periods.values()].filter((period) => period <= 500))
    await Promise.all([untilQuiet(), frame().then(frame), pause(paintedAt + gapMs - now())])
    await clock.untilTasksDone()
    clock.lookAtOffscreenCanvases()
    if (isStill() && paintedAt === activity.paintedAt) return true
  }
  return false
}

/** A frame of another site is drawn by its own process, which a screenshot does not wait for. */
export async function untilDrawn({ activity, frame }: Clock): Promise<true> {
  // A change takes a frame each to be laid out, rasterised and handed over.
  const framesToShow = 4
  for (let count = 0; activity && count < framesToShow; count++) await frame()
  return true
}

/** Lets what a last step brought up finish its entrance. That is short, so that a toast is still there. */
export async function untilShown({ activity, now, frame, isMoving }: Clock, wasHover: boolean): Promise<void> {
  // Radix opens a tooltip after 700 ms.
  const longestHoverDelayMs = 750
  const entranceMs = 300
  if (!activity) return
  const { timeouts, hoveredAt } = activity
  const end = hoveredAt + longestHoverDelayMs
  const opening = wasHover ? [...timeouts].filter(([, { setAt, dueAt }]) => setAt >= hoveredAt && dueAt < end) : []
  while (opening.some(([id]) => timeouts.has(id)) && now() < end + entranceMs) await frame()
  const entranceEnd = now() + entranceMs
  await frame()
  do await frame()
  while (isMoving() && now() < entranceEnd)
}

/** Scrolls, and waits up to `maxMs` for what the page does about it. */
export async function scrollAndRest(
  clock: Clock,
  top: number,
  maxMs: number,
): Promise<{ changed: boolean; rested: boolean }> {
  const { activity, now, frame, isMoving, isLooping } = clock
  // Scroll handlers are throttled by 100 to 300 ms, and reveals are delayed by up to a second.
  const longestThrottleMs = 400
  const longestDelayMs = Math.min(1200, maxMs)
  const start = now()
  const animations = new Set(document.getAnimations())
  const wasLooping = isLooping()
  scrollTo({ top, behavior: 'instant' })
  await frame()
  await frame()
  const soon = [...activity.timeouts].filter(
    ([, { setAt, dueAt }]) => dueAt < (setAt < start ? now() + longestThrottleMs : start + longestDelayMs),
  )
  const isDelayed = () =>
    soon.some(([id]) => activity.timeouts.has(id)) || clock.isAboutToReveal() || (!wasLooping && isLooping())
  while (now() < start + maxMs && (isMoving() || (now() < start + longestDelayMs && isDelayed()))) {
    await frame()
    clock.lookAtOffscreenCanvases()
  }
  const followsScroll = (each: Animation) => !animations.has(each) || each.timeline !== document.timeline
  return {
    changed: Math.max(activity.changedAt, activity.paintedAt) >= start || document.getAnimations().some(followsScroll),
    rested: !isMoving(),
  }
}
