import { defineTool, type InferArgs, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import { type Caller, regionSchema } from '@dsh-image/core-host'
import { cardOf } from './card.ts'
import { renderResult } from './report.ts'
import { type Result, resultSchema } from './result.ts'

const parameters = {
  before: { type: 'string', required: true, description: 'Path, URL or image: handle of the reference' },
  after: { type: 'string', required: true },
  region: { ...regionSchema, description: 'Compare only this box, in pixels of after' },
  output_path: { type: 'string', description: 'Also save the picture here' },
} as const

export type Arguments = InferArgs<typeof parameters>

export function compareImages(execute: (args: Arguments, exec: Caller) => Promise<Result>): ToolDefinition {
  return defineTool({
    name: 'compare_images',
    description:
      'Compare two images locally, such as a design and a page. Allows for a shift, pixel density, anti-aliasing and JPEG noise. Says what moved, was resized, recoloured, reworded, added or removed, causes first, and names the elements of a page capture.',
    parameters,
    output: {
      schema: resultSchema,
      render: ({ region }, value) => [{ type: 'text', text: renderResult(value, region) }],
      presentationMeta: (_args, value) => cardOf(value),
    },
    execute,
  })
}
