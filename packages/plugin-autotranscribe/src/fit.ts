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
  onFirstUse,
  placesIn,
  replacePlaces,
  rewriteRequests,
  sentFilesOf,
  waitingNote,
} from '@dsh-image/core-host'

export const name = 'image-fit-pastes'

export function apply(ctx: Context): void {
  if (!isHubCompatible(ctx)) return
  const fitPlace = onFirstUse(ctx, () => import('./work.ts'))('fitPlace')

  function needsFitting(place: ImagePlace): boolean {
    return place.attachment ? isOversized(place.attachment) : place.role !== 'copy' && isPending(ctx, place)
  }

  // Sent files always become text.
  const duePlaces = (message: Message) => (sentFilesOf(message) ? [] : placesIn(message).filter(needsFitting))

  function fit(place: ImagePlace, caller: Caller): Promise<ContentBlock[]> {
    return fitPlace(ctx, place, caller).catch((error) => [
      caller.signal.aborted ? waitingNote(place.label) : failureNote(ctx, place.label, error),
    ])
  }

  rewriteRequests(ctx, {
    code: 'DSH_IMAGE_TO_FIT',
    serves: async (route) => !(await isTextOnly(ctx, route)),
    isDue: (message) => duePlaces(message).length > 0,
    rewrite: (messages, caller) =>
      Promise.all(messages.map((message) => replacePlaces(message, duePlaces(message), (place) => fit(place, caller)))),
  })
}
