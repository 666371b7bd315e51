import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { Caller } from '@dsh-image/core-host'
import { type Arguments, parameters } from './arguments.ts'
import type { GenerationEndpoint } from './providers/index.ts'
import { cardOf, type Result, renderResult, resultSchema } from './result.ts'
import { endpointName } from './targets.ts'

const DESCRIPTION = 'Make or edit images. Saves them in the workspace and shows the user. Each costs money.'
// What the schema's limit of 1,500 bytes leaves for the list.
const MAX_LIST_BYTES = 300

/** Names the endpoints where there is a choice: with their models if those fit, else as many as fit. */
export function describeEndpoints(endpoints: GenerationEndpoint[]): string {
  if (endpoints.length < 2) return ''
  const names = endpoints.map(endpointName)
  const lists = [
    endpoints.map(({ id, model }) => (id ? `${id} (${model})` : model)),
    names,
    ...names.map((_, dropped) => [...names.slice(0, -1 - dropped), '…']),
  ].map((list) => [...new Set(list)].join(', '))
  return `Endpoints: ${lists.find((list) => Buffer.byteLength(list) <= MAX_LIST_BYTES)}`
}

export function generateImage(run: (args: Arguments, caller: Caller) => Promise<Result>): ToolDefinition {
  return defineTool({
    name: 'generate_image',
    description: DESCRIPTION,
    parameters,
    output: {
      schema: resultSchema,
      render: (_args, result) => [{ type: 'text', text: renderResult(result) }],
      presentationMeta: ({ count }, result) => cardOf(result, count ?? 1),
    },
    isConcurrencySafe: () => true,
    execute: run,
  })
}
