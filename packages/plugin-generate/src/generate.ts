import {
  type ApprovalCall,
  type Context,
  countUsage,
  holdsAll,
  inheritedReceivers,
  keySources,
  originOf,
  prepareOutput,
  type Settings,
  saveAndKeep,
  screenReceivers,
  whereToSet,
  withImages,
} from '@dsh-image/core-host'
import {
  errorOf,
  type Image,
  InputError,
  inputErrorOf,
  type Note,
  notesOf,
  noteTexts,
  remark,
  splitNotes,
  warning,
} from '@dsh-image/core-image'
import { problemNote } from '@dsh-image/core-protocols'
import { type Arguments, checkArguments } from './arguments.ts'
import { nameFromPrompt } from './file-name.ts'
import { generateImages } from './job/failover.ts'
import { progressRecorder } from './progress.ts'
import { fileNotes, type Result } from './result.ts'
import type { GenerateSettings } from './settings.ts'
import { pickTargets, usableTargets } from './targets.ts'

const EXAMPLE = `endpoints:
  - baseUrl: https://dashscope.aliyuncs.com
    model: qwen-image-3.0-pro
    apiKey: env:DASHSCOPE_API_KEY`

const howToSetUp = (ctx: Context) =>
  warning(
    'not-set-up',
    `Nothing is set up to make images, so trying again will not help. The user can add an endpoint ${whereToSet(ctx, 'image-generate', EXAMPLE)}
OpenAI and compatible gateways, OpenRouter, Gemini, SiliconFlow, Seedream and Zhipu are set up the same way. For ComfyUI, give workflow (a file in API format) in place of model.`,
  )

const NONE_USABLE = warning(
  'none-usable',
  'No endpoint is usable, and trying again will not help until the user fixes the settings.',
)

const keptAs = (handle?: string) =>
  remark('kept', `Do not make it again: it is kept as ${handle}, and the user can download it from the chat.`)

/** One call of the tool. Everything that can be refused is refused before the first request. */
export async function generate(
  ctx: Context,
  args: Arguments,
  { value: settings, problems }: Settings<GenerateSettings>,
  allowHosts: readonly string[],
  caller: ApprovalCall,
): Promise<Result> {
  const notes = problems.map(problemNote)
  const images: Result['images'] = []
  let failures: Note[]
  try {
    if (holdsAll({ value: settings, problems })) throw inputErrorOf(NONE_USABLE)
    const usable = usableTargets(settings)
    if (usable.length === 0) throw inputErrorOf(settings.endpoints.length > 0 ? NONE_USABLE : howToSetUp(ctx))
    const targets = pickTargets(usable, args.endpoint)
    const { given, mask, ...wanted } = checkArguments(args, settings)
    const destination = args.output_path?.trim() || `${settings.outputDir}/`
    const output = await prepareOutput(ctx, destination, nameFromPrompt(wanted.prompt), caller)
    const report = await withImages(
      ctx,
      mask ? [...given, mask] : given,
      allowHosts,
      caller,
      async (opened, signal) => {
        const { allowed, refusal } = await screenReceivers(ctx, opened, targets, caller)
        if (refusal && allowed.length === 0) throw inputErrorOf(refusal)
        if (refusal) notes.push(refusal)
        const screen = await inheritedReceivers(opened)

        async function onImage(image: Image, madeBy: string, untouched?: Image) {
          const origin = originOf(caller, { kind: 'generated', prompt: wanted.prompt, model: madeBy, from: opened })
          const [{ places, notes: faults }, kept] = await Promise.all([
            saveAndKeep(image, output, screen, origin),
            untouched && saveAndKeep(untouched, undefined, screen, origin),
          ])
          if (!places.path && !places.handle) throw new Error(noteTexts(faults).join(' '))
          notes.push(...faults)
          if (!places.path) notes.push(keptAs(places.handle))
          const original = kept?.places.handle
          images.push({ ...places, width: image.width, height: image.height, madeBy, ...(original && { original }) })
        }
        const references = opened.slice(0, given.length)
        const request = { ...wanted, references, mask: opened[given.length] }
        const onProgress = progressRecorder(caller.callId)
        return generateImages(request, {
          targets: allowed,
          keys: keySources(ctx),
          allowHosts,
          signal,
          onImage,
          onProgress,
          onUsage: countUsage,
        })
      },
    )
    notes.push(...report.notes, ...fileNotes(images, wanted.count, args.output_path))
    failures = report.failures.flatMap(notesOf)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    failures = notesOf(error)
  }

  // After Stop, the notes say what may have been paid for.
  if (images.length === 0 && !caller.signal.aborted) throw errorOf(...failures, ...notes)
  return { images, ...splitNotes([...notes, ...failures]) }
}
