import { defineTool, type InferArgs, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import { type Caller, regionSchema } from '@dsh-image/core-host'
import { at, isObject } from '@dsh-image/core-protocols'
import { cardOf, type Result, renderResult, resultSchema } from './result.ts'
import { FITS, OPS } from './steps/parse.ts'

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

export type Arguments = Omit<InferArgs<typeof parameters>, 'steps'> & { steps: unknown }

export function editImage(run: (args: Arguments, exec: Caller) => Promise<Result>): ToolDefinition {
  const tool = defineTool({
    name: 'edit_image',
    description:
      'Crop, resize, redact, annotate, cut out or convert an image, locally and free. With no steps, it converts or saves a handle as a file.',
    parameters,
    output: {
      schema: resultSchema,
      render: (_args, value) => [{ type: 'text', text: renderResult(value) }],
      presentationMeta: (_args, value) => cardOf(value),
    },
    execute: (args, exec) => run({ ...args, steps: at(exec.arguments, 'steps') }, exec),
  })

  return {
    ...tool,
    // The host's validation does not see the steps, since our own names a bad step by its number and says what it takes.
    execute(args, exec) {
      const { steps: _steps, ...rest } = isObject(args) ? args : {}
      return tool.execute(rest, exec)
    },
  }
}
