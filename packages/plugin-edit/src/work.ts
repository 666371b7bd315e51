import {
  type AllowHosts,
  type Caller,
  type Context,
  cardPictures,
  inheritedReceivers,
  keepImage,
  originOf,
  prepareOutput,
  saveAndKeep,
  showSoFar,
  withImages,
} from '@dsh-image/core-host'
import { errorOf, type Image, InputError, MAX_IMAGES_PER_CALL, remark, splitNotes } from '@dsh-image/core-image'
import { problemNote } from '@dsh-image/core-protocols'
import { edit } from './edit.ts'
import { formatOf } from './formats/encode.ts'
import { createJobs } from './jobs.ts'
import type { Result } from './result.ts'
import { parseSteps } from './steps/parse.ts'
import { type Arguments, editImage } from './tool.ts'
import { deleteUnredacted, isDisposable, warnIfStored } from './unredacted.ts'

export function start(ctx: Context, settings: AllowHosts) {
  const jobs = createJobs()
  ctx.effect(() => jobs.close)

  async function run(args: Arguments, exec: Caller): Promise<Result> {
    const steps = await parseSteps(args.steps)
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
        if (handle) showSoFar(ctx, exec, { images: [{ handle, width: facts.width, height: facts.height }] })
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
  }

  return { tool: () => editImage(run), picture: cardPictures(ctx) }
}
