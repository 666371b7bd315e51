import { openImage } from '@dsh-image/core-image'
import sharp from 'sharp'
import { afterAll, expect } from 'vitest'
import { createComparer } from '../src/comparer.ts'

export const comparer = createComparer()
afterAll(comparer.close)

export async function requestFor(before, after, region) {
  return {
    before: await openImage(before, 'before'),
    after: await openImage(after, 'after'),
    region,
    pages: {},
    pictureFormat: 'jpeg',
  }
}

export async function compare(before, after, region) {
  return (await comparer.compare(await requestFor(before, after, region), new AbortController().signal)).outcome
}

export const jpeg = (png, quality = 85) => sharp(png).jpeg({ quality }).toBuffer()

/** Expects one region, inside `box` but for `margin`. */
export function expectOneRegionAt({ regions }, box, margin = 6) {
  expect(regions).toHaveLength(1)
  const [{ box: found }] = regions
  const overshoots = [
    box.x - found.x,
    box.y - found.y,
    found.x + found.width - box.x - box.width,
    found.y + found.height - box.y - box.height,
  ]
  expect(Math.max(...overshoots), JSON.stringify({ found, box })).toBeLessThanOrEqual(margin)
}
