import {
  attach,
  type Caller,
  type Context,
  hostModelLimits,
  keepAttachment,
  type ModelRoute,
  routeOf,
  seesImages,
} from '@dsh-image/core-host'
import { fitImage, type Image, messageOf, wholeOf, withOwnSignal } from '@dsh-image/core-protocols'
import type { Result } from './result.ts'
import type { Services } from './services.ts'

type Seen = Pick<Result, 'answer' | 'shown' | 'notes'>

/** Each stays in the conversation and is paid for on every later request. */
const MAX_SHOWN_TILES = 8

/** Shows a capture to a model that sees, or has it read for one that does not. A failure never loses the capture. */
export async function look(
  services: Services,
  image: Image,
  { prompt, screen }: { prompt?: string; screen?: string[] },
  caller: Caller,
): Promise<Seen> {
  const { ctx, vision } = services
  const route = routeOf(ctx, caller)
  try {
    if (caller.agent && route && (await seesImages(ctx, route))) return await show(ctx, image, route, screen, caller)
    if (!prompt) return { notes: ['The capture was not read. To learn what it shows, pass prompt.'] }
    const { text, readBy, ocr, complete, notes } = await vision.read(
      { images: [image], mode: 'describe', prompt },
      caller,
    )
    return { answer: { text, readBy, ocr, complete }, notes }
  } catch (error) {
    caller.signal.throwIfAborted()
    return { notes: [`The capture was taken, but not read. ${messageOf(error)}`] }
  }
}

async function show(
  ctx: Context,
  image: Image,
  { provider, model }: ModelRoute,
  screen: string[] | undefined,
  caller: Caller,
): Promise<Seen> {
  const limits = hostModelLimits(ctx, { hostProvider: provider, model })
  const maxTiles = Math.min(limits.maxImages, MAX_SHOWN_TILES)
  const { tiles, notes } = await withOwnSignal(caller.signal, (signal) =>
    fitImage(image, { limits, region: wholeOf(image), maxTiles, signal }),
  )
  const shown = await Promise.all(
    tiles.map(async (tile) => {
      const { attachment } = await attach(ctx, tile)
      // After a switch to a text-only model, these tiles are read by whoever reads images then.
      if (screen) await keepAttachment(attachment, screen)
      return { region: tile.region, scale: tile.scale, attachment: { ...attachment } }
    }),
  )
  return { shown, notes }
}
