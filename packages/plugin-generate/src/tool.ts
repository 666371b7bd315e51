import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { Caller, CardMeta } from '@dsh-image/core-host'
import { type Arguments, parameters } from './arguments.ts'
import { type Result, renderResult, resultSchema } from './result.ts'

export function generateImage(run: (args: Arguments, caller: Caller) => Promise<Result>): ToolDefinition {
  return defineTool({
    name: 'generate_image',
    description:
      'Make images from a prompt, or edit reference images. Saves them in the workspace and shows them to the user. Each image costs money.',
    parameters,
    output: {
      schema: resultSchema,
      render: (_args, result) => [{ type: 'text', text: renderResult(result) }],
      presentationMeta: (_args, { images }): CardMeta => ({
        images: images.flatMap(({ handle, width, height, path }) =>
          handle ? { handle, width, height, ...(path && { caption: path }) } : [],
        ),
      }),
    },
    isConcurrencySafe: () => true,
    execute: run,
  })
}
