// These functions are sent to the page as text, so they use nothing from outside themselves.

interface PageActivity {
  /** The due times of pending timeouts: a page that shows "Loading…" is often waiting for nothing else. */
  due: Map<number, number>
  /** When the document last changed, or a resource arrived. */
  lastAt: number
}

/** Runs before the page's own scripts. */
export function trackPageActivity(): void {
  const activity: PageActivity = { due: new Map(), lastAt: 0 }
  const markActive = () => Object.assign(activity, { lastAt: performance.now() })
  const { setTimeout: set, clearTimeout: clear } = window
  Object.defineProperty(window, Symbol.for('dsh-image.activity'), { value: activity })
  Object.assign(window, {
    setTimeout(handler: TimerHandler, delay?: number, ...args: unknown[]) {
      const id = set(handler, delay, ...args)
      activity.due.set(id, performance.now() + (Number(delay) || 0))
      set(() => activity.due.delete(id), delay)
      return id
    },
    clearTimeout(id: number) {
      activity.due.delete(id)
      clear(id)
    },
  })
  new PerformanceObserver(markActive).observe({ type: 'resource' })
  addEventListener('scroll', markActive, true)
  addEventListener('DOMContentLoaded', () => {
    markActive()
    new MutationObserver(markActive).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    })
  })
}

/** Resolves once fonts are in, short timeouts have run and the document is still. False if it never was. */
export async function untilStill(quietMs: number, maxMs: number): Promise<boolean> {
  const activity: PageActivity = Reflect.get(window, Symbol.for('dsh-image.activity')) ?? { due: new Map(), lastAt: 0 }
  const end = performance.now() + maxMs
  const isStill = () => performance.now() - activity.lastAt >= quietMs
  const isWaiting = () => document.fonts.status === 'loading' || [...activity.due.values()].some((time) => time < end)
  // Frames stop while a style sheet is awaited, and our own timeouts would be tracked.
  do await new Promise((resolve) => AbortSignal.timeout(4).addEventListener('abort', resolve))
  while (performance.now() < end && (!isStill() || isWaiting()))
  return isStill()
}

/** Scrolls through the page and back, so that what loads or appears on scrolling is there. */
export async function scrollThrough(): Promise<void> {
  const maxSteps = 60
  const frame = () => new Promise(requestAnimationFrame)
  const { scrollHeight } = document.scrollingElement ?? document.documentElement
  for (const element of Array.from(document.querySelectorAll<HTMLElement>('body *'))) {
    if (element.getAttribute('loading') === 'lazy') element.setAttribute('loading', 'eager')
    // Such an element is drawn only while it is near the viewport.
    if (getComputedStyle(element).contentVisibility === 'auto') element.style.contentVisibility = 'visible'
  }
  if (scrollHeight <= innerHeight) return
  for (let step = 0; step < maxSteps && step * innerHeight < scrollHeight; step++) {
    scrollTo({ top: step * innerHeight, behavior: 'instant' })
    await frame()
  }
  await frame()
  scrollTo({ top: 0, behavior: 'instant' })
}

/** Many apps fill the viewport and scroll inside a pane. This is how much of the main pane is out of view. */
export function hiddenInPane(): number {
  if ((document.scrollingElement?.scrollHeight ?? 0) > innerHeight) return 0
  return Array.from(document.querySelectorAll('body, body *'))
    .filter((pane) => pane.clientHeight > innerHeight * 0.6 && pane.clientWidth > innerWidth * 0.4)
    .filter((pane) => /auto|scroll/.test(getComputedStyle(pane).overflowY))
    .reduce((most, pane) => Math.max(most, pane.scrollHeight - pane.clientHeight), 0)
}

/** Moves fades and slides to their end. Endless animations have none. */
export function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    const endTime = animation.effect?.getComputedTiming().endTime
    if (Number.isFinite(endTime) && animation.playState === 'running' && animation.playbackRate) animation.finish()
  }
}
