import type { PageElements } from '@dsh-image/core-host'
import type { Region } from '@dsh-image/core-image'
import type { Dom } from './dom.ts'

export interface Collected extends PageElements {
  /** The indexes of the elements that `inspect` matched. */
  matches: number[]
}

/** The visible elements and text in `area`, with boxes in CSS pixels of the document. JSON crosses DevTools fastest. */
export function collectElements(dom: Dom, area: Region, properties: string[], limit: number): string {
  type Edges = { left: number; top: number; right: number; bottom: number }
  /** Where a frame's viewport is, and what clips boxes in the flow, absolute ones and fixed ones. */
  type Place = { x: number; y: number; flow: Edges; absolute: Edges; fixed: Edges; matched?: Set<Element> }
  // Smaller ones are icons.
  const minPictureSide = 48
  const found: Collected = { elements: [], styles: [], texts: [], pictures: [], matches: [], truncated: false }
  const styleIndexes = new Map<string, number>()
  const range = document.createRange()
  let gap = ''

  const edgesOf = ({ left, top, right, bottom }: Edges, { x, y }: Place): Edges => ({
    left: left + x,
    top: top + y,
    right: right + x,
    bottom: bottom + y,
  })
  const cut = (a: Edges, b: Edges): Edges => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  })
  const boxOf = ({ left, top, right, bottom }: Edges) => ({
    x: left,
    y: top,
    width: right - left,
    height: bottom - top,
  })
  function shows(edges: Edges, clip: Edges, least = 0): boolean {
    const { width, height } = boxOf(cut(edges, clip))
    return width > least && height > least
  }
  function separate(by: string): void {
    if (gap !== '\n' && (by !== ' ' || !gap)) gap = by
  }
  function addText(text: string, edges: Edges): void {
    found.texts.push({ text, box: boxOf(edges), before: gap })
    gap = ''
  }

  function readText(node: Text, style: CSSStyleDeclaration, place: Place): string {
    const keepsSpace = style.whiteSpaceCollapse !== 'collapse'
    const raw = keepsSpace ? node.data : node.data.replace(/[ \t\r\n]+/g, ' ')
    if (!keepsSpace && raw.startsWith(' ')) separate(' ')
    if (!keepsSpace && !raw.trim()) return raw
    range.selectNodeContents(node)
    const edges = edgesOf(range.getBoundingClientRect(), place)
    // Text for screen readers is clipped to one pixel.
    if (raw.trim() ? !shows(edges, place.flow, 1) : edges.bottom < place.flow.top || edges.top > place.flow.bottom)
      return ''
    const cases: Record<string, () => string> = {
      uppercase: () => raw.toUpperCase(),
      lowercase: () => raw.toLowerCase(),
      capitalize: () => raw.replace(/(?<=^|\s)\p{Ll}/gu, (letter) => letter.toUpperCase()),
    }
    const text = cases[style.textTransform]?.() ?? raw
    addText(keepsSpace ? text : text.trim(), edges)
    if (!keepsSpace && raw.endsWith(' ')) separate(' ')
    return text
  }

  function shownValue(element: Element, style: CSSStyleDeclaration): string {
    if (element.localName === 'select') {
      const { options, selectedOptions, multiple, size } = element as HTMLSelectElement
      return Array.from(multiple || size > 1 ? options : selectedOptions, ({ label }) => label).join('\n')
    }
    const { type, value, placeholder } = element as HTMLInputElement
    if (/^(checkbox|radio|range|color|file|image)$/.test(type)) return ''
    const isMasked = type === 'password' || style.getPropertyValue('-webkit-text-security') !== 'none'
    return value && isMasked ? '••••' : value || placeholder
  }

  function styleIndexOf(style: CSSStyleDeclaration): number {
    const values = properties.map((name) => style.getPropertyValue(name).slice(0, 200))
    const key = values.join('|')
    if (!styleIndexes.has(key)) {
      styleIndexes.set(key, found.styles.length)
      found.styles.push(Object.fromEntries(properties.map((name, index) => [name, values[index] ?? ''])))
    }
    return styleIndexes.get(key) ?? 0
  }

  /** `parts` has what each child shows. Undefined if a text is out of view, since its absence would look like a change. */
  function ownTextOf(children: Node[], parts: string[]): string | undefined {
    const own = parts.filter((_, at) => children[at]?.nodeType === Node.TEXT_NODE && children[at].nodeValue?.trim())
    if (own.length === 0 || own.includes('')) return undefined
    return parts
      .map((part, at) => (children[at]?.nodeType === Node.ELEMENT_NODE && part.trim() ? '…' : part))
      .join('')
      .replace(/…(\s*…)+/g, '…')
  }

  /** Returns the text that the element shows. */
  function visit(element: Element, outer: Place): string {
    const tag = element.localName
    if (tag === 'br') separate('\n')
    const edges = edgesOf(element.getBoundingClientRect(), outer)
    const children = dom.childrenOf(element)
    if (!shows(edges, outer.fixed) && edges.bottom > edges.top && !children.some((child) => child.nodeType === 1))
      return ''
    const style = getComputedStyle(element)
    const { display, position } = style
    if (display !== 'contents' && !element.checkVisibility({ opacityProperty: true })) return ''
    found.truncated ||= found.elements.length >= limit
    if (found.truncated) return ''

    const clip = position === 'fixed' ? outer.fixed : position === 'absolute' ? outer.absolute : outer.flow
    const isInline = display === 'inline' || display === 'contents'
    const clips = !isInline && style.overflow !== 'visible' && !/^(html|body)$/.test(tag)
    const flow = clips ? cut(clip, edges) : clip
    const place = { ...outer, flow, absolute: position === 'static' ? outer.absolute : flow }
    const isVisible = style.visibility === 'visible'
    const isShown = isVisible && shows(edges, clip)
    const entry = isShown && {
      selector: dom.selectorOf(element),
      box: boxOf(edges),
      text: '',
      style: styleIndexOf(style),
    }
    if (entry && outer.matched?.has(element)) found.matches.push(found.elements.length)
    if (entry) found.elements.push(entry)

    const isField = /^(input|textarea|select)$/.test(tag)
    const isBoxed = display.startsWith('inline-') && (isField || tag === 'button')
    const separator =
      display === 'table-cell' ? '\t' : isBoxed ? ' ' : isInline || display.startsWith('inline') ? '' : '\n'
    if (separator) separate(separator)
    let text = ''
    let ownText: string | undefined
    const framed = tag === 'iframe' || tag === 'frame' ? (element as HTMLIFrameElement).contentDocument : null
    if (framed?.documentElement && isShown) {
      const x = edges.left + element.clientLeft + Number.parseFloat(style.paddingLeft)
      const y = edges.top + element.clientTop + Number.parseFloat(style.paddingTop)
      text = visitDocument(framed, x, y, cut(clip, edges))
    } else if (isField) {
      text = isShown ? shownValue(element, style) : ''
      if (text) addText(text, edges)
      ownText = text
    } else if (/^(img|canvas|video|iframe|frame|embed|object)$/.test(tag)) {
      if (isShown && shows(edges, clip, minPictureSide)) found.pictures.push(boxOf(edges))
    } else {
      if (isShown && shows(edges, clip, minPictureSide) && style.backgroundImage.includes('url('))
        found.pictures.push(boxOf(edges))
      const hidesText = !isVisible || (tag === 'details' && !element.hasAttribute('open'))
      const parts = children.map((child) => {
        if (child.nodeType === Node.ELEMENT_NODE) return visit(child as Element, place)
        return child.nodeType === Node.TEXT_NODE && !hidesText ? readText(child as Text, style, place) : ''
      })
      text = parts.join('')
      ownText = ownTextOf(children, parts)
    }
    if (separator) separate(separator)
    // All of the text is in `texts`. An element keeps enough to be recognised by.
    text = text.slice(0, 400).replace(/\s+/g, ' ')
    if (entry) Object.assign(entry, { text: text.trim(), ownText })
    return separator ? ` ${text} ` : text
  }

  function visitDocument({ documentElement, defaultView }: Document, x: number, y: number, clip: Edges): string {
    const matched = defaultView && Reflect.get(defaultView, Symbol.for('dsh-image.matched'))
    return documentElement ? visit(documentElement, { x, y, flow: clip, absolute: clip, fixed: clip, matched }) : ''
  }

  const { x, y, width, height } = area
  visitDocument(document, scrollX, scrollY, { left: x, top: y, right: x + width, bottom: y + height })
  return JSON.stringify(found)
}

/** Describes the visible elements whose names are most like `target`, by the pairs of letters that they share. */
export function nearestElements({ within, selectorOf }: Dom, target: string, kinds: string, count: number): string[] {
  const pairsOf = (text: string) => {
    const letters = text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')
    return new Set(Array.from(letters, (_, index) => letters.slice(index, index + 2)))
  }
  const wanted = pairsOf(target.replace(/\b(text|role|css|name|has-text)[=(]/g, ' '))
  return within()
    .filter((element) => element.matches(kinds) && element.checkVisibility({ visibilityProperty: true }))
    .map((element) => {
      const named = ['name', 'type', 'placeholder', 'aria-label', 'data-testid'].flatMap((name) =>
        element.getAttribute(name) ? `${name}=${JSON.stringify(element.getAttribute(name))}` : [],
      )
      const text = ((element as HTMLInputElement).labels?.[0] ?? element).textContent?.trim().slice(0, 200) ?? ''
      const selector = selectorOf(element)
      const scores = [text, selector.split(' > ').at(-1) ?? '', ...named].map(pairsOf).map((pairs) => {
        // The Sørensen–Dice coefficient.
        return (2 * [...pairs].filter((pair) => wanted.has(pair)).length) / (pairs.size + wanted.size || 1)
      })
      const line = [selector, `<${[element.localName, ...named].join(' ')}>`, text].join(' ')
      return { line, score: Math.max(...scores) }
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ line }) => line)
}
