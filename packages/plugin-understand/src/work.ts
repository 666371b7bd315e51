import {
  type Caller,
  type Context,
  cardPictures,
  createVision,
  type LiveVisionSettings,
  type Settings,
  showSent,
  showSoFar,
} from '@dsh-image/core-host'
import { type Image, InputError, MAX_IMAGES_PER_CALL, splitNotes, withOwnSignal } from '@dsh-image/core-image'
import { problemNote } from '@dsh-image/core-protocols'
import { measureColours } from './colors/measure.ts'
import { keeperFor } from './keep.ts'
import { readFiles } from './read-files.ts'
import { cardImages, type Result, type Value } from './result.ts'
import { type Arguments, understandImage } from './tool.ts'

export function start(ctx: Context, settings: () => Settings<unknown>, visionSettings: LiveVisionSettings) {
  const vision = createVision(ctx, visionSettings)

  async function understand(
    { images: given, prompt, mode = 'describe', region }: Arguments,
    exec: Caller,
  ): Promise<Value> {
    if (given.length < 1 || given.length > MAX_IMAGES_PER_CALL) {
      throw new InputError(
        `images takes 1 to ${MAX_IMAGES_PER_CALL} entries, not ${given.length}. Use more calls for more.`,
      )
    }
    if (mode === 'locate' && !prompt?.trim())
      throw new InputError('mode "locate" needs a prompt that names what to find.')

    const keep = keeperFor(exec)

    async function answer(images: Image[], question: string | undefined): Promise<Result> {
      if (mode === 'colors') return withOwnSignal(exec.signal, (signal) => measureColours(images, region, signal))
      const notes = settings().problems.map(problemNote)
      const request = { images, prompt: question, mode, region, notes, onSend: showSent(ctx, exec) }
      const { cached: _cached, ...reading } = await vision.read(request, exec)
      return reading
    }

    async function read(images: Image[], question: string | undefined): Promise<Result> {
      const keeping = Promise.all(images.map(keep)).then((handles) => {
        const kept = images.map(({ name, width, height }, index) => ({
          name,
          width,
          height,
          ...(handles[index] && { handle: handles[index] }),
        }))
        showSoFar(ctx, exec, { images: cardImages(kept) })
        return kept
      })
      // A card that says "Failed" or "Stopped" shows the images too.
      const reading = await answer(images, question).finally(() => keeping)
      return { ...reading, images: await keeping }
    }

    const { notes, ...reading } = await readFiles(ctx, vision, { given, mode, prompt, region, read, keep }, exec)
    return { ...reading, ...splitNotes(notes) }
  }

  return { tool: () => understandImage(understand), picture: cardPictures(ctx) }
}
