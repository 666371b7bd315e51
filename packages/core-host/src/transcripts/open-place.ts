import { createSlots, type Image, oneLine, withOwnSignal, withSlot } from '@dsh-image/core-image'
import type { Caller } from '../caller.ts'
import type { Context } from '../host-types.ts'
import type { ImageLabel } from '../image-label.ts'
import { withImages } from '../sources/open-images.ts'
import { keepAttachment } from '../store/handles.ts'
import type { ImagePlace } from './places.ts'

// A switch of model can make a whole conversation's images due together.
const IMAGES_AT_ONCE = 10

const slots = createSlots(Infinity, { share: IMAGES_AT_ONCE })

/** Opens the original of a place for `work`. */
export async function withImageAt<T>(
  ctx: Context,
  { label, attachment }: ImagePlace,
  caller: Caller,
  work: (image: Image, label: ImageLabel, caller: Caller) => Promise<T>,
): Promise<T> {
  if (attachment) await keepAttachment(attachment)
  const open = (own: Caller) =>
    withImages(ctx, [label.handle], [], own, (images) => {
      const image = { ...(images[0] as Image), name: oneLine(label.name ?? label.handle) }
      // The host gives a photo's size as it is stored, and regions are of the upright image.
      return work(image, { ...label, width: image.width, height: image.height }, own)
    })
  return withOwnSignal(caller.signal, (signal) =>
    withSlot(slots, { signal, owner: caller.agent?.session.id }, () => open({ ...caller, signal })),
  )
}
