import { seededRandom } from '@dsh-image/testkit'
import type { Page } from './pages.ts'

/** One value of a page, as designed and as it was built. */
export interface Plant {
  selector: string
  property: string
  before: string
  after: string
}

const MAX_PLANTS = 8

/** Three to eight changes, with seeded amounts. */
export function plantsFor({ values }: Page, seed: number): Plant[] {
  const random = seededRandom(seed * 7919)
  const between = (low: number, high: number) => low + Math.floor(random() * (high - low + 1))
  function changed(property: string, value: string): string {
    if (property === 'display') return value === 'none' ? 'block' : 'none'
    if (property === 'text') return /\d/.test(value) ? value.replace(/\d/, '3') : value.slice(0, -1)
    if (value.startsWith('#')) {
      const nudge = (level: number) => level + (level > 127 ? -1 : 1) * between(8, 60)
      return `#${Buffer.from(Buffer.from(value.slice(1), 'hex').map(nudge)).toString('hex')}`
    }
    const pixels = Number.parseFloat(value)
    const amount = between(3, /width|height$/.test(property) && pixels > 50 ? 24 : 8)
    return `${pixels + (pixels > 2 * amount && random() < 0.4 ? -amount : amount)}px`
  }
  return values
    .map((value) => ({ value, order: random() }))
    .sort((a, b) => a.order - b.order)
    .slice(0, between(3, MAX_PLANTS))
    .map(({ value: [selector, property, before] }) => ({
      selector,
      property,
      before,
      after: changed(property, before),
    }))
}

/** The page with `plants` in it, and then `script`. */
export function htmlOf({ css, html, values }: Page, plants: Plant[], script = ''): string {
  const rules = [...values, ...plants.map(({ selector, property, after }) => [selector, property, after])]
    .filter(([, property]) => property !== 'text')
    .map(([selector, property, value]) => `${selector} { ${property}: ${value} }`)
  const body = plants
    .filter(({ property }) => property === 'text')
    .reduce((page, { before, after }) => page.replace(`>${before}<`, () => `>${after}<`), html)
  return `<!doctype html><meta charset="utf-8"><style>* { box-sizing: border-box; margin: 0 } ${css} ${rules.join('\n')}</style>${body}<script>${script}</script>`
}
