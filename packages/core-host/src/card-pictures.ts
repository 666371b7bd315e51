import { openImage, thumbnailOf, withPixels, withRoomFor } from '@dsh-image/core-image'
import type { CardPicture, PictureRequest } from './card-data.ts'
import type { Context } from './host-types.ts'
import { hubOf } from './hub.ts'
import type { Operations } from './rpc.ts'
import { openOptions } from './sources/open-images.ts'
import { findHandle } from './store/handles.ts'

const THUMBNAIL_SIDE = 720
const BROWSER_FORMATS = ['png', 'jpeg', 'webp', 'gif']

/** What the shared card asks of a plugin's channel. It takes handles only, never paths. */
export function cardOperations(ctx: Context): Operations {
  return {
    async picture({ handle, full }: PictureRequest, signal): Promise<CardPicture> {
      const { read } = await findHandle(ctx, String(handle), signal)
      const image = await openImage(await read(), handle, openOptions(ctx, { signal }))
      if (full && BROWSER_FORMATS.includes(image.format)) {
        return { mime: `image/${image.format}`, base64: image.bytes.toString('base64') }
      }
      const asPng = () => withPixels(image, (upright) => upright.png().toBuffer(), signal)
      const data = await (full ? withRoomFor(image, signal, asPng) : thumbnailOf(image, THUMBNAIL_SIDE, signal))
      return { mime: full ? 'image/png' : 'image/webp', base64: data.toString('base64') }
    },
    // Unless the user has picked one, the page's language is the browser's, which the host does not know.
    language({ language }: { language: string }) {
      hubOf(ctx).pageLanguage = String(language)
    },
  }
}
