import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { Caller } from '@dsh-image/core-host'
import { type Arguments, parameters } from './arguments.ts'
import { cardOf, type Result, renderResult, resultSchema } from './result.ts'

export function generateImage(run: (args: Arguments, caller: Caller) => Promise<Result>): ToolDefinition {
  return defineTool({
    name: 'generate_image',
    description: 'Make or edit images. Saves them in the workspace and shows the user. Each costs money.',
    parameters,
    output: {
      schema: resultSchema,
      render: (_args, result) => [{ type: 'text', text: renderResult(result) }],
      presentationMeta: ({ count }, result) => cardOf(result, count ?? 1),
    },
    execute: run,
  })
}
