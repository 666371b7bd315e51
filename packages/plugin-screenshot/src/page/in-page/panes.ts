import type { Dom } from './dom.ts'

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

/** Names the panes in what is captured that have content out of view. */
export function partlyShownPanes(dom: Dom, screenHeight: number): string[] {
  const { subject, within, hiddenIn, isViewport, isStage, paneNotes, selectorOf } = dom

  function problemOf(pane: Element): string | undefined {
    const hidden = hiddenIn(pane) - (paneNotes.get(pane)?.travel ?? 0)
    if (hidden > 1) return `scrolls on its own, and ${hidden} CSS px of it are out of view`
    const [x, y] = [pane.scrollWidth - pane.clientWidth, pane.scrollHeight - pane.clientHeight]
    if (pane.clientHeight === 0 || isViewport(pane)) return undefined
    if (x > 1 && /auto|scroll/.test(getComputedStyle(pane).overflowX))
      return `scrolls sideways, and ${x} CSS px of it are out of view`
    // Libraries that draw their own scroll bars hide the overflow.
    const cutsOff = Math.min(y, pane.clientHeight) > screenHeight / 2 && getComputedStyle(pane).overflowY === 'hidden'
    return cutsOff && !isStage(pane) ? `cuts off ${y} CSS px of its content` : undefined
  }

  return within(subject).flatMap((pane) => {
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
 * Finds the enlarged panes that still draw only what they are scrolled to. Each gets its own height back, and keeps
 * the room that it has been given, so that `slidePanes` can move it there. Returns their heights.
 */
export function foldWindowedPanes(dom: Dom): number[] {
  const { subject, within, ancestorsOf, childrenOf, listensToScroll, paneNotes, restyle } = dom
  // More than the padding at a pane's end.
  const leastMissing = 48

  function isDrawn(element: Element): boolean {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false
    if (childrenOf(element).some((child) => child.nodeType === Node.TEXT_NODE && child.nodeValue?.trim())) return true
    if (element.matches('img, svg, canvas, video, iframe, input, textarea')) return true
    const { backgroundColor, backgroundImage } = getComputedStyle(element)
    return element.childElementCount === 0 && (backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none')
  }

  function hasGaps(pane: HTMLElement, ownHeight: number): boolean {
    const { top, bottom } = pane.getBoundingClientRect()
    const boxes = within(pane)
      .filter(isDrawn)
      .map((each) => each.getBoundingClientRect())
    let [reached, longest] = [top, 0]
    for (const box of boxes.sort((a, b) => a.top - b.top)) {
      longest = Math.max(longest, box.top - reached)
      reached = Math.max(reached, box.bottom)
    }
    const atEnd = bottom - reached
    return listensToScroll(pane)
      ? longest > ownHeight / 2 || atEnd > leastMissing
      : Math.max(longest, atEnd) > ownHeight
  }

  const folded: HTMLElement[] = []
  // The innermost come first: a pane around a windowed one is empty only because of it.
  for (const pane of [...within(subject).reverse(), ...(subject ? ancestorsOf(subject) : [])]) {
    const note = paneNotes.get(pane)
    const travel = note ? pane.offsetHeight - note.height : 0
    if (!note || travel <= 1 || folded.some((each) => ancestorsOf(each).includes(pane))) continue
    if (!hasGaps(pane, note.height)) continue
    const [parent] = ancestorsOf(pane)
    if (parent) restyle(parent, 'min-height', getComputedStyle(parent).height)
    restyle(pane, 'margin-bottom', `calc(${getComputedStyle(pane).marginBottom} + ${travel}px)`)
    for (const [name, value] of Object.entries({
      transition: 'none',
      'box-sizing': 'border-box',
      'scroll-snap-type': 'none',
    }))
      restyle(pane, name, value)
    for (const name of ['height', 'min-height', 'max-height']) restyle(pane, name, `${note.height}px`)
    note.travel = travel
    folded.push(pane)
  }
  return folded.map((pane) => pane.clientHeight)
}

/**
 * Scrolls each folded pane, and moves it down by as much. Its rows then lie where they would in the enlarged pane,
 * and those around `middle`, in CSS pixels of the document, are drawn.
 */
export function slidePanes({ within, paneNotes, restyle }: Dom, middle: number): void {
  for (const pane of within()) {
    const travel = paneNotes.get(pane)?.travel
    if (!travel) continue
    restyle(pane, 'translate', 'none')
    const { top, height } = pane.getBoundingClientRect()
    pane.scrollTo({ top: Math.min(travel, Math.round(middle - scrollY - top - height / 2)), behavior: 'instant' })
    restyle(pane, 'translate', `0 ${pane.scrollTop}px`)
  }
}
