import type { ChangedRegion } from '../../packages/plugin-compare/src/result.ts'

/** A script for the page that undoes each finding. It is made from the findings alone. */
export function fixesFor(regions: ChangedRegion[]): string {
  const fixes = regions
    .flatMap((region) => [region.selector, ...(region.others ?? [])].map((selector) => ({ ...region, selector })))
    .flatMap(({ change, selector, property, values, by }) => {
      if (!selector) return []
      const element = `document.querySelector(${JSON.stringify(selector)})`
      const set = (name: string, value: string) => `${element}.style.setProperty('${name}', ${value})`
      if (by) {
        const margin = by.x ? 'margin-left' : 'margin-top'
        return set(
          margin,
          `parseFloat(getComputedStyle(${element}).getPropertyValue('${margin}')) - ${by.x || by.y} + 'px'`,
        )
      }
      if (change === 'added') return set('display', `'none'`)
      if (change === 'removed') return set('display', `'block'`)
      if (!property || !values?.before) return []
      return property === 'text'
        ? `${element}.textContent = ${JSON.stringify(values.before)}`
        : set(property, JSON.stringify(values.before))
    })
  return fixes.map((fix) => `try { ${fix} } catch {}\n`).join('')
}
