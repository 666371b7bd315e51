import type { Dom } from './dom.ts'

export type Stretch = 'none' | 'panes' | 'panes and fixed boxes'

/** The height that this document needs to show its main pane whole. */
export function neededHeight({ within, hiddenIn, isMainPane }: Dom): number {
  const panes = within().filter(isMainPane)
  return (document.scrollingElement?.scrollHeight ?? 0) + Math.max(0, ...panes.map(hiddenIn))
}

export function isInFixedBox({ subject, ancestorsOf }: Dom): boolean {
  const boxes = subject ? [subject, ...ancestorsOf(subject)] : []
  return boxes.some((box) => getComputedStyle(box).position === 'fixed')
}

/**
 * How many pixels panes hide of what is to be captured: the subject, or else the page's main panes. `withContent`
 * counts the subject's own scrolled content. `stretch` first makes those panes as large as their content.
 */
export function hiddenByPanes(dom: Dom, withContent: boolean, stretch: Stretch): { x: number; y: number } {
  const { subject, within, ancestorsOf, hiddenIn, isMainPane, isViewport, restyle } = dom
  const panes = (subject ? (withContent ? [subject] : []) : within().filter(isMainPane)).filter(hiddenIn)

  function measure() {
    const hidden = { x: 0, y: Math.max(0, ...panes.map(hiddenIn)) }
    for (const element of subject ? [subject] : panes) {
      const { width, height, top, bottom } = element.getBoundingClientRect()
      let position = ''
      let isInPane = false
      for (const outer of [element, ...ancestorsOf(element)]) {
        const style = getComputedStyle(outer)
        if (position === 'absolute' && style.position === 'static') continue
        position = style.position
        if (outer !== element && outer.clientHeight > 0 && !isViewport(outer)) {
          if (style.overflowX !== 'visible') hidden.x = Math.max(hidden.x, Math.floor(width - outer.clientWidth))
          if (style.overflowY !== 'visible') hidden.y = Math.max(hidden.y, Math.floor(height - outer.clientHeight))
          isInPane ||= style.overflowY !== 'visible' && outer.scrollHeight > outer.clientHeight
        }
        if (position !== 'fixed') continue
        // No scrolling of the page brings the rest of a fixed box into view.
        const beyond = isInPane ? height - innerHeight : Math.max(0, -top) + Math.max(0, bottom - innerHeight)
        hidden.y = Math.max(hidden.y, Math.floor(beyond))
        break
      }
    }
    return hidden
  }

  const before = measure()
  if (stretch === 'none') return before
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
      if (before.y > 0 && position === 'fixed' && stretch !== 'panes') restyle(outer, 'position', 'absolute')
    }
  }
  return measure()
}

/** Names the panes in what is captured that have content out of view. Each frame's are found inside it beforehand. */
export function partlyShownPanes(dom: Dom, screenHeight: number): string[] {
  const { subject, within, hiddenIn, isViewport, isStage, isWindowed, paneNotes, selectorOf } = dom

  function problemOf(pane: HTMLElement): string | undefined {
    const note = paneNotes.get(pane)
    const hidden = hiddenIn(pane) - (note?.slide ?? 0)
    if (hidden > 1) return `scrolls on its own, and ${hidden} CSS px of it are out of view`
    const [inFrame]: string[] = Reflect.get(pane, Symbol.for('dsh-image.panes')) ?? []
    if (inFrame) return `shows ${(pane as HTMLIFrameElement).src.slice(0, 200) || 'a document'}, in which ${inFrame}`
    // Only the page's own panes are scrolled and joined.
    if (window !== top && note && isWindowed(pane, note.height)) return 'may draw only the part that it is scrolled to'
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
    return isVisible ? `${isViewport(pane) ? 'the page' : selectorOf(pane)} ${problem}` : []
  })
}

/** Has windowed lists draw the rows that are now in view. Many look only when they are scrolled. */
export function nudgePanes({ within }: Dom): void {
  const panes = within().filter((element) => /auto|scroll/.test(getComputedStyle(element).overflowY))
  for (const pane of panes) pane.dispatchEvent(new Event('scroll'))
  // The page itself is scrolled through later, but a frame is not.
  if (window !== top) document.dispatchEvent(new Event('scroll', { bubbles: true }))
}

/**
 * Finds the enlarged panes that still draw only what they are scrolled to. Each gets its own height back, and keeps
 * the room that it has been given, so that `slidePanes` can move it there. Returns their heights.
 */
export function foldWindowedPanes(dom: Dom): number[] {
  const { subject, within, ancestorsOf, isWindowed, paneNotes, restyle } = dom
  const folded: HTMLElement[] = []
  // The innermost come first: a pane around a windowed one is empty only because of it.
  for (const pane of [...within(subject).reverse(), ...(subject ? ancestorsOf(subject) : [])]) {
    const note = paneNotes.get(pane)
    if (!note || folded.some((each) => ancestorsOf(each).includes(pane)) || !isWindowed(pane, note.height)) continue
    const slide = pane.offsetHeight - note.height
    const [parent] = ancestorsOf(pane)
    if (parent) restyle(parent, 'min-height', getComputedStyle(parent).height)
    restyle(pane, 'margin-bottom', `calc(${getComputedStyle(pane).marginBottom} + ${slide}px)`)
    for (const [name, value] of Object.entries({
      transition: 'none',
      'box-sizing': 'border-box',
      'scroll-snap-type': 'none',
    }))
      restyle(pane, name, value)
    for (const name of ['height', 'min-height', 'max-height']) restyle(pane, name, `${note.height}px`)
    note.slide = slide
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
    const slide = paneNotes.get(pane)?.slide
    if (!slide) continue
    restyle(pane, 'translate', 'none')
    const { top, height } = pane.getBoundingClientRect()
    pane.scrollTo({ top: Math.min(slide, Math.round(middle - scrollY - top - height / 2)), behavior: 'instant' })
    restyle(pane, 'translate', `0 ${pane.scrollTop}px`)
  }
}
