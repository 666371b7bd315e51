import { defineTool, type InferArgs, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import { type Caller, regionSchema } from '@dsh-image/core-host'
import { MAX_IMAGES_PER_CALL } from '@dsh-image/core-image'
import { cardOf, renderResult, resultSchema, type Value } from './result.ts'

const parameters = {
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
} as const

export type Arguments = InferArgs<typeof parameters>

export function understandImage(execute: (args: Arguments, exec: Caller) => Promise<Value>): ToolDefinition {
  return defineTool({
    name: 'understand_image',
    description:
      'Look at images and answer a question about them, or transcribe their text. Any size. A folder or glob is answered file by file.',
    parameters,
    output: {
      schema: resultSchema,
      render: (_args, value) => [{ type: 'text', text: renderResult(value) }],
      presentationMeta: ({ region }, value) => cardOf(value, region),
    },
    execute,
  })
}
