import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { clipRegion, hashJson, type Image, type Region, thumbnailOf } from '@dsh-image/core-image'
import type { Context } from '../host-types.ts'
import { withImages } from '../sources/open-images.ts'
import { fullId, isKnownHandle } from './handles.ts'
import { privateFolder } from './home.ts'
import { evictOccasionally, readAndMarkUsed, writePrivateFile } from './private-files.ts'

// A card shows up to 480 CSS pixels, often on a dense screen.
const THUMBNAIL_SIDE = 720
const THUMBNAIL_BOUNDS = { maxFiles: 5000, maxBytes: 200_000_000 }

/** A small WebP of a handle's image, of a page of it, or of a region. It is made once, and removed with the image. */
export async function storedThumbnail(
  ctx: Context,
  handle: string,
  signal: AbortSignal,
  region?: Region,
): Promise<Buffer> {
  const folder = privateFolder('thumbnails')
  const [whole = handle, fragment] = handle.split('#')
  const box = region && [region.x, region.y, region.width, region.height]
  const part = box || fragment ? `-${hashJson([box, fragment]).slice(0, 16)}` : ''
  const path = join(folder, `${await fullId(whole)}${part}.webp`)
  const stored = await readAndMarkUsed(path)
  if (stored) return stored

  const made = await withImages(ctx, [handle], [], { signal }, ([image], own) =>
    thumbnailOf(image as Image, THUMBNAIL_SIDE, own, clipRegion(region, image as Image)),
  )
  // A full disk costs only the time to make it again.
  await writePrivateFile(path, made).catch(() => {})
  // The user may have deleted the image meanwhile.
  if (!(await isKnownHandle(whole))) await rm(path, { force: true })
  evictOccasionally(folder, THUMBNAIL_BOUNDS)
  return made
}
