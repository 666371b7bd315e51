import {
  attach,
  type Caller,
  type ContentBlock,
  type Context,
  hostModelLimits,
  isOversized,
  keepImage,
  routeOf,
} from '@dsh-image/core-host'
import { fitImage, type Image, messageOf, openImage, type Tile, type Upload, wholeOf } from '@dsh-image/core-protocols'
import { copyNote, type Label, waitingNote } from './wording.ts'

/** The image as it is, if the host takes its format and size. */
function attachWhole(ctx: Context, { bytes, format }: Image): Promise<ContentBlock | undefined> {
  return attach(ctx, { data: bytes, mime: `image/${format}` } as Upload).catch(() => undefined)
}

/** What a model that sees gets: the image, or a copy of one that would break its requests. */
export async function showable(ctx: Context, image: Image, label: Label, caller: Caller): Promise<ContentBlock[]> {
  const whole = !isOversized({ ...image, bytes: image.bytes.length }) && (await attachWhole(ctx, image))
  if (whole) return [whole]
  const { provider = '', model = '' } = routeOf(ctx, caller) ?? {}
  const limits = hostModelLimits(ctx, { hostProvider: provider, model })
  const region = wholeOf(image)
  const { tiles, notes } = await fitImage(image, { limits, region, maxTiles: 1, signal: caller.signal })
  const copy = tiles[0] as Tile
  const frames = image.frames > 1 ? [`It has ${image.frames} frames; only the first is shown.`] : []
  return [copyNote(label, copy, [...notes, ...frames]), await attach(ctx, copy)]
}

/** A tool's image as a block of its result: an attachment that the chat can show, or else a handle to our store. */
export async function toolImage(ctx: Context, data: Buffer): Promise<ContentBlock> {
  try {
    const image = await openImage(data, "The tool's image")
    const { width, height } = image
    return (await attachWhole(ctx, image)) ?? waitingNote({ handle: await keepImage(image), width, height })
  } catch (error) {
    return { type: 'text', text: `[Image not read: ${messageOf(error)}]` }
  }
}
