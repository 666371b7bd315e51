import type { InferArgs } from '@deepseek-ai/dsh-tools'
import { regionSchema, unquote } from '@dsh-image/core-host'
import { InputError } from '@dsh-image/core-image'
import { formatOfPath } from './finish/encode.ts'
import { parseSize } from './request/sizes.ts'
import type { GenerateSettings } from './settings.ts'

const MAX_COUNT = 4
const MAX_REFERENCES = 16

export const parameters = {
  prompt: { type: 'string', required: true, description: 'The image in detail, or the change' },
  reference_images: {
    type: 'array',
    items: { type: 'string' },
    description: 'Paths, URLs or image: handles to edit or draw on',
  },
  mask: { type: 'string', description: 'Image over the first reference; only white changes' },
  region: { ...regionSchema, description: 'Only these pixels of the first reference change' },
  size: { type: 'string', description: 'Exact, as 1200x630, or a ratio, as 16:9' },
  count: { type: 'integer', description: `1 (default) to ${MAX_COUNT}` },
  transparent: { type: 'boolean', description: 'Transparent background' },
  endpoint: { type: 'string', description: 'Use only this id' },
  output_path: { type: 'string', description: 'Folder or .png/.jpg/.webp; never overwrites' },
} as const

export type Arguments = InferArgs<typeof parameters>

export function checkArguments(args: Arguments, { defaultSize }: GenerateSettings) {
  // Models fill arguments that they do not need with empty text or zeros.
  const given = args.reference_images?.filter((each) => each.trim()) ?? []
  const { count = 1 } = args
  const prompt = args.prompt.trim()
  if (!prompt) throw new InputError('prompt is empty. Describe the image, or the change to make.')
  if (count < 1 || count > MAX_COUNT) throw new InputError(`count must be 1 to ${MAX_COUNT}, not ${count}.`)
  if (given.length > MAX_REFERENCES)
    throw new InputError(`reference_images takes at most ${MAX_REFERENCES} entries, not ${given.length}.`)
  // An edit keeps the shape of its reference unless the call says otherwise.
  const size = parseSize(args.size?.trim() || (given.length > 0 ? '' : defaultSize))
  const region = Object.values(args.region ?? {}).some(Boolean) ? args.region : undefined
  const format = formatOfPath(unquote(args.output_path ?? ''))
  const transparent = args.transparent === true
  if (transparent && format === 'jpeg')
    throw new InputError('A JPEG cannot be transparent. End output_path in .png or .webp, or leave transparent out.')
  return { prompt, given, mask: args.mask?.trim(), region, count, size, format, transparent }
}
