import {
  attach,
  type Caller,
  type ContentBlock,
  type Context,
  copyNote,
  type ImageLabel,
  type ImagePlace,
  isOversized,
  keepAttachment,
  keepImage,
  type Origin,
  type ShownTile,
  showToModel,
  waitingNote,
  withImageAt,
} from '@dsh-image/core-host'
import { type Image, messageOf, openImage, type Upload } from '@dsh-image/core-image'

/** The image as it is, if the host takes its format and size. */
function attachWhole(ctx: Context, { bytes, format }: Image) {
  return attach(ctx, { data: bytes, mime: `image/${format}` } as Upload).catch(() => undefined)
}

/** What a model that sees gets at a place: the image, or a copy of one that would break its requests. */
export function fitPlace(ctx: Context, place: ImagePlace, caller: Caller): Promise<ContentBlock[]> {
  return withImageAt(ctx, place, caller, (image, label, own) => fittedForModel(ctx, image, label, own))
}

async function fittedForModel(ctx: Context, image: Image, label: ImageLabel, caller: Caller): Promise<ContentBlock[]> {
  const whole = !isOversized({ ...image, bytes: image.bytes.length }) && (await attachWhole(ctx, image))
  if (whole) return [whole]
  const { tiles, notes } = await showToModel(ctx, image, { maxTiles: 1 }, caller)
  const copy = tiles[0] as ShownTile
  const frames = image.frames > 1 ? [`It has ${image.frames} frames; only the first is shown.`] : []
  return [copyNote(label, copy, [...notes, ...frames]), copy.block]
}

/** A tool's image as a block of its result: an attachment that the chat can show, or else a handle to our store. */
export async function toolImage(ctx: Context, data: Buffer, origin: Origin): Promise<ContentBlock> {
  try {
    const image = await openImage(data, "The tool's image")
    const { width, height } = image
    const whole = await attachWhole(ctx, image)
    if (!whole) return waitingNote({ handle: await keepImage(image, { origin }), width, height })
    await keepAttachment(whole.attachment, undefined, origin)
    return whole
  } catch (error) {
    return { type: 'text', text: `[Image not read: ${messageOf(error)}]` }
  }
}
