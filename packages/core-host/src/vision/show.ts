import type { ImageBlock } from '@deepseek-ai/dsh-llm'
import { type Image, wholeOf, withOwnSignal } from '@dsh-image/core-image'
import { fitImage, type TilePlace } from '@dsh-image/core-vision'
import { type Caller, routeOf } from '../caller.ts'
import { attach } from '../compat/attachments.ts'
import type { Context } from '../host-types.ts'
import { keepAttachment } from '../store/handles.ts'
import { hostModelLimits } from './host-models.ts'

export interface ShownTile extends TilePlace {
  block: ImageBlock
}

/** Fits an image to the conversation's own model and attaches it. `screen` is who may receive it, if it shows the user's screen. */
export async function showToModel(
  ctx: Context,
  image: Image,
  { maxTiles, screen }: { maxTiles: number; screen?: string[] },
  caller: Caller,
): Promise<{ tiles: ShownTile[]; notes: string[] }> {
  const { provider = '', model = '' } = routeOf(ctx, caller) ?? {}
  const limits = hostModelLimits(ctx, { provider, model })
  const options = { limits, region: wholeOf(image), maxTiles: Math.min(maxTiles, limits.maxImages) }
  const { tiles, notes } = await withOwnSignal(caller.signal, (signal) => fitImage(image, { ...options, signal }))
  const attached = tiles.map(async (tile) => {
    const block = await attach(ctx, tile)
    // After a switch to a text-only model, these tiles are read by whoever reads images then.
    if (screen) await keepAttachment(block.attachment, screen)
    return { ...tile, block }
  })
  return { tiles: await Promise.all(attached), notes }
}
