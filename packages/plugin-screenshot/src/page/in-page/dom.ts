import type { PageActivity } from './activity.ts'

export type Dom = ReturnType<typeof domTools>

/** The text of a call, in the page, of a function whose first argument is the `Dom`. */
export function scriptOf<A extends unknown[]>(inPage: (dom: Dom, ...args: A) => unknown, ...args: A): string {
  return `(${inPage})((${domTools})(), ...${JSON.stringify(args)})`
}

/** What the functions in this folder share. They see the tree as it is drawn: through shadow roots and slots. */
function domTools() {
  const activityOf = (view: Window | null): PageActivity | undefined =>
    view ? Reflect.get(view, Symbol.for('dsh-image.activity')) : undefined
  const activity = activityOf(window)
  const shadowOf = (element: Element) =>
    element.shadowRoot ??
    (element.ownerDocument === document ? activity : activityOf(element.ownerDocument.defaultView))?.roots.get(element)
  const hostOf = (node: Node) => (node.getRootNode() as Partial<ShadowRoot>).host

  function childrenOf(element: Element): Node[] {
    const assigned = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : []
    if (assigned.length > 0) return assigned
    const children: Node[] = []
    for (let child = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) children.push(child)
    return children
  }

  /** `element` and all that is drawn inside it. */
  function within(element: Element = document.documentElement, found: HTMLElement[] = []): HTMLElement[] {
    // A document that is being written may have no root yet.
    if (!element) return found
    found.push(element as HTMLElement)
    for (const child of childrenOf(element)) if (child.nodeType === Node.ELEMENT_NODE) within(child as Element, found)
    return found
  }

  function ancestorsOf(element: Element): HTMLElement[] {
    const parent = (element.assignedSlot ?? element.parentElement ?? hostOf(element)) as HTMLElement | undefined
    return parent ? [parent, ...ancestorsOf(parent)] : []
  }

  const selectors = new Map<Element, string[]>()
  const places = new Map<Element, string>()
  const isPlain = (name: string) => /^[a-z_][\w-]{0,39}$/i.test(name)

  function placeOf(element: Element): string {
    if (!places.has(element)) {
      const siblings = Array.from(element.parentNode?.children ?? [element])
      for (const group of Map.groupBy(siblings, ({ localName }) => localName).values())
        for (const [index, each] of group.entries()) places.set(each, group[1] ? `:nth-of-type(${index + 1})` : '')
    }
    return places.get(element) ?? ''
  }

  /** At most four levels, starting at the nearest id. */
  function pathOf(element: Element): string[] {
    const known = selectors.get(element)
    if (known) return known
    const id = element.getAttribute('id') ?? ''
    const name = element.getAttribute('class')?.split(/\s+/).find(isPlain)
    const parent = element.parentElement ?? hostOf(element)
    const above = parent && !['html', 'body'].includes(parent.localName) ? pathOf(parent).slice(-3) : []
    const path = isPlain(id) ? [`#${id}`] : [...above, element.localName + (name ? `.${name}` : '') + placeOf(element)]
    selectors.set(element, path)
    return path
  }

  /** Sets a style until the capture is over. */
  function restyle({ style }: HTMLElement, name: string, value: string): void {
    const [old, priority] = [style.getPropertyValue(name), style.getPropertyPriority(name)]
    style.setProperty(name, value, 'important')
    activity?.undo.push(() => style.setProperty(name, old, priority))
    activity?.observer.takeRecords()
  }

  /** How much of an element's content is scrolled out of view. A frame's height is measured inside it beforehand. */
  function hiddenIn(element: Element): number {
    const framed: number | undefined = Reflect.get(element, Symbol.for('dsh-image.height'))
    const hidden = (framed ?? element.scrollHeight) - element.clientHeight
    if (hidden <= 1 || element.clientHeight === 0 || isViewport(element)) return 0
    return framed || /auto|scroll/.test(getComputedStyle(element).overflowY) ? hidden : 0
  }

  /** A pane that fills much of the viewport. It stays one when the viewport is enlarged around it. */
  function isMainPane(element: Element): boolean {
    // As shares of the viewport. A sidebar or a list of conversations is narrower.
    const least = { width: 0.4, height: 0.5 }
    const isLarge = element.clientHeight > innerHeight * least.height && element.clientWidth > innerWidth * least.width
    const key = Symbol.for('dsh-image.pane')
    if (isLarge && hiddenIn(element) > 0) Reflect.set(element, key, true)
    return key in element
  }

  /** The body's overflow belongs to the viewport, unless the root has its own. */
  function isViewport(element: Element): boolean {
    const root = document.documentElement
    return element === root || (element === document.body && getComputedStyle(root).overflow === 'visible')
  }

  /** A fixed backdrop, or the wrapper in which a smooth-scrolling library moves the page. */
  function isStage(element: Element): boolean {
    const { position, zIndex, overflowY } = getComputedStyle(element)
    const { width, height } = element.getBoundingClientRect()
    // In viewports. An overlay that only clips a decoration holds less.
    const shortestPage = 1.5
    const holdsPage = overflowY === 'hidden' && element.scrollHeight > shortestPage * innerHeight
    const isWrapper =
      holdsPage && width >= innerWidth && height >= innerHeight && document.documentElement.scrollHeight > innerHeight
    return position === 'fixed' && (Number(zIndex) < 0 || isWrapper)
  }

  function animationsIn(elements: Element[]): Animation[] {
    const roots = new Set(elements.map((element) => element.getRootNode() as Document | ShadowRoot))
    return [...roots].flatMap((root) => root.getAnimations())
  }

  /** By `addEventListener` or by `onscroll`. */
  const listensToScroll = (target: EventTarget) =>
    Boolean(activity?.scrollListeners.has(target) || Reflect.get(target, 'onscroll'))

  function isDrawn(element: Element): boolean {
    // A frame's transparent elements count, since they appear when the page scrolls past it.
    const inPage = window === window.top
    if (!element.checkVisibility({ opacityProperty: inPage, visibilityProperty: inPage })) return false
    if (childrenOf(element).some((child) => child.nodeType === Node.TEXT_NODE && child.nodeValue?.trim())) return true
    if (element.matches('img, svg, canvas, video, iframe, input, textarea')) return true
    const { backgroundColor, backgroundImage } = getComputedStyle(element)
    return element.childElementCount === 0 && (backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none')
  }

  /** An enlarged pane that leaves gaps, since it draws only what it is scrolled to. */
  function isWindowed(pane: HTMLElement, ownHeight: number): boolean {
    // More than the padding at a pane's end.
    const leastMissing = 48
    if (pane.offsetHeight <= ownHeight + 1) return false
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

  return {
    activity,
    paneNotes: activity?.panes ?? new Map<Element, never>(),
    /** The element that `selector` picked. */
    subject: Reflect.get(window, Symbol.for('dsh-image.subject')) as HTMLElement | undefined,
    selectorOf: (element: Element) => pathOf(element).join(' > '),
    childrenOf,
    within,
    ancestorsOf,
    restyle,
    hiddenIn,
    isMainPane,
    isViewport,
    isStage,
    isWindowed,
    animationsIn,
    listensToScroll,
  }
}
