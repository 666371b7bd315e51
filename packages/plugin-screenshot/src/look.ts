import { type Caller, routeOf, seesImages, showSent, showToModel } from '@dsh-image/core-host'
import { forPerson, type Image, messageOf, notesOf, remark, warning } from '@dsh-image/core-image'
import type { Result } from './result.ts'
import type { Services } from './services.ts'

type Seen = Pick<Result, 'answer' | 'shown' | 'notes'>

/** Each stays in the conversation and is paid for on every later request. */
const MAX_SHOWN_TILES = 8

/** Shows a capture to a model that sees, or has it read for one that does not. A failure never loses the capture. */
export async function look(
  services: Services,
  image: Image,
  { prompt, screen }: { prompt?: string; screen?: string[] },
  caller: Caller,
): Promise<Seen> {
  const { ctx, vision } = services
  try {
    if (caller.agent && (await seesImages(ctx, routeOf(ctx, caller)))) {
      const { tiles, notes } = await showToModel(ctx, image, { maxTiles: MAX_SHOWN_TILES, screen }, caller)
      return {
        shown: tiles.map(({ region, scale, block }) => ({ region, scale, attachment: { ...block.attachment } })),
        notes: notes.map((text) => remark('shrunk', text)),
      }
    }
    if (!prompt) return { notes: [] }
    const { text, readBy, ocr, complete, notes } = await vision.read(
      { images: [image], mode: 'describe', prompt, onSend: showSent(ctx, caller) },
      caller,
    )
    return { answer: { text, readBy, ocr, complete }, notes }
  } catch (error) {
    caller.signal.throwIfAborted()
    const text = `The capture was taken, but not read. ${messageOf(error)}`
    return { notes: [warning('not-read', text), ...forPerson(notesOf(error))] }
  }
}
