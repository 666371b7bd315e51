import { CELL } from '@dsh-image/core-vision'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { MAX_PIXELS } from '../src/engine/engine.ts'
import { blobsOf, runsAbove } from '../src/find/blobs.ts'
import { findMarks } from '../src/find/marks.ts'
import { inTurn } from '../src/in-turn.ts'
import { inWindows } from '../src/read/windows.ts'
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

test.each([
  [9600, 32],
  [1608, 32],
  [7720, 48],
])('a line of %d×%d is recognized in windows, with no step lost or doubled', async (width, height) => {
  const greyAt = (x) => Math.floor(x / 8) % 251
  const data = new Uint8Array(3 * width * height).map((_, at) => greyAt(Math.floor(at / 3) % width))
  const stepsOf = (line) => Array.from({ length: line.width / 8 }, (_, step) => new Map([[line.data[24 * step], 1]]))
  const widths = []
  const steps = await inWindows({ data, width, height }, async (line) => widths.push(line.width) && stepsOf(line))
  expect(steps).toEqual(stepsOf({ data, width }))
  expect(Math.max(...widths) * height).toBeLessThanOrEqual(MAX_PIXELS.recognition)
})

test('a long page keeps a lone mark on each line, and one with little text keeps a limited number', () => {
  const [count, lineHeight, columns] = [400, 30, 60]
  const ink = { cells: new Uint8Array(count * lineHeight * columns), columns, height: count * lineHeight }
  const boxes = Array.from({ length: count }, (_, line) => {
    const top = line * lineHeight
    for (let y = top + 4; y < top + 16; y++) ink.cells[y * columns + 50] = 200
    return { left: 0, right: 20 * CELL, top, bottom: top + 20, angle: 0 }
  })
  expect(findMarks(ink, boxes)).toHaveLength(count)
  expect(findMarks(ink, boxes.slice(0, 5))).toHaveLength(150)
})

/** A clock that moves only when `pass` is called. */
function stoppedClock({ onTestFinished }) {
  let now = 0
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => now)
  onTestFinished(() => spy.mockRestore())
  return (ms) => (now += ms)
}

test('work that was not started by the deadline is handed back', async (context) => {
  const pass = stoppedClock(context)
  expect(await inTurn([1, 2, 3, 4, 5, 6], 50, async () => pass(15))).toEqual([5, 6])
})

test('a page that runs out of time names the region that is left', async (context) => {
  const pass = stoppedClock(context)
  const [width, height] = [300, 5000]
  const data = new Uint8Array(width * height * 3).map((_, at) => (at % 30 < 15 ? 0 : 255))
  const engine = { detect: async () => pass(600) && [] }
  const options = { engine, alphabet: 'all', deadlineMs: 1000, signal: new AbortController().signal }
  const { unread } = await readPage({ data, width, height }, options)
  // The first three of 23 tiles were started.
  expect(unread).toEqual({ x: 0, y: 652, width, height: height - 652 })
})
