import type { Dom } from './dom.ts'

/** Notes where everything is scrolled to, for `restore`, and how tall each pane is. */
export function rememberPanes({ activity, paneNotes, within, hiddenIn }: Dom): void {
  for (const element of within()) {
    const { scrollLeft: left, scrollTop: top } = element
    if (left || top || element.scrollHeight > element.clientHeight)
      activity?.undo.push(() => element.scrollTo({ left, top, behavior: 'instant' }))
    if (hiddenIn(element) > 0 && element.localName !== 'iframe')
      paneNotes.set(element, { height: element.offsetHeight })
  }
  // A frame is a pane too.
  if (window !== top) paneNotes.set(document.documentElement, { height: innerHeight })
}

/** Takes back what was changed for a capture. */
export function restore({ activity, paneNotes }: Dom): void {
  paneNotes.clear()
  for (const undo of activity?.undo.splice(0).reverse() ?? []) undo()
  Reflect.deleteProperty(window, Symbol.for('dsh-image.subject'))
}

/** Has the browser draw what it would leave until it is near the viewport, or would draw only there. */
export function drawEagerly({ within, restyle }: Dom): void {
  const changes = within().flatMap((element) => {
    if (element.getAttribute('loading') === 'lazy') element.setAttribute('loading', 'eager')
    const { contentVisibility, backgroundAttachment } = getComputedStyle(element)
    return [
      ...(contentVisibility === 'auto' ? [[element, 'content-visibility', 'visible'] as const] : []),
      ...(backgroundAttachment.includes('fixed') ? [[element, 'background-attachment', 'scroll'] as const] : []),
    ]
  })
  for (const [element, name, value] of changes) restyle(element, name, value)
  // A band could not be scrolled to the middle of the screen.
  const root = document.documentElement
  if (root && getComputedStyle(root).scrollSnapType !== 'none') restyle(root, 'scroll-snap-type', 'none')
}

/** False only if nothing on the page has a way to notice that it is scrolled. */
export function mayFollowScrolling({ activity, within, animationsIn, listensToScroll }: Dom): boolean {
  if (!activity) return false
  const { watchesIntersections, timeouts, periods, framedAt } = activity
  // A loop of animation frames that has asked for none in this many milliseconds has ended.
  const loopEndedAfter = 1000
  const polls = timeouts.size > 0 || periods.size > 0 || performance.now() - framedAt < loopEndedAfter
  if (watchesIntersections || polls || [window, document, visualViewport ?? window].some(listensToScroll)) return true
  const all = within()
  return all.some((each) => each.matches('iframe, object, embed')) || animationsIn(all).length > 0
}

/** The top and bottom, in the document, of what scripts or scrolling may reveal. Slides and zooms are left out. */
export function revealedSpans({ activity, within, animationsIn }: Dom): [top: number, bottom: number][] {
  const all = within()
  const animated = new Set(animationsIn(all).map(({ effect }) => (effect as KeyframeEffect | null)?.target))
  const topOf = (element: HTMLElement | null): number =>
    element ? element.offsetTop + topOf(element.offsetParent as HTMLElement | null) : 0
  return all
    .filter((element) => (activity?.scripted.has(element) || animated.has(element)) && element.offsetParent)
    .map((element) => [topOf(element), topOf(element) + element.offsetHeight])
}

/**
 * Keeps fixed and sticky boxes off what is captured. Those that lie over the subject are hidden. With `pin`, the
 * others are put where they belong, so that each shows once: a bar at the bottom of the screen at the page's end.
 */
export function clearBars({ activity, subject, within, ancestorsOf, isStage, restyle }: Dom, pin: boolean): void {
  const id = 'dsh-image.pin'
  // Cookie banners and chat buttons keep a margin of up to this, in CSS pixels.
  const bottomMargin = 48
  const around = subject ? [subject, ...ancestorsOf(subject)] : []
  const inside = new Set(subject ? within(subject) : [])
  const bars = within().filter((element) => /fixed|sticky/.test(getComputedStyle(element).position))
  for (const bar of bars) {
    for (const animation of bar.getAnimations()) if (animation.id === id) animation.cancel()
    if (isStage(bar)) continue
    const box = bar.getBoundingClientRect()
    if (subject && !around.includes(bar) && !inside.has(bar)) {
      const target = subject.getBoundingClientRect()
      const apart = box.right <= target.left || box.left >= target.right
      if (apart || box.bottom <= target.top || box.top >= target.bottom) continue
      restyle(bar, 'transition', 'none')
      restyle(bar, 'opacity', '0')
    } else if (pin && getComputedStyle(bar).position === 'sticky') {
      restyle(bar, 'position', 'relative')
      restyle(bar, 'inset', 'auto')
    } else if (pin && !bar.offsetParent) {
      const isAtBottom = box.top > innerHeight / 2 && box.bottom >= innerHeight - bottomMargin
      const scrolledTo = isAtBottom ? (document.scrollingElement?.scrollHeight ?? innerHeight) - innerHeight : 0
      // An animation adds to the box's own translation, where a style would replace it.
      const translate = `0 ${scrolledTo - scrollY}px`
      const pinned = bar.animate({ translate }, { id, fill: 'forwards', composite: 'add' })
      activity?.undo.push(() => pinned.cancel())
    }
  }
}

/** Moves fades and slides to their end. Endless animations have none. `keepShown` spares what would fade away. */
export function finishAnimations({ within, animationsIn }: Dom, keepShown: boolean): void {
  const all = within()
  // SVG's own animations have no end to jump to, so their clock is put forward.
  const aheadSeconds = 60
  const frozen = all.filter((each) => each instanceof SVGAnimationElement && each.getAttribute('fill') === 'freeze')
  for (const svg of new Set(frozen.map((each) => each.closest('svg'))))
    svg?.setCurrentTime(svg.getCurrentTime() + aheadSeconds)
  for (const animation of animationsIn(all)) {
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
