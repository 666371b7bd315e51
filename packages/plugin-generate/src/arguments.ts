import type { InferArgs } from '@deepseek-ai/dsh-tools'
import { InputError } from '@dsh-image/core-image'
import { parseSize } from './request/sizes.ts'
import type { GenerateSettings } from './settings.ts'

const MAX_COUNT = 4
const MAX_REFERENCES = 16

export const parameters = {
  prompt: { type: 'string', required: true, description: 'The image in detail, or the change to make' },
  reference_images: {
    type: 'array',
    items: { type: 'string' },
    description: 'Paths, URLs or image: handles to edit or draw on',
  },
  mask: { type: 'string', description: 'Image over the first reference; white marks the area to edit' },
  size: { type: 'string', description: '1024x1024 or a ratio such as 16:9; moved to the nearest the model takes' },
  count: { type: 'integer', description: `1 (default) to ${MAX_COUNT}` },
  transparent: { type: 'boolean', description: 'Transparent background' },
  output_path: { type: 'string', description: 'File or folder; never overwrites' },
} as const

export type Arguments = InferArgs<typeof parameters>

export function checkArguments(args: Arguments, { defaultSize }: GenerateSettings) {
  // Models fill arguments that they do not need with empty text.
  const given = args.reference_images?.filter((each) => each.trim()) ?? []
  const { count = 1 } = args
  const prompt = args.prompt.trim()
  if (!prompt) throw new InputError('prompt is empty. Describe the image, or the change to make.')
  if (count < 1 || count > MAX_COUNT) throw new InputError(`count must be 1 to ${MAX_COUNT}, not ${count}.`)
  if (given.length > MAX_REFERENCES)
    throw new InputError(`reference_images takes at most ${MAX_REFERENCES} entries, not ${given.length}.`)
  // An edit keeps the shape of its reference unless the call says otherwise.
  const size = parseSize(args.size?.trim() || (given.length > 0 ? '' : defaultSize))
  return { prompt, given, mask: args.mask?.trim(), count, size }
}
