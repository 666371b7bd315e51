import type { Dom } from './dom.ts'

/** Notes where everything is scrolled to, for `restore`. */
export function rememberScroll({ activity, within }: Dom): void {
  for (const element of within()) {
    const { scrollLeft: left, scrollTop: top } = element
    if (left || top || element.scrollHeight > element.clientHeight)
      activity?.undo.push(() => element.scrollTo({ left, top, behavior: 'instant' }))
  }
}

/** Takes back what was changed for a capture. */
export function restore({ activity }: Dom): void {
  for (const undo of activity?.undo.splice(0).reverse() ?? []) undo()
  Reflect.deleteProperty(window, Symbol.for('dsh-image.subject'))
}

/** Has the browser draw what it would leave until it is near the viewport. */
export function drawEagerly({ within, restyle }: Dom): void {
  const all = within()
  const skipped = all.filter((element) => getComputedStyle(element).contentVisibility === 'auto')
  for (const element of skipped) restyle(element, 'content-visibility', 'visible')
  for (const element of all) if (element.getAttribute('loading') === 'lazy') element.setAttribute('loading', 'eager')
}

/** The height that this document needs to show its main pane whole. */
export function neededHeight({ within, hiddenIn, isMainPane }: Dom): number {
  const panes = within().filter(isMainPane)
  return (document.scrollingElement?.scrollHeight ?? 0) + Math.max(0, ...panes.map(hiddenIn))
}

/**
 * How many pixels panes hide of what is to be captured: the subject, or else the page's main panes. `withContent`
 * counts the subject's own scrolled content. `stretch` first makes those panes as large as their content.
 */
export function hiddenByPanes(dom: Dom, withContent: boolean, stretch: boolean): { x: number; y: number } {
  const { subject, within, ancestorsOf, hiddenIn, isMainPane, isViewport, restyle } = dom
  const panes = (subject ? (withContent ? [subject] : []) : within().filter(isMainPane)).filter(hiddenIn)

  function measure() {
    const hidden = { x: 0, y: Math.max(0, ...panes.map(hiddenIn)) }
    for (const element of subject ? [subject] : panes) {
      const { width, height } = element.getBoundingClientRect()
      let position = ''
      for (const outer of [element, ...ancestorsOf(element)]) {
        const style = getComputedStyle(outer)
        if (position === 'absolute' && style.position === 'static') continue
        position = style.position
        if (outer !== element && outer.clientHeight > 0 && !isViewport(outer)) {
          if (style.overflowX !== 'visible') hidden.x = Math.max(hidden.x, Math.floor(width - outer.clientWidth))
          if (style.overflowY !== 'visible') hidden.y = Math.max(hidden.y, Math.floor(height - outer.clientHeight))
        }
        if (position !== 'fixed') continue
        // No scrolling of the page brings the rest of a fixed box into view.
        hidden.y = Math.max(hidden.y, Math.floor(height - innerHeight))
        break
      }
    }
    return hidden
  }

  const before = measure()
  if (!stretch) return before
  const grow = (element: HTMLElement, side: string, pixels: number) => {
    restyle(element, 'transition', 'none')
    restyle(element, 'box-sizing', 'border-box')
    restyle(element, `min-${side}`, `${pixels}px`)
  }
  for (const element of subject ? [subject] : panes) {
    if (panes.includes(element)) grow(element, 'height', element.offsetHeight + hiddenIn(element))
    // A wider pane would widen the subject with it.
    if (before.x > 0) restyle(element, 'max-width', getComputedStyle(element).width)
    for (const outer of ancestorsOf(element).filter((each) => each !== document.documentElement)) {
      const [x, y] = [outer.scrollWidth - outer.clientWidth, outer.scrollHeight - outer.clientHeight]
      const { overflowX, position } = getComputedStyle(outer)
      if (before.x > 0 && x > 0 && overflowX !== 'visible') grow(outer, 'width', outer.offsetWidth + x)
      if (before.y > 0 && y > 0) grow(outer, 'height', outer.offsetHeight + y)
      if (before.y > 0 && position === 'fixed') restyle(outer, 'position', 'absolute')
    }
  }
  return measure()
}

/** Names the panes in what is captured that have content out of view, or over a screen of it undrawn. */
export function partlyShownPanes(dom: Dom, screenHeight: number): string[] {
  const { subject, within, ancestorsOf, childrenOf, hiddenIn, isViewport, selectorOf } = dom

  function isDrawn(element: Element): boolean {
    if (childrenOf(element).some((child) => child.nodeType === Node.TEXT_NODE && child.nodeValue?.trim())) return true
    if (element.matches('img, svg, canvas, video, iframe, input, textarea')) return true
    const { backgroundColor, backgroundImage } = getComputedStyle(element)
    return element.childElementCount === 0 && (backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none')
  }

  /** A windowed list that did not notice its pane growing leaves the other rows out. */
  function longestGap(pane: Element): number {
    const { top, bottom } = pane.getBoundingClientRect()
    const boxes = within(pane)
      .filter(isDrawn)
      .map((each) => each.getBoundingClientRect())
    let [reached, longest] = [top, 0]
    for (const box of boxes.sort((a, b) => a.top - b.top)) {
      longest = Math.max(longest, box.top - reached)
      reached = Math.max(reached, box.bottom)
    }
    return Math.round(Math.max(longest, bottom - reached))
  }

  function problemOf(pane: Element): string | undefined {
    if (hiddenIn(pane) > 0) return `scrolls on its own, and ${hiddenIn(pane)} CSS px of it are out of view`
    const [x, y] = [pane.scrollWidth - pane.clientWidth, pane.scrollHeight - pane.clientHeight]
    if (pane.clientHeight === 0 || isViewport(pane)) return undefined
    if (x > 1 && /auto|scroll/.test(getComputedStyle(pane).overflowX))
      return `scrolls sideways, and ${x} CSS px of it are out of view`
    // Libraries that draw their own scroll bars hide the overflow.
    if (Math.min(y, pane.clientHeight) > screenHeight / 2 && getComputedStyle(pane).overflowY === 'hidden')
      return `cuts off ${y} CSS px of its content`
    const wasEnlarged = pane.clientHeight > screenHeight && /auto|scroll/.test(getComputedStyle(pane).overflowY)
    const gap = wasEnlarged
      ? longestGap(subject && ancestorsOf(subject).includes(pane as HTMLElement) ? subject : pane)
      : 0
    return gap > screenHeight
      ? `is empty for ${gap} CSS px, and may draw only the rows that are scrolled to`
      : undefined
  }

  const around = subject
    ? ancestorsOf(subject).filter((pane) => !hiddenIn(pane) && pane.clientHeight > screenHeight)
    : []
  return [...around, ...within(subject)].flatMap((pane) => {
    const problem = problemOf(pane)
    const isVisible = problem && pane.checkVisibility({ visibilityProperty: true, opacityProperty: true })
    return isVisible ? `${selectorOf(pane)} ${problem}` : []
  })
}

/** Has windowed lists draw the rows that are now in view. Many look only when they are scrolled. */
export function nudgePanes({ within }: Dom): void {
  const panes = within().filter((element) => /auto|scroll/.test(getComputedStyle(element).overflowY))
  for (const pane of panes) pane.dispatchEvent(new Event('scroll'))
}

/**
 * Keeps fixed and sticky boxes off what is captured. Those that lie over the subject are hidden. With `pin`, the
 * others are put where they are when the page is not scrolled, so that joined screens show each of them once.
 */
export function clearBars({ activity, subject, within, ancestorsOf, restyle }: Dom, pin: boolean): void {
  const id = 'dsh-image.pin'
  const around = subject ? [subject, ...ancestorsOf(subject)] : []
  const inside = new Set(subject ? within(subject) : [])
  const target = subject?.getBoundingClientRect()
  const bars = within().filter((element) => /fixed|sticky/.test(getComputedStyle(element).position))
  for (const bar of bars) {
    for (const animation of bar.getAnimations()) if (animation.id === id) animation.cancel()
    const { position, zIndex, overflowY } = getComputedStyle(bar)
    const box = bar.getBoundingClientRect()
    const fillsView = box.width >= innerWidth && box.height >= innerHeight
    // A backdrop belongs behind every screen. A smooth-scrolling wrapper holds the page itself.
    const isStage = Number(zIndex) < 0 || (fillsView && overflowY === 'hidden' && bar.scrollHeight > 1.5 * innerHeight)
    if (position === 'fixed' && isStage) continue
    if (target && !around.includes(bar) && !inside.has(bar)) {
      const apart = box.right <= target.left || box.left >= target.right
      if (apart || box.bottom <= target.top || box.top >= target.bottom) continue
      restyle(bar, 'transition', 'none')
      restyle(bar, 'opacity', '0')
    } else if (pin && position === 'sticky') {
      restyle(bar, 'position', 'relative')
      restyle(bar, 'inset', 'auto')
    } else if (pin && !bar.offsetParent) {
      // An animation adds to the box's own translation, where a style would replace it.
      const pinned = bar.animate({ translate: `0 ${-scrollY}px` }, { id, fill: 'forwards', composite: 'add' })
      activity?.undo.push(() => pinned.cancel())
    }
  }
}

/** Moves fades and slides to their end. Endless animations have none. `keepShown` spares what would fade away. */
export function finishAnimations({ within }: Dom, keepShown: boolean): void {
  const roots = new Set(within().map((element) => element.getRootNode() as Document | ShadowRoot))
  for (const animation of [...roots].flatMap((root) => root.getAnimations())) {
    const effect = animation.effect as KeyframeEffect | null
    const endTime = effect?.getComputedTiming().endTime
    if (!Number.isFinite(endTime) || animation.playState !== 'running' || !animation.playbackRate) continue
    const frames = effect?.getKeyframes() ?? []
    const [first, last] = [frames[0], frames.at(-1)]
    const goesBack = frames.length > 2 && first?.transform === last?.transform && first?.opacity === last?.opacity
    if (!keepShown || !(goesBack || last?.opacity === '0' || last?.visibility === 'hidden')) animation.finish()
    else if (goesBack) animation.currentTime = Number(endTime) / 2
  }
}

/** Names the element that makes the page scroll sideways, if it does. */
export function sidewaysCause({ within, ancestorsOf, isViewport, selectorOf }: Dom): string | undefined {
  if (!document.body) return undefined
  const { scrollWidth, clientWidth } = document.scrollingElement ?? document.documentElement
  const clips = (element: Element) => getComputedStyle(element).overflowX !== 'visible'
  if (scrollWidth <= clientWidth) return undefined
  const locks = (element: Element) => isViewport(element) && /hidden|clip/.test(getComputedStyle(element).overflowX)
  if ([document.documentElement, document.body].some(locks)) return undefined

  const excess = (left: number, right: number) => Math.max(right + scrollX - clientWidth, -left - scrollX)
  const isRightToLeft = getComputedStyle(document.body).direction === 'rtl'
  let worst: { element: Element; by: number; isOwn: boolean } | undefined
  for (const element of within(document.body)) {
    const { left, right } = element.getBoundingClientRect()
    const own = isRightToLeft ? excess(left, 0) : excess(0, right)
    // A long word sticks out of a box that itself fits.
    const spill = element.scrollWidth - element.clientWidth
    const by = Math.round(own + (spill > 0 && element.clientWidth > 0 && !clips(element) ? spill : 0))
    if (by <= 0 || (worst && (by < worst.by || (by === worst.by && worst.isOwn)))) continue
    const outer = ancestorsOf(element).filter((each) => !isViewport(each))
    if (outer.some(clips) || [element, ...outer].some((each) => getComputedStyle(each).position === 'fixed')) continue
    worst = { element, by, isOwn: Math.round(own) === by }
  }
  const cause = worst ? `: ${selectorOf(worst.element)} sticks out by ${worst.by} CSS px` : ''
  return `The page scrolls sideways, being ${scrollWidth} CSS px wide in a viewport of ${clientWidth}${cause}`
}
