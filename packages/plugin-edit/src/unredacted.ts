// What becomes of an image after a part of it has been redacted.
import {
  deleteImages,
  idOf,
  mayBePaid,
  readRecord,
  sizeOfFirst,
  storedPaths,
  workspaceCopiesOf,
} from '@dsh-image/core-host'
import { hashBytes, type Image, type Note, oneLine, remark, warning } from '@dsh-image/core-image'

const MADE_FROM_IT =
  'Earlier versions, images made from it and text read from it stay in the gallery, the conversation and the answer cache.'

/** Whether the file that a redaction of `image` replaces may go for good. A paid picture may not, nor other frames. */
export async function isDisposable(image: Image, replaced: Uint8Array): Promise<boolean> {
  return image.frames === 1 && image.bytes.equals(replaced) && !mayBePaid((await readRecord(idOf(image.sha256))) ?? {})
}

/** Deletes our copy of an image whose file was replaced, and says where it can still be found. */
export async function deleteUnredacted(image: Image): Promise<Note[]> {
  const id = idOf(image.sha256)
  const record = await readRecord(id)
  if (!record) return [remark('original-gone', `The unredacted original was not kept. ${MADE_FROM_IT}`)]
  // The file has been replaced, so a fault here must not read as a failed edit.
  await deleteImages([id]).catch(() => {})
  const left = await warnIfStored(image)
  if (left.length > 0) return left
  const files = (await workspaceCopiesOf(id, record)).map(({ path }) => oneLine(path))
  const text = `The unredacted original, image:${id}, was deleted from the private store and the gallery, so that handle no longer works. ${MADE_FROM_IT}`
  return [
    warning('original-deleted', text),
    files.length > 0 && warning('original-in-files', `It is still in ${files.join(', ')}.`, { files }),
    record.attachment &&
      warning('original-attached', "It is still in the host's attachments, which only the host manages."),
  ].filter((note) => typeof note === 'object')
}

/** Warns if the private store holds an image, or the file of which it is a page or frame. */
export async function warnIfStored({ sha256, sequence }: Image): Promise<Note[]> {
  const handles: string[] = []
  for (const id of new Set([sha256, sequence ? await hashBytes(sequence.file.bytes) : sha256].map(idOf)))
    if (await sizeOfFirst(storedPaths(id))) handles.push(`image:${id}`)
  const text = `The private store still holds what was redacted, as ${handles.join(' and ')}. The user can delete it in the gallery.`
  return handles.length > 0 ? [warning('original-kept', text, { handles })] : []
}
