// A row of its own. The package's patch raises the host's limits for an image even while the main row is disabled, so
// models that see need their fitted copies then too.
import {
  type Caller,
  type ContentBlock,
  type Context,
  failureNote,
  type ImagePlace,
  isHubCompatible,
  isOversized,
  isPending,
  isTextOnly,
  type Message,
  placesIn,
  replacePlaces,
  rewriteRequests,
  sentFilesOf,
  waitingNote,
  withImageAt,
} from '@dsh-image/core-host'
import { fittedForModel } from './copies.ts'

export const name = 'image-fit-pastes'

export function apply(ctx: Context): void {
  if (!isHubCompatible(ctx)) return

  function needsFitting(place: ImagePlace): boolean {
    return place.attachment ? isOversized(place.attachment) : place.role !== 'copy' && isPending(ctx, place)
  }

  // Sent files always become text.
  const duePlaces = (message: Message) => (sentFilesOf(message) ? [] : placesIn(message).filter(needsFitting))

  function fit(place: ImagePlace, caller: Caller): Promise<ContentBlock[]> {
    return withImageAt(ctx, place, caller, (image, label, own) => fittedForModel(ctx, image, label, own)).catch(
      (error) => [caller.signal.aborted ? waitingNote(place.label) : failureNote(ctx, place.label, error)],
    )
  }

  rewriteRequests(ctx, {
    code: 'DSH_IMAGE_TO_FIT',
    serves: async (route) => !(await isTextOnly(ctx, route)),
    isDue: (message) => duePlaces(message).length > 0,
    rewrite: (messages, caller) =>
      Promise.all(messages.map((message) => replacePlaces(message, duePlaces(message), (place) => fit(place, caller)))),
  })
}
