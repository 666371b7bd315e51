import {
  areaOf,
  type Claim,
  drawAhead,
  freeBuffer,
  hashJson,
  intersect,
  type Pixels,
  type Region,
  readPixels,
  withPixelMemory,
} from '@dsh-image/core-image'
import type { Cache } from '../cache.ts'
import type { Subject } from '../fit/candidates.ts'

/** Something that is worked out from an image's pixels on this machine. */
export interface LocalWork<T> {
  /** What its results are cached under. Without it, they are not. */
  identity: string | undefined
  /** The part of the memory budget that holds its pixels. */
  pool: 'scans' | 'ocr'
  /** A larger image is scaled down to this. */
  maxPixels: number
  /** `place` takes a box in `pixels` to the original. */
  run(pixels: Pixels, claim: Claim, place: (box: Region) => Region): Promise<T>
  isFinal?(result: T): boolean
}

/** A stored result costs no decoding. */
export async function runLocally<T>(
  work: LocalWork<T>,
  subject: Subject,
  cache: Cache<unknown>,
  signal: AbortSignal,
): Promise<{ result: T; cached: boolean }> {
  const { image, region } = subject
  const key = work.identity && !image.undrawn && hashJson([work.identity, image.sha256, region])
  const stored = key && (await cache.get(key))
  if (stored) return { result: stored as T, cached: true }

  const scale = Math.min(1, Math.sqrt(work.maxPixels / areaOf(region)))
  const size = { width: Math.ceil(region.width * scale), height: Math.ceil(region.height * scale) }
  function place(box: Region): Region {
    const [x, y] = [region.x + Math.round(box.x / scale), region.y + Math.round(box.y / scale)]
    const moved = { x, y, width: Math.round(box.width / scale), height: Math.round(box.height / scale) }
    return intersect(moved, region) ?? moved
  }
  const claim = { signal, owner: image.account.owner }
  const decode = () => readPixels(image, region, signal, size)
  const run = () => withShared(subject, scale, decode, (pixels) => work.run(pixels, claim, place))
  // A drawing that never ends must not hold a place in the pool.
  await drawAhead(image, signal)
  const result = await withPixelMemory(image.account, [size], { signal }, run, work.pool)
  if (key && (work.isFinal?.(result) ?? true)) await cache.set(key, result)
  return { result, cached: false }
}

const inUse = new WeakMap<Subject, { scale: number; pixels: Promise<Pixels>; users: number }>()

/** With no model to ask, the scanner and OCR start together. They share one copy of the pixels, and the last frees it. */
async function withShared<T>(
  subject: Subject,
  scale: number,
  decode: () => Promise<Pixels>,
  use: (pixels: Pixels) => Promise<T>,
): Promise<T> {
  const known = inUse.get(subject)
  const shared = known?.users && known.scale === scale ? known : { scale, pixels: decode(), users: 0 }
  inUse.set(subject, shared)
  shared.users++
  const pixels = await shared.pixels
  // Work that failed may have left sharp reading the pixels, so it stays a user and they are not freed.
  const result = await use(pixels)
  if (--shared.users === 0) freeBuffer(pixels.data)
  return result
}
