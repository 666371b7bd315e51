import { type Caller, type Content, keepImage, originOf } from '@dsh-image/core-host'
import type { Image } from '@dsh-image/core-image'

// A folder of photos must not push the user's captures out of the store, which holds 500 MB.
const MAX_BYTES_PER_CALL = 40_000_000

/** Keeps what one call reads, for its card. The function gives an image's handle, or nothing if it was not kept. */
export function keeperFor(caller: Caller): (image: Pick<Image, 'name'> & Content) => Promise<string | undefined> {
  let keptBytes = 0
  return async (image) => {
    if (/^image:[0-9a-f]+$/.test(image.name)) return image.name
    if (keptBytes > MAX_BYTES_PER_CALL) return undefined
    keptBytes += image.bytes.length
    // A full disk costs only the card's picture.
    return keepImage(image, { origin: originOf(caller, { kind: 'read', name: image.name }) }).catch(() => undefined)
  }
}
