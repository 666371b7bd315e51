import { drawScreen, lacks, scoreFidelity, startHost, startVisionServer } from '@dsh-image/testkit'
import { afterAll, describe, expect, test } from 'vitest'

// The quick part of `npm run bench -- fidelity`.
describe.skipIf(lacks('fonts', 'tesseract'))('what the model gets is what the screen shows', async () => {
  const server = await startVisionServer()
  const host = await startHost({
    plugins: ['understand'],
    settings: { 'image-vision': { endpoints: [server.endpoint()] } },
  })
  afterAll(() => Promise.all([host.close(), server.close()]))

  test.each([
    ['dashboard', 1, true],
    ['chart', 2, true],
    ['diagram', 1, true],
    ['diagram', 2, false],
    ['table', 2, false],
    ['log', 1, false],
    ['desktop', 2, false],
  ])('%s %i', async (kind, seed, legibility) => {
    const scores = await scoreFidelity(host, server, await drawScreen(kind, seed), legibility)
    expect(Object.values(scores).flatMap(({ misses }) => misses)).toEqual([])
    expect(Math.min(scores.colour.checked, scores.rows.checked)).toBeGreaterThan(0)
  })
})
