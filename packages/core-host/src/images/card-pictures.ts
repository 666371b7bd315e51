import { drawAhead, openImage, withPixelMemory, withPixels } from '@dsh-image/core-protocols'
import type { Sharp } from 'sharp'
import type { Picture, PictureRequest } from '../card-data.ts'
import type { Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'
import type { Operations } from '../rpc.ts'
import { findHandle } from './handles.ts'
import { openOptions } from './open-images.ts'

const THUMBNAIL_SIDE = 720
const BROWSER_FORMATS = ['png', 'jpeg', 'webp', 'gif']

/** What the shared card asks of a plugin's channel. It takes handles only, never paths. */
export function cardOperations(ctx: Context): Operations {
  return {
    async picture({ handle, full }: PictureRequest, signal): Promise<Picture> {
      const { read } = await findHandle(ctx, String(handle), signal)
      const image = await openImage(await read(), handle, openOptions(ctx, { signal }))
      if (full && BROWSER_FORMATS.includes(image.format)) {
        return { mime: `image/${image.format}`, base64: image.bytes.toString('base64') }
      }
      const thumbnail = {
        width: THUMBNAIL_SIDE,
        height: THUMBNAIL_SIDE,
        fit: 'inside',
        withoutEnlargement: true,
      } as const
      const encode = (upright: Sharp) =>
        (full ? upright.png() : upright.resize(thumbnail).webp({ effort: 1 })).toBuffer()
      await drawAhead(image, signal)
      const data = await withPixelMemory(image.account, [image], { signal }, () => withPixels(image, encode, signal))
      return { mime: full ? 'image/png' : 'image/webp', base64: data.toString('base64') }
    },
    // Unless the user has picked one, the page's language is the browser's, which the host does not know.
    language({ language }: { language: string }) {
      hubOf(ctx).pageLanguage = String(language)
    },
  }
}
