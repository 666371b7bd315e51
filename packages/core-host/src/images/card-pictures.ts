import { openImage, withPixels } from '@dsh-image/core-protocols'
import type { Picture, PictureRequest } from '../card-data.ts'
import type { Context } from '../host-types.ts'
import type { Operations } from '../rpc.ts'
import { readHandle } from './handles.ts'
import { openOptions } from './open-images.ts'

const THUMBNAIL_SIDE = 720
const BROWSER_FORMATS = ['png', 'jpeg', 'webp', 'gif']

/** What the shared card asks of a plugin's channel. It takes handles only, never paths. */
export function cardOperations(ctx: Context): Operations {
  return {
    async picture({ handle, full }: PictureRequest, signal): Promise<Picture> {
      const image = await openImage(await readHandle(ctx, String(handle), signal), handle, openOptions(ctx, signal))
      if (full && BROWSER_FORMATS.includes(image.format)) {
        return { mime: `image/${image.format}`, base64: image.bytes.toString('base64') }
      }
      const thumbnail = {
        width: THUMBNAIL_SIDE,
        height: THUMBNAIL_SIDE,
        fit: 'inside',
        withoutEnlargement: true,
      } as const
      const data = await withPixels(image, (upright) =>
        (full ? upright.png() : upright.resize(thumbnail).webp({ effort: 1 })).toBuffer(),
      )
      return { mime: full ? 'image/png' : 'image/webp', base64: data.toString('base64') }
    },
  }
}
