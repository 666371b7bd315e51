import { drawScreen, SCREEN_KINDS, type Score, scoreFidelity, startHost, startVisionServer } from '@dsh-image/testkit'
import type { BenchOptions, Row } from '../measure.ts'

const MEASURES = {
  colour: ['Colours within ΔE 5', 'all'],
  legibility: ['Codes legible', undefined],
  rows: ['Rows kept', 'all'],
} as const

/** What reaches the model of seeded screens, light and dark. `--runs` is the number of seeds for each kind. */
export default async function* ({ runs }: BenchOptions): AsyncIterable<Row> {
  const server = await startVisionServer()
  const host = await startHost({
    plugins: ['understand'],
    settings: { 'image-vision': { endpoints: [server.endpoint()] } },
  })
  try {
    for (const kind of SCREEN_KINDS) {
      const scored: ({ name: string } & Record<keyof typeof MEASURES, Score>)[] = []
      for (let seed = 1; seed <= runs; seed++) {
        const screen = await drawScreen(kind, seed)
        scored.push({ name: screen.name, ...(await scoreFidelity(host, server, screen, true)) })
      }
      for (const key of ['colour', 'legibility', 'rows'] as const) {
        const [measure, target] = MEASURES[key]
        const total = (count: (score: Score) => number) => scored.reduce((sum, each) => sum + count(each[key]), 0)
        yield {
          measure: `${measure}: ${kind}`,
          ours: `${total(({ misses }) => misses.length)} missed of ${total(({ checked }) => checked)}`,
          target,
        }
        for (const each of scored) yield* each[key].misses.map((miss) => ({ measure: `↳ ${each.name}`, ours: miss }))
      }
    }
  } finally {
    await Promise.all([host.close(), server.close()])
  }
}
