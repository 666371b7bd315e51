// A letter that starts at another quarter of a pixel has other columns, but as much ink in each row as before.
import { contrastAt } from './columns.ts'
import type { Font, Template } from './font.ts'

// As a share of their ink. Nine in ten variants differ by less, and letters that the model confuses differ by more.
const MOST_DIFFERENCE = 0.06
// In pixels. Each line's box is fitted to its own ink.
const SHIFTS = [-2, -1, 0, 1, 2]
// A page with more templates of one character seldom repeats any, and comparing them all would take seconds.
const MOST_TEMPLATES = 24
// Not Chinese, which is known sooner, nor an f: ligatures such as ft are read as one.
const MAY_VARY = /[!-eg-~]/

/** Lets a template and its variants vouch for each other, if most templates of their character have that shape. */
export function joinVariants(font: Font, template: Template): void {
  const { text } = template
  if (!MAY_VARY.test(text)) return
  const templates = font.byText.get(text) ?? new Map<Template, number[]>()
  if (templates.size >= MOST_TEMPLATES) return
  const own = inkByRow(template)
  font.byText.set(text, templates.set(template, own))
  const variants = [...templates].filter(([each, rows]) => each.text === text && areVariants(own, rows))
  // The template counts as one of its own variants.
  if (variants.length > Math.max(1, templates.size / 2)) for (const [each] of variants) each.hasVariant = true
}

function areVariants(first: number[], second: number[]): boolean {
  const ink = sumOf([...first, ...second]) / 2
  return SHIFTS.some((shift) => {
    const shared = sumOf(first.map((own, y) => Math.min(own, second[y + shift] ?? 0)))
    return 2 * (ink - shared) < MOST_DIFFERENCE * ink
  })
}

const sumOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0)

function inkByRow({ line, span: [from, to] }: Template): number[] {
  return Array.from({ length: line.height }, (_, y) =>
    sumOf(Array.from({ length: to - from }, (_, x) => contrastAt(line, from + x, y))),
  )
}
