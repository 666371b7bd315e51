// The functions in this folder are sent to the page as text, so they use nothing from outside themselves.

/** What a page is doing. Times are those of `performance.now()`. */
export interface PageActivity {
  /** Pending timeouts: a page that shows "Loading…" is often waiting for nothing else. */
  timeouts: Map<number, { setAt: number; dueAt: number }>
  /** The periods of running intervals, in milliseconds. */
  periods: Map<number, number>
  /** When the document last changed, a resource arrived, or there was input. */
  lastAt: number
  changedAt: number
  paintedAt: number
  /** When a script last asked for an animation frame. */
  framedAt: number
  hoveredAt: number
  /** The browser's own `requestAnimationFrame`, which is not tracked. */
  requestFrame(callback: FrameRequestCallback): number
  observer: MutationObserver
  /** Shadow roots by their hosts, closed ones too. */
  roots: WeakMap<Element, ShadowRoot>
  painted: WeakSet<object>
  /** Canvases that a worker may draw on, with a digest of what each last showed. */
  offscreen: Map<HTMLCanvasElement, number>
  /** Elements that a script has restyled, or watches for coming into view. */
  scripted: WeakSet<Node>
  watchesIntersections: boolean
  scrollListeners: WeakSet<EventTarget>
  /** During a capture: each pane's own height, and how far it slides if its rows are joined. */
  panes: Map<Element, { height: number; slide?: number }>
  /** Each takes back one change that was made for a capture. */
  undo: (() => void)[]
}

/** Runs before the page's own scripts. It skips frames that forbid scripts, where each listener would log an error. */
export const TRACKING_SCRIPT = `if (matchMedia('(scripting)').matches) {
  const activity = (${trackDocument})();
  for (const track of [${[trackTimers, trackCanvases, trackScrollWatchers]}]) track(activity)
}`

function trackDocument(): PageActivity {
  const now = performance.now.bind(performance)
  const observer = new MutationObserver((records) => {
    activity.lastAt = activity.changedAt = now()
    for (const { type, target } of records) if (type === 'attributes') activity.scripted.add(target)
  })
  const activity: PageActivity = {
    timeouts: new Map(),
    periods: new Map(),
    lastAt: 0,
    changedAt: -Infinity,
    paintedAt: -Infinity,
    framedAt: -Infinity,
    hoveredAt: Infinity,
    requestFrame: requestAnimationFrame.bind(window),
    observer,
    roots: new WeakMap(),
    painted: new WeakSet(),
    offscreen: new Map(),
    scripted: new WeakSet(),
    watchesIntersections: false,
    scrollListeners: new WeakSet(),
    panes: new Map(),
    undo: [],
  }
  Object.defineProperty(window, Symbol.for('dsh-image.activity'), { value: activity })

  const observe = (root: Node) =>
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true })
  const { attachShadow } = Element.prototype
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options)
    activity.roots.set(this, root)
    observe(root)
    return root
  }

  const markActive = () => Object.assign(activity, { lastAt: now() })
  new PerformanceObserver((list) => {
    // The browser fetches the tab's icon last of all, and no script waits for that.
    if (list.getEntries().some(({ name }) => !name.includes('/favicon.'))) markActive()
  }).observe({ type: 'resource' })
  for (const type of ['scroll', 'resize', 'click', 'keydown', 'input']) addEventListener(type, markActive, true)
  addEventListener('pointerover', () => Object.assign(activity, { hoveredAt: now() }), true)
  addEventListener('DOMContentLoaded', () => {
    markActive()
    observe(document)
  })
  return activity
}

function trackTimers(activity: PageActivity): void {
  const now = performance.now.bind(performance)
  const { setTimeout: set, setInterval: repeat, clearTimeout: clear } = window
  function cancel(id: number): void {
    activity.timeouts.delete(id)
    activity.periods.delete(id)
    clear(id)
  }
  Object.assign(window, {
    setTimeout(handler: TimerHandler, delay?: number, ...args: unknown[]) {
      const id = set(handler, delay, ...args)
      activity.timeouts.set(id, { setAt: now(), dueAt: now() + (Number(delay) || 0) })
      set(() => activity.timeouts.delete(id), delay)
      return id
    },
    setInterval(handler: TimerHandler, period?: number, ...args: unknown[]) {
      const id = repeat(handler, period, ...args)
      activity.periods.set(id, Number(period) || 0)
      return id
    },
    requestAnimationFrame(callback: FrameRequestCallback) {
      activity.framedAt = now()
      return activity.requestFrame(callback)
    },
    clearTimeout: cancel,
    clearInterval: cancel,
  })
}

function trackCanvases(activity: PageActivity): void {
  const now = performance.now.bind(performance)
  // A chart in a same-origin frame keeps the page around it busy too.
  const outer = window.frameElement?.ownerDocument.defaultView
  const outerActivity: PageActivity | undefined = outer && Reflect.get(outer, Symbol.for('dsh-image.activity'))
  const drawing =
    /^(clear(Rect)?|(fill|stroke)(Rect|Text)?|putImageData|draw(Image|Arrays|Elements)\w*|transferFromImageBitmap)$/
  const { WebGLRenderingContext: webGl, WebGL2RenderingContext: webGl2 } = window
  for (const kind of [CanvasRenderingContext2D, ImageBitmapRenderingContext, webGl, webGl2]) {
    for (const name of Object.keys(kind?.prototype ?? {}).filter((each) => drawing.test(each))) {
      const draw = Reflect.get(kind.prototype, name)
      Reflect.set(kind.prototype, name, function (this: { canvas: object }, ...args: unknown[]) {
        activity.paintedAt = now()
        activity.painted.add(this.canvas)
        if (outer && outerActivity) outerActivity.paintedAt = outer.performance.now()
        return draw.apply(this, args)
      })
    }
  }

  const { transferControlToOffscreen } = HTMLCanvasElement.prototype
  HTMLCanvasElement.prototype.transferControlToOffscreen = function () {
    activity.offscreen.set(this, 0)
    return transferControlToOffscreen.call(this)
  }
}

function trackScrollWatchers(activity: PageActivity): void {
  const { addEventListener } = EventTarget.prototype
  EventTarget.prototype.addEventListener = function (...args) {
    if (args[0] === 'scroll' || args[0] === 'scrollend') activity.scrollListeners.add(this ?? window)
    return addEventListener.apply(this, args)
  }
  const { observe } = IntersectionObserver.prototype
  IntersectionObserver.prototype.observe = function (element) {
    observe.call(this, element)
    activity.watchesIntersections = true
    activity.scripted.add(element)
  }
}
