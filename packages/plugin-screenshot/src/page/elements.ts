import { setTimeout as sleep } from 'node:timers/promises'
import { type Note, type Region, remark } from '@dsh-image/core-image'
import { brief } from '../text.ts'
import { FRAME_ANSWER_MS } from './frames.ts'
import { type Collected, collectElements } from './in-page/elements.ts'
import type { InspectedElement } from './report.ts'
import type { Tab } from './tab.ts'

const STYLES = [
  'display',
  'position',
  'color',
  'background-color',
  'font-family',
  'font-size',
  'font-weight',
  'line-height',
  'padding',
  'margin',
  'border',
  'border-radius',
]
const MAX_ELEMENTS = 20_000
const MAX_INSPECTED = 20
// Characters of an element's text, which is enough to recognise it by.
const MAX_TEXT_LENGTH = 120

export async function findElements(tab: Tab, area: Region, inspect?: string): Promise<Collected> {
  if (inspect) {
    const marked = tab.page
      .frames()
      .map((frame) =>
        frame.locator(inspect).evaluateAll((all) => Reflect.set(window, Symbol.for('dsh-image.matched'), new Set(all))),
      )
    await Promise.race([Promise.allSettled(marked), marked[0]?.then(() => sleep(FRAME_ANSWER_MS))])
  }
  return JSON.parse(await tab.query(collectElements, area, STYLES, MAX_ELEMENTS))
}

/** The elements of all screens, each once, in pixels of the image. `origin` is its corner in the document. */
export function mergeElements(
  screens: Collected[],
  origin: { x: number; y: number },
  scale: number,
  clean: (text: string) => string,
): Collected {
  const merged: Collected = { elements: [], styles: [], texts: [], pictures: [], matches: [], truncated: false, scale }
  const place = ({ x, y, width, height }: Region): Region => ({
    x: Math.round((x - origin.x) * scale) || 0,
    y: Math.round((y - origin.y) * scale) || 0,
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  })
  let earlier = new Set<string>()
  for (const { elements, styles, texts, pictures, matches, truncated } of screens) {
    // What reaches into this screen from above was in the one before. A windowed list has made it anew since.
    const current = new Set<string>()
    const isNew = (kind: string, { x, y, width, height }: Region) => {
      if (screens.length === 1) return true
      const key = [kind, ...[x, y, width, height].map(Math.round)].join()
      current.add(key)
      return !earlier.has(key)
    }
    const matched = new Set(matches)
    for (const [index, { selector, box, text, ownText, style }] of elements.entries()) {
      if (!isNew('element', box)) continue
      if (matched.has(index)) merged.matches.push(merged.elements.length)
      const start = brief(clean(text), MAX_TEXT_LENGTH)
      merged.elements.push({
        selector,
        box: place(box),
        text: start,
        ...(ownText && start.length > MAX_TEXT_LENGTH && { ownText: brief(clean(ownText), Infinity) }),
        style: style + merged.styles.length,
      })
    }
    for (const run of texts.filter(({ text, box }) => isNew(`text ${text}`, box)))
      merged.texts.push({ ...run, text: clean(run.text).toWellFormed(), box: place(run.box) })
    merged.pictures.push(...pictures.filter((box) => isNew('picture', box)).map(place))
    merged.styles.push(...styles)
    merged.truncated ||= truncated
    earlier = current
  }
  return merged
}

/** What `inspect` gives. `onPage` is how many elements match, whether they are in the capture or not. */
export function inspected({ elements, styles, matches }: Collected, onPage: number, notes: Note[]): InspectedElement[] {
  if (matches.length > MAX_INSPECTED)
    notes.push(
      remark(
        'inspect-limit',
        `inspect matches ${matches.length} elements in the capture; the first ${MAX_INSPECTED} are given.`,
        { count: matches.length, given: MAX_INSPECTED },
      ),
    )
  if (onPage > matches.length)
    notes.push(
      remark(
        'inspect-outside',
        `${onPage - matches.length} of the elements that inspect matches are hidden or outside the capture.`,
        { count: onPage - matches.length },
      ),
    )
  return matches
    .slice(0, MAX_INSPECTED)
    .flatMap((index) => elements[index] ?? [])
    .map(({ selector, box, text, style }) => ({ selector, box, text, styles: styles[style] ?? {} }))
}
