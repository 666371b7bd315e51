import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { blobsOf, runsAbove } from '../src/find/blobs.ts'
import { inTurn } from '../src/in-turn.ts'
import { readPage } from '../src/read-page.ts'

test('a seam between tiles splits no blob and joins none', () => {
  const width = 12
  const map = fc.uint8Array({ minLength: width * 8, maxLength: width * 8 })
  const areas = (runs) =>
    blobsOf(runs)
      .map((blob) => blob.reduce((sum, { left, right }) => sum + right - left, 0))
      .sort()
  fc.assert(
    fc.property(map, fc.integer({ min: 1, max: width - 1 }), (values, seam) => {
      const side = (isLeft) =>
        runsAbove(
          values.map((value, at) => (at % width < seam === isLeft ? value : 0)),
          width,
          150,
        )
      expect(areas([...side(false), ...side(true)])).toEqual(areas(runsAbove(values, width, 150)))
    }),
    { seed: 15 },
  )
})

test('work that was not started by the deadline is handed back', async () => {
  const items = Array.from({ length: 50 }, (_, index) => index)
  const done = []
  const late = await inTurn(items, performance.now() + 50, async (item) => {
    await new Promise((resolve) => setTimeout(resolve, 30))
    done.push(item)
  })
  expect(late.length).toBeGreaterThan(0)
  expect([...done, ...late]).toEqual(items)
})

test('a page that runs out of time names the region that is left', async () => {
  const [width, height] = [300, 5000]
  const data = new Uint8Array(width * height * 3).map((_, at) => (at % 30 < 15 ? 0 : 255))
  const engine = { detect: () => new Promise((resolve) => setTimeout(resolve, 600, [])) }
  const options = { engine, alphabet: 'all', deadlineMs: 1000, signal: new AbortController().signal }
  const { unread } = await readPage({ data, width, height }, options)
  expect(unread).toMatchObject({ x: 0, width })
  expect(unread.y + unread.height).toBe(height)
})
