// The functions in this folder are sent to the page as text, so they use nothing from outside themselves.

export interface PageActivity {
  /** The due times of pending timeouts: a page that shows "Loading…" is often waiting for nothing else. */
  due: Map<number, number>
  /** The periods of running intervals, in milliseconds. */
  periods: Map<number, number>
  /** When the document last changed, a resource arrived, or there was input. */
  lastAt: number
  /** When a canvas was last drawn on. */
  paintedAt: number
  /** Counts changes to the document and its canvases. */
  changes: number
  observer: MutationObserver
  /** Shadow roots by their hosts, closed ones too. */
  roots: WeakMap<Element, ShadowRoot>
  /** Each takes back one change that was made for a capture. */
  undo: (() => void)[]
}

/** Runs before the page's own scripts. */
export function trackPageActivity(): void {
  const key = Symbol.for('dsh-image.activity')
  const now = performance.now.bind(performance)
  const markActive = () => Object.assign(activity, { lastAt: now() })
  const observer = new MutationObserver(() => markActive().changes++)
  const activity: PageActivity = {
    due: new Map(),
    periods: new Map(),
    lastAt: 0,
    paintedAt: -Infinity,
    changes: 0,
    observer,
    roots: new WeakMap(),
    undo: [],
  }
  const observe = (root: Node) =>
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true })
  const { setTimeout: set, setInterval: repeat, clearTimeout: clear } = window
  function cancel(id: number): void {
    activity.due.delete(id)
    activity.periods.delete(id)
    clear(id)
  }
  Object.defineProperty(window, key, { value: activity })
  Object.assign(window, {
    setTimeout(handler: TimerHandler, delay?: number, ...args: unknown[]) {
      const id = set(handler, delay, ...args)
      activity.due.set(id, now() + (Number(delay) || 0))
      set(() => activity.due.delete(id), delay)
      return id
    },
    setInterval(handler: TimerHandler, period?: number, ...args: unknown[]) {
      const id = repeat(handler, period, ...args)
      activity.periods.set(id, Number(period) || 0)
      return id
    },
    clearTimeout: cancel,
    clearInterval: cancel,
  })

  const { attachShadow } = Element.prototype
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options)
    activity.roots.set(this, root)
    observe(root)
    return root
  }

  // A chart in a same-origin frame keeps the page around it busy too.
  const outer = window.frameElement?.ownerDocument.defaultView
  const outerActivity: PageActivity | undefined = outer && Reflect.get(outer, key)
  const drawing = /^(clear|clearRect|fill|fillRect|stroke|drawImage|putImageData|drawArrays|drawElements)$/
  for (const kind of [CanvasRenderingContext2D, window.WebGLRenderingContext, window.WebGL2RenderingContext]) {
    for (const name of Object.keys(kind?.prototype ?? {}).filter((each) => drawing.test(each))) {
      const draw = Reflect.get(kind.prototype, name)
      Reflect.set(kind.prototype, name, function (this: unknown, ...args: unknown[]) {
        activity.paintedAt = now()
        activity.changes++
        if (outer && outerActivity) outerActivity.paintedAt = outer.performance.now()
        return draw.apply(this, args)
      })
    }
  }

  new PerformanceObserver(markActive).observe({ type: 'resource' })
  for (const type of ['scroll', 'resize', 'click', 'keydown', 'input']) addEventListener(type, markActive, true)
  addEventListener('DOMContentLoaded', () => {
    markActive()
    observe(document)
  })
}

/**
 * Resolves once fonts are in, short timeouts have run, and the document and its canvases are still. False if they
 * never were. Timeouts get `maxMs`, and an animation `maxMovingMs`.
 */
export async function untilStill(quietMs: number, maxMs: number, maxMovingMs: number): Promise<boolean> {
  const activity: PageActivity | undefined = Reflect.get(window, Symbol.for('dsh-image.activity'))
  if (!activity) return true
  const start = performance.now()
  const end = start + maxMs
  // Frames stop while a style sheet is awaited, and our own timeouts would be tracked.
  const pause = (ms: number) => new Promise((resolve) => AbortSignal.timeout(ms).addEventListener('abort', resolve))
  const isStill = () => performance.now() - activity.lastAt >= quietMs
  const isWaiting = () => document.fonts.status === 'loading' || [...activity.due.values()].some((time) => time < end)
  do await pause(4)
  while (isStill() ? performance.now() < end && isWaiting() : performance.now() < start + maxMovingMs)

  // On a busy machine frames are far apart, so time alone does not show that the drawing has ended.
  const frame = () => Promise.race([new Promise(requestAnimationFrame), pause(500)])
  for (let seen = -Infinity; seen !== activity.paintedAt; ) {
    if (performance.now() > start + maxMovingMs && seen > -Infinity) return false
    seen = activity.paintedAt
    // An interval of up to half a second may be what draws the next frame.
    const gapMs = 2 * quietMs + Math.max(0, ...[...activity.periods.values()].filter((period) => period <= 500))
    await Promise.all([frame().then(frame), pause(Math.max(0, Math.ceil(seen + gapMs - performance.now())))])
  }
  return isStill()
}

/** Scrolls, and waits up to `maxMs` for what the page does about it. Tells whether it did anything. */
export async function scrollAndRest(top: number, quietMs: number, maxMs: number): Promise<boolean> {
  // Scroll handlers are throttled by 100 to 300 ms.
  const longestThrottleMs = 400
  const activity: PageActivity = Reflect.get(window, Symbol.for('dsh-image.activity'))
  const frame = () => new Promise(requestAnimationFrame)
  const before = activity.changes
  const [timeouts, animations] = [new Set(activity.due.keys()), new Set(document.getAnimations())]
  const end = performance.now() + maxMs
  scrollTo({ top, behavior: 'instant' })
  await frame()
  await frame()
  const soon = [...activity.due].filter(
    ([id, time]) => time < (timeouts.has(id) ? performance.now() + longestThrottleMs : end),
  )
  while (performance.now() < end && soon.some(([id]) => activity.due.has(id))) await frame()
  const isMoving = () => performance.now() - Math.max(activity.lastAt, activity.paintedAt) < quietMs
  while (performance.now() < end && activity.changes !== before && isMoving()) await frame()
  const followsScroll = (each: Animation) => !animations.has(each) || each.timeline !== document.timeline
  return activity.changes !== before || document.getAnimations().some(followsScroll)
}
