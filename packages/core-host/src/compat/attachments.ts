import { randomUUID } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import type { ImageBlock } from '@deepseek-ai/dsh-llm'
import { hashBytes, type Upload, writeChunk } from '@dsh-image/core-image'
import { type ImageLimits, textAt } from '@dsh-image/core-protocols'
import type { Context } from '../host-types.ts'

// The host's defaults. A larger image in a conversation breaks every later request once our limits are gone.
const DEFAULT_MAX_SIDE = 2000
const DEFAULT_MAX_BYTES = 3.5 * 1024 * 1024

/** Whether the host stores an image only because its limits were raised. */
export function isOversized({ width, height, bytes }: { width: number; height: number; bytes: number }): boolean {
  return Math.max(width, height) > DEFAULT_MAX_SIDE || bytes > DEFAULT_MAX_BYTES
}

/** `limits`, narrowed to what the host's attachment store takes now and by default. */
export function withinHostLimits(ctx: Context, limits: ImageLimits): ImageLimits {
  const host = ctx.get('attachments')?.imageLimits
  return {
    ...limits,
    maxSide: Math.min(limits.maxSide, DEFAULT_MAX_SIDE, host?.maxImageDimension ?? Infinity),
    maxPixels: Math.min(limits.maxPixels, host?.maxImagePixels ?? Infinity),
    maxBytes: Math.min(limits.maxBytes, DEFAULT_MAX_BYTES, host?.maxImageBytes ?? Infinity),
    maxImages: Math.min(limits.maxImages, host?.maxImagesPerMessage ?? Infinity),
  }
}

/** Gives a fitted image to the host, for a model of its own. The host never cleans that store, so nothing else goes there. */
export async function attach(ctx: Context, { data, mime }: Upload): Promise<ImageBlock> {
  const attachments = ctx.get('attachments')
  if (!attachments) throw new Error('This host has no attachment store, so its models cannot be sent images.')
  return { type: 'image', attachment: await attachments.saveImage({ data, mediaType: mime }) }
}

/** Room for the mark, so that it takes no image over a limit. */
export const MARK_BYTES = 64

const PNG_END_BYTES = 12
// A private chunk, which decoders skip. From dsh 0.1.1, the host encodes a PNG again if it finds text or other metadata.
const MARK_CHUNK = 'dsHi'

/** The same pixels in bytes that no other file has. The host stores them as they are. */
function withRandomMark({ data, mime }: Upload): Buffer {
  const mark = Buffer.from(randomUUID())
  return Buffer.concat(
    mime === 'image/png'
      ? [data.subarray(0, -PNG_END_BYTES), writeChunk(MARK_CHUNK, mark), data.subarray(-PNG_END_BYTES)]
      : [data.subarray(0, 2), Buffer.from([0xff, 0xfe, 0, mark.length + 2]), mark, data.subarray(2)],
  )
}

/**
 * Gives an image to the host for one request, and returns the way to take it out again. The host has no call for that,
 * so its file is deleted. Files there are shared by content, and the mark makes sure that this one is ours alone.
 */
export async function attachForOneRequest(ctx: Context, upload: Upload) {
  const data = withRandomMark(upload)
  const [block, hash] = await Promise.all([attach(ctx, { ...upload, data }), hashBytes(data)])
  const root = textAt(ctx.get('attachments'), 'root') || dshHomePath('attachments', 'v1')
  // A host that stores other bytes than it was given has no file of this name.
  const path = join(root, 'objects', hash.slice(0, 2), hash)
  return { block, remove: () => rm(path, { force: true }).catch(() => {}) }
}
