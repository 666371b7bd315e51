import { clipRegion, formatRegion, intersect, wholeOf } from '@dsh-image/core-image'
import { seededRandom } from '@dsh-image/testkit'
import * as fc from 'fast-check'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { CELL } from '../src/fit/survey/ink.ts'
import { layOutTiles } from '../src/fit/tiling/layout.ts'
import { cutSpans } from '../src/fit/tiling/spans.ts'
import { tilesOf } from './support.ts'

const seeded = (numRuns) => ({ seed: 20_270_102, numRuns })
const between = (min, max) => fc.integer({ min, max })
const sizes = (max) => fc.record({ width: between(1, max), height: between(1, max) })
const regions = fc.record({
  x: between(-50, 250),
  y: between(-50, 250),
  width: between(1, 200),
  height: between(1, 200),
})
const anyLimits = fc.record({
  maxSide: between(200, 900),
  maxPixels: between(60_000, 500_000),
  maxShortSide: fc.option(between(150, 400), { nil: undefined }),
  maxImages: between(1, 16),
  maxBytes: between(60_000, 500_000),
})

const holds = (region, x, y) =>
  x >= region.x && x < region.x + region.width && y >= region.y && y < region.y + region.height

/** A pixel that no box covers would have one such pixel at the corner of the region or just past a box's edge. */
function expectCovered(boxes, region) {
  const xs = [region.x, ...boxes.map(({ x, width }) => x + width)]
  const ys = [region.y, ...boxes.map(({ y, height }) => y + height)]
  const corners = [...new Set(xs)].flatMap((x) => [...new Set(ys)].map((y) => [x, y]))
  expect(corners.filter(([x, y]) => holds(region, x, y) && !boxes.some((box) => holds(box, x, y)))).toEqual([])
  for (const box of boxes) expect(box).toMatchObject(intersect(box, region))
}

function expectWithin({ width, height }, { maxSide, maxPixels, maxShortSide = Infinity }) {
  expect(Math.max(width, height)).toBeLessThanOrEqual(maxSide)
  expect(Math.min(width, height)).toBeLessThanOrEqual(maxShortSide)
  expect(width * height).toBeLessThanOrEqual(maxPixels)
}

test('spans cover an axis in order, and meet without overlap only where it is blank', () => {
  const runs = fc.array(fc.tuple(between(1, 300), fc.constantFrom(0, 1, 9)), {
    minLength: 1,
    maxLength: 40,
    size: 'max',
  })
  const property = fc.property(runs, between(30, 900), between(2, 500), (runs, longest, overlap) => {
    const costs = Float64Array.from(runs.flatMap(([length, cost]) => Array(length).fill(cost)))
    const spans = cutSpans({ costs, overlapAt: () => overlap }, longest)
    expect([spans[0].from, spans.at(-1).to]).toEqual([0, costs.length])
    expect(spans.filter(({ from, to }) => to <= from || to - from > longest)).toEqual([])
    const badSeams = spans.slice(1).filter(({ from }, index) => {
      const { to } = spans[index]
      return from <= spans[index].from || from > to || (from === to && costs[from] + costs[from - 1] > 0)
    })
    expect(badSeams).toEqual([])
  })
  fc.assert(property, seeded(300))
})

test('a layout covers every pixel with boxes that fit the limits', () => {
  const property = fc.property(
    sizes(2500),
    anyLimits,
    between(15, 100),
    between(0, 80),
    (size, limits, percent, count) => {
      const random = seededRandom(count)
      const upTo = (limit) => Math.floor(random() * limit)
      const lines = Array.from({ length: count }, () => {
        const line = { x: upTo(size.width), y: upTo(size.height), width: 1 + upTo(2000), height: 5 + upTo(100) }
        return { ...intersect(line, wholeOf(size)), letterHeight: line.height }
      })
      const columns = Math.ceil(size.width / CELL)
      const ink = { ...size, columns, cells: new Uint8Array(columns * size.height) }
      const { boxes, scale } = layOutTiles({ ink, lines }, percent / 100, limits)
      expectCovered(boxes, wholeOf(size))
      for (const { width, height } of boxes) {
        expectWithin({ width: Math.round(width * scale), height: Math.round(height * scale) }, limits)
      }
    },
  )
  fc.assert(property, seeded(150))
})

test('uploads cover the region, are within budget, and show what their region and scale say', async () => {
  // Rows of strokes that pass for text, on a ground whose red and green give each pixel's place.
  const [side, raw] = [1275, { width: 1275, height: 1275, channels: 3 }]
  const pixels = Buffer.alloc(side * side * 3)
  for (let at = 0; at < side * side; at++) {
    const [x, y] = [at % side, Math.floor(at / side)]
    if (y % 60 < 44 || x % 8 > 2) pixels.set([x / 5, y / 5, 255], at * 3)
  }
  const png = await sharp(pixels, { raw }).png().toBuffer()
  const crops = fc.record({ x: between(0, 600), y: between(0, 600), width: between(1, 1275), height: between(1, 1275) })
  let tiled = 0
  const property = fc.asyncProperty(crops, anyLimits, between(1, 20), async (crop, limits, maxTiles) => {
    const region = clipRegion(crop, raw)
    const tiles = await tilesOf(png, { region, limits, maxTiles })
    tiled += Number(tiles.length > 1)
    expect(tiles.length).toBeLessThanOrEqual(maxTiles)
    expectCovered(
      tiles.map((tile) => tile.region),
      region,
    )
    for (const tile of tiles) {
      const { data, info } = await sharp(tile.data).toColourspace('srgb').raw().toBuffer({ resolveWithObject: true })
      expect(info).toMatchObject({ width: tile.width, height: tile.height })
      expectWithin(info, limits)
      expect(Math.min(info.width, info.height)).toBeGreaterThanOrEqual(32)
      expect(tile.data.length).toBeLessThanOrEqual(limits.maxBytes)
      const { x, y, width, height } = tile.region
      const row = Math.ceil(y / 60) * 60 + 22
      if (row >= y + height - 2) continue
      const at =
        (Math.floor((row - y) * tile.scale) * info.width + Math.floor((width / 2) * tile.scale)) * info.channels
      expect(Math.abs(data[at] * 5 - (x + width / 2))).toBeLessThan(70)
      expect(Math.abs(data[at + 1] * 5 - row)).toBeLessThan(70)
    }
  })
  await fc.assert(property, seeded(40))
  expect(tiled).toBeGreaterThan(5)
})

test('an intersection holds just the pixels that both regions hold', () => {
  const property = fc.property(regions, regions, between(-50, 300), between(-50, 300), (a, b, x, y) => {
    const both = intersect(a, b)
    expect(both).toEqual(intersect(b, a))
    expect(Boolean(both && holds(both, x, y))).toBe(holds(a, x, y) && holds(b, x, y))
  })
  fc.assert(property, seeded(1000))
})

test('a region in fractions is refused, and one pixel is not', () => {
  const [size, pixel] = [
    { width: 800, height: 600 },
    { x: 0, y: 0, width: 1, height: 1 },
  ]
  expect(() => clipRegion({ x: 0.1, y: 0.2, width: 0.5, height: 0.3 }, size)).toThrow(/in pixels.*800x600/)
  expect(() => clipRegion({ x: 0, y: 0.5, width: 1, height: 0.5 }, size)).toThrow('in pixels')
  expect(clipRegion(pixel, size)).toEqual(pixel)
})

test('a clipped region is the whole pixels that it touches, and can be passed back unchanged', () => {
  const property = fc.property(regions, sizes(60), (quarters, size) => {
    const region = Object.fromEntries(Object.entries(quarters).map(([key, value]) => [key, value / 4]))
    fc.pre(Math.max(region.width, region.height) > 1)
    const inside = intersect(region, wholeOf(size))
    if (!inside) return void expect(() => clipRegion(region, size)).toThrow('lies outside')
    const clipped = clipRegion(region, size)
    const [x, y] = [Math.floor(inside.x), Math.floor(inside.y)]
    const [right, bottom] = [Math.ceil(inside.x + inside.width), Math.ceil(inside.y + inside.height)]
    expect(clipped).toEqual({ x, y, width: right - x, height: bottom - y })
    expect(clipRegion(JSON.parse(formatRegion(clipped)), size)).toEqual(clipped)
  })
  fc.assert(property, seeded(500))
})
