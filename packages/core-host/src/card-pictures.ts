import { codeOf, type Image, InputError, withPixels, withRoomFor } from '@dsh-image/core-image'
import type { CardPicture, PictureRequest } from './card-data.ts'
import type { Context } from './host-types.ts'
import { hubOf } from './hub.ts'
import type { Operations } from './rpc.ts'
import { withImages } from './sources/open-images.ts'
import { storedThumbnail } from './store/thumbnails.ts'

const HANDLE = /^image:[0-9a-f]+(#page=\d+)?$/
const BROWSER_FORMATS = ['png', 'jpeg', 'webp', 'gif']

type Pictures = (request: PictureRequest, signal: AbortSignal) => Promise<CardPicture>

/** What the shared card asks of a plugin's channel. `picture` is made by `cardPictures`. */
export function cardOperations(ctx: Context, picture: Pictures): Operations {
  return {
    picture,
    // Unless the user has picked one, the page's language is the browser's, which the host does not know.
    language({ language }: { language: string }) {
      hubOf(ctx).pageLanguage = String(language)
    },
  }
}

/** Gives the page its pictures. It takes handles only, never paths. */
export function cardPictures(ctx: Context): Pictures {
  return async (request, signal) => {
    if (!HANDLE.test(request.handle)) throw new InputError('A picture is asked for by its handle.')
    try {
      const { format, bytes } = await pictureOf(ctx, request, signal)
      return { mime: `image/${format}`, base64: bytes.toString('base64') }
    } catch (error) {
      // Any other error may be temporary, and the page asks again.
      if (!(error instanceof InputError)) throw error
      const code = codeOf(error)
      return { missing: code === 'deleted' || code === 'lost' ? code : 'undrawable' }
    }
  }
}

async function pictureOf(ctx: Context, { handle, region, full, file }: PictureRequest, signal: AbortSignal) {
  if (!full && !file) return { format: 'webp', bytes: await storedThumbnail(ctx, handle, signal, region) }
  return withImages(ctx, [handle], [], { signal }, async (images, own) => {
    const image = images[0] as Image
    if (file || BROWSER_FORMATS.includes(image.format)) return image
    const asPng = () => withPixels(image, (upright) => upright.png().toBuffer(), own)
    return { format: 'png', bytes: await withRoomFor(image, own, asPng) }
  })
}
