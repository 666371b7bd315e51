import type { PageActivity } from './activity.ts'

export type Clock = ReturnType<typeof clockTools>

/** The text of a call, in the page, of a function whose first argument is the `Clock`. */
export function waitScriptOf<A extends unknown[]>(inPage: (clock: Clock, ...args: A) => unknown, ...args: A): string {
  return `(${inPage})((${clockTools})(), ...${JSON.stringify(args)})`
}

/** What the functions that wait for a page share. */
function clockTools() {
  const activity: PageActivity = Reflect.get(window, Symbol.for('dsh-image.activity'))
  // Three frames, which is longer than a framework takes between two renders.
  const quietMs = 50
  const longestRenderMs = 1000
  const now = () => performance.now()
  // A timeout of our own would be tracked.
  const pause = (ms: number) =>
    new Promise((resolve) => AbortSignal.timeout(Math.max(0, Math.ceil(ms))).addEventListener('abort', resolve))

  let frameTimes: number[] = []
  async function frame(): Promise<void> {
    // Frames stop while a style sheet is awaited.
    await Promise.race([new Promise(activity.requestFrame), pause(500)])
    // The page's own callbacks may come later in the same frame.
    await pause(0)
    frameTimes = [...frameTimes.slice(-2), now()]
  }
  /** On a busy machine frames are far apart, so time alone does not show that something has ended. */
  const isRecent = (time: number) => time > Math.min(now() - quietMs, ...frameTimes)
  const isLooping = () => isRecent(activity.framedAt)

  function isInView(element: Element): boolean {
    const { top, bottom, width } = element.getBoundingClientRect()
    return width > 0 && bottom > 0 && top < innerHeight && element.checkVisibility({ visibilityProperty: true })
  }

  /** A delay that changes nothing yet: GSAP counts frames while its element is transparent, and Motion runs an animation. */
  function isAboutToReveal(): boolean {
    const isScripted = (each: Animation) =>
      each.constructor === Animation &&
      each.playState === 'running' &&
      Number.isFinite(each.effect?.getComputedTiming().endTime)
    if (document.getAnimations().some(isScripted)) return true
    return isLooping() && [...document.querySelectorAll('[style*="opacity: 0;"]')].some(isInView)
  }

  /** A worker's drawing calls cannot be seen from here, so small copies of its canvases are compared. */
  function lookAtOffscreenCanvases(): void {
    const side = 128
    for (const [canvas, before] of activity.offscreen) {
      if (!canvas.isConnected || canvas.width * canvas.height === 0) continue
      const pen = new OffscreenCanvas(side, side).getContext('2d') as OffscreenCanvasRenderingContext2D
      pen.drawImage(canvas, 0, 0, side, side)
      try {
        const pixels = new Uint32Array(pen.getImageData(0, 0, side, side).data.buffer)
        const digest = pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0)
        if (digest !== before) activity.paintedAt = now()
        if (digest !== 0) activity.painted.add(canvas)
        activity.offscreen.set(canvas, digest)
      } catch {
        // It holds a picture of another origin, and cannot be read.
        activity.offscreen.delete(canvas)
      }
    }
  }

  return {
    activity,
    quietMs,
    now,
    pause,
    isInView,
    lookAtOffscreenCanvases,
    frame,
    /** React renders in a chain of tasks, and changes nothing until the last. */
    untilTasksDone: () => new Promise((resolve) => requestIdleCallback(resolve, { timeout: longestRenderMs })),
    isLooping,
    isMoving: () => isRecent(Math.max(activity.changedAt, activity.paintedAt)),
    isAboutToReveal,
  }
}
