import { HarnessError } from '@deepseek-ai/dsh-llm'
import {
  type ApprovalCall,
  type Context,
  holdsAll,
  inheritedReceivers,
  keySources,
  prepareOutput,
  type Settings,
  saveAndKeep,
  screenReceivers,
  withImages,
} from '@dsh-image/core-host'
import { type Image, InputError, messageOf } from '@dsh-image/core-image'
import { settingNote } from '@dsh-image/core-protocols'
import { type Arguments, checkArguments } from './arguments.ts'
import { nameFromPrompt } from './file-name.ts'
import { generateImages } from './job/failover.ts'
import { progressRecorder } from './progress.ts'
import { fileNotes, type Result, renderResult } from './result.ts'
import type { GenerateSettings } from './settings.ts'
import { pickTargets, usableTargets } from './targets.ts'

const HOW_TO_SET_UP = `Nothing is set up to make images, so trying again will not help. The user can add an endpoint to settings.yaml:
image-generate:
  endpoints:
    - baseUrl: https://dashscope.aliyuncs.com
      model: qwen-image-3.0-pro
      apiKey: env:DASHSCOPE_API_KEY
OpenAI and compatible gateways, OpenRouter, Gemini, SiliconFlow, Seedream and Zhipu are set up the same way. For ComfyUI, give workflow (a file in API format) in place of model.`

const NONE_USABLE = 'No endpoint is usable, and trying again will not help until the user fixes the settings.'

/** One call of the tool. Everything that can be refused is refused before the first request. */
export async function generate(
  ctx: Context,
  args: Arguments,
  { value: settings, problems }: Settings<GenerateSettings>,
  allowHosts: readonly string[],
  caller: ApprovalCall,
): Promise<Result> {
  const notes = problems.map(settingNote)
  const images: Result['images'] = []
  let failures: string[]
  try {
    if (holdsAll({ value: settings, problems })) throw new InputError(NONE_USABLE)
    const usable = usableTargets(settings)
    if (usable.length === 0) throw new InputError(settings.endpoints.length > 0 ? NONE_USABLE : HOW_TO_SET_UP)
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
        if (refusal && allowed.length === 0) throw new InputError(refusal)
        if (refusal) notes.push(refusal)
        const screen = await inheritedReceivers(opened)

        async function onImage(image: Image, madeBy: string, untouched?: Image) {
          const [{ places, notes: faults }, kept] = await Promise.all([
            saveAndKeep(image, output, screen),
            untouched && saveAndKeep(untouched, undefined, screen),
          ])
          if (!places.path && !places.handle) throw new Error(faults.join(' '))
          notes.push(...faults)
          if (!places.path)
            notes.push(
              `Do not make it again: it is kept as ${places.handle}, and the user can download it from the chat.`,
            )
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
        })
      },
    )
    notes.push(...report.notes, ...fileNotes(images, wanted.count, args.output_path))
    failures = report.failures.map(messageOf)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    failures = [error.message]
  }

  const result = { images, notes: [...notes, ...failures] }
  // After Stop the host discards a result but passes on an error, and this one says what was paid for.
  if (caller.signal.aborted) throw new HarnessError(`Stopped.\n${renderResult(result)}`.trim(), 'ABORTED')
  if (images.length === 0) throw new Error([...failures, ...notes].join('\n'))
  return result
}
