import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import {
  type AllowHosts,
  type Context,
  inheritedReceivers,
  keepImage,
  originOf,
  prepareOutput,
  regionSchema,
  saveAndKeep,
  showSoFar,
  withImages,
} from '@dsh-image/core-host'
import { errorOf, type Image, InputError, MAX_IMAGES_PER_CALL, remark, splitNotes } from '@dsh-image/core-image'
import { isObject, problemNote } from '@dsh-image/core-protocols'
import { edit } from './edit.ts'
import { formatOf } from './formats/encode.ts'
import type { Jobs } from './jobs.ts'
import { cardOf, type Result, renderResult, resultSchema } from './result.ts'
import { FITS, OPS, parseSteps } from './steps/parse.ts'
import { deleteUnredacted, isDisposable, warnIfStored } from './unredacted.ts'

const parameters = {
  image: { type: 'string', required: true, description: 'Path, URL or image: handle' },
  steps: {
    type: 'array',
    description:
      "In order; a region is in pixels of the previous step's result. crop, redact: region. resize: size, fit?, color? (padding). rotate: degrees (clockwise). trim. box, arrow: region, text?, color?. overlay: image, region. remove_background (flat ones only): color? (removed everywhere)",
    items: {
      type: 'object',
      additionalProperties: false,
      properties: {
        op: { type: 'string', enum: OPS, required: true },
        region: regionSchema,
        size: { type: 'string', description: '1200x630, 800x or x600' },
        fit: { type: 'string', enum: FITS },
        degrees: { type: 'number' },
        text: { type: 'string' },
        color: { type: 'string' },
        image: { type: 'string' },
      },
    },
  },
  output_path: {
    type: 'string',
    description: '.png .jpg .webp .avif .gif, .ico (16-256 px) or .svg (traced). Omit for a handle only',
  },
  overwrite: { type: 'boolean', description: 'Else a taken name gets -2' },
} as const

export function editImage(ctx: Context, jobs: Jobs, settings: AllowHosts): ToolDefinition {
  const tool = (givenSteps?: unknown) =>
    defineTool({
      name: 'edit_image',
      description:
        'Crop, resize, redact, annotate, cut out or convert an image, locally and free. With no steps, it converts or saves a handle as a file.',
      parameters,
      output: {
        schema: resultSchema,
        render: (_args, value) => [{ type: 'text', text: renderResult(value) }],
        presentationMeta: (_args, value) => cardOf(value),
      },
      // Two edits of one file at once would each undo the other, and one may be a redaction.
      isConcurrencySafe: ({ overwrite }) => !overwrite,
      async execute(args, exec): Promise<Result> {
        const steps = await parseSteps(givenSteps)
        const overlayNames = [...new Set(steps.flatMap((step) => (step.op === 'overlay' ? step.image : [])))]
        if (overlayNames.length >= MAX_IMAGES_PER_CALL)
          throw new InputError(`A call overlays at most ${MAX_IMAGES_PER_CALL - 1} different images.`)
        const path = args.output_path?.trim()
        if (args.overwrite && !path) throw new InputError('overwrite needs output_path, the file to replace.')

        // The image, once a redaction has changed it.
        let unredacted: Image | undefined
        let isDisposed = false
        let replaced: string | undefined
        async function keepReplaced(bytes: Uint8Array): Promise<void> {
          if (unredacted && (await isDisposable(unredacted, bytes))) isDisposed = true
          else replaced = await keepImage({ bytes }, { origin: originOf(exec, { kind: 'read', name: path }) })
        }
        const options = args.overwrite ? { keepReplaced } : {}
        const output = path ? await prepareOutput(ctx, path, 'edited.png', exec, options) : undefined
        const format = output ? formatOf(output.path) : 'png'

        const { value, problems } = settings()
        return withImages(ctx, [args.image, ...overlayNames], value.allowHosts, exec, async (images, signal) => {
          const [image, ...others] = images
          const overlays = new Map(overlayNames.map((name, index) => [name, others[index]]))
          const { bytes, notes, ...facts } = await edit({ image, steps, overlays, format }, jobs, signal)
          if (steps.some(({ op }) => op === 'redact') && !image.bytes.equals(bytes)) unredacted = image
          const origin = originOf(exec, { kind: 'edited', from: images })
          const saved = await saveAndKeep({ bytes, ...facts }, output, await inheritedReceivers(images), origin)
          const { handle } = saved.places
          if (output ? !saved.places.path : !handle) {
            if (handle) showSoFar(exec, { images: [{ handle, width: facts.width, height: facts.height }] })
            throw errorOf(...saved.notes, ...(handle ? [remark('kept', `The result is kept as ${handle}`)] : []))
          }
          if (unredacted) notes.push(...(await (isDisposed ? deleteUnredacted(image) : warnIfStored(image))))
          return {
            ...saved.places,
            ...facts,
            format,
            bytes: bytes.length,
            ...(replaced && { replaced }),
            ...splitNotes([...problems.map(problemNote), ...notes, ...saved.notes]),
          }
        })
      },
    })

  return {
    ...tool(),
    // The steps pass the host's validation by, since our own names a bad step by its number and says what it takes.
    execute(args, exec) {
      const { steps, ...rest } = isObject(args) ? args : {}
      return tool(steps).execute(rest, exec)
    },
  }
}
