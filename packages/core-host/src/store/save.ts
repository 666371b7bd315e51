import { messageOf, type Note, oneLine, warning } from '@dsh-image/core-image'
import { type Content, keepImage } from './handles.ts'
import type { Origin } from './history.ts'
import type { Output } from './workspace-output.ts'

export interface Saved {
  /** Either is absent where it could not be written. */
  places: { path?: string; handle?: string }
  notes: Note[]
}

/**
 * Saves an image in the workspace, if there is an `output`, and gives it a handle. Either may fail without the other,
 * and neither failure costs the caller its result. `screen` is who may receive it, if it shows the user's screen.
 */
export async function saveAndKeep(
  image: Content & { bytes: Buffer },
  output?: Output,
  screen?: string[],
  origin?: Origin,
): Promise<Saved> {
  const notes: Note[] = []
  const failed = (code: string, what: string) => (error: unknown) => {
    const text = oneLine(messageOf(error))
    return void notes.push(warning(code, `${what} (${text}).`, { text }))
  }
  const file = await output?.save(image.bytes).catch(failed('not-saved', 'The image was not saved in the workspace'))
  const handle = await keepImage(image, { path: file?.absolutePath, screen, origin }).catch(
    failed('not-kept', "The image has no handle, since the private store in the host's home could not be written"),
  )
  return { places: { ...(file && { path: file.path }), ...(handle && { handle }) }, notes }
}
