import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { ApprovalCall } from '@dsh-image/core-host'
import { type Arguments, parameters } from './arguments.ts'
import { cardMeta, renderResult, resultSchema, type Value } from './result.ts'

export function screenshotTool(execute: (given: Arguments, call: ApprovalCall) => Promise<Value>): ToolDefinition {
  return defineTool({
    name: 'screenshot',
    description:
      "Capture the user's screen, a window, or a web page (in a fresh browser, with its console errors and failed requests). Returns an image: handle.",
    parameters,
    output: {
      schema: resultSchema,
      render: (_args, value) => renderResult(value),
      presentationMeta: (_args, value) => cardMeta(value),
    },
    execute,
  })
}
