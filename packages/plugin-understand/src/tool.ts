import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import { type Context, hubOf, regionSchema, registered, showSent, showSoFar, type Vision } from '@dsh-image/core-host'
import { type Image, InputError, MAX_IMAGES_PER_CALL, splitNotes, withOwnSignal } from '@dsh-image/core-image'
import { type Problem, problemNote } from '@dsh-image/core-protocols'
import { measureColours } from './colors/measure.ts'
import { keeperFor } from './keep.ts'
import { readFiles } from './read-files.ts'
import { cardImages, cardOf, type Result, renderResult, resultSchema } from './result.ts'

export function understandImage(ctx: Context, vision: Vision, settingProblems: () => Problem[]): ToolDefinition {
  return defineTool({
    name: 'understand_image',
    description:
      'Look at images and answer a question about them, or transcribe their text. Any size. A folder or glob is answered file by file.',
    parameters: {
      images: {
        type: 'array',
        items: { type: 'string' },
        required: true,
        description: `1 to ${MAX_IMAGES_PER_CALL} paths, URLs or image: handles, read together`,
      },
      prompt: { type: 'string', description: 'What you want to know' },
      mode: {
        type: 'string',
        enum: ['describe', 'text', 'structure', 'locate', 'colors'],
        description:
          'describe (default); text: verbatim; structure: JSON summary, text, layout, entities; locate: boxes around what prompt names; colors: exact hex values, and with region the contrast of its text',
      },
      region: { ...regionSchema, description: 'Read only this box, in pixels of the original' },
    },
    output: {
      schema: resultSchema,
      render: (_args, value) => [{ type: 'text', text: renderResult(value) }],
      presentationMeta: ({ region }, value) => cardOf(value, region),
    },
    isConcurrencySafe: () => true,
    async execute({ images: given, prompt, mode = 'describe', region }, exec) {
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
        const notes = settingProblems().map(problemNote)
        const request = { images, prompt: question, mode, region, notes, onSend: showSent(exec) }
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
          showSoFar(exec, { images: cardImages(kept) })
          return kept
        })
        // A card that says "Failed" or "Stopped" shows the images too.
        const reading = await answer(images, question).finally(() => keeping)
        return { ...reading, images: await keeping }
      }

      const { notes, ...reading } = await readFiles(ctx, vision, { given, mode, prompt, region, read, keep }, exec)
      return { ...reading, ...splitNotes(notes) }
    },
  })
}

/** The formats that other plugins add. */
export function describeFormats(ctx: Context): string {
  const summaries = registered(hubOf(ctx).decoders).flatMap(({ summary }) => summary ?? [])
  return summaries.length > 0 ? `Also ${summaries.join(' and ')}.` : ''
}
