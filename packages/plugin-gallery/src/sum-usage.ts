import { type Amounts, MEASURES, type Measure } from './wire.ts'

export function sumUsage(parts: Partial<Amounts>[]): Amounts {
  const total = (measure: Measure) => parts.reduce((sum, part) => sum + (part[measure] ?? 0), 0)
  return Object.fromEntries(MEASURES.map((measure) => [measure, total(measure)])) as Amounts
}
