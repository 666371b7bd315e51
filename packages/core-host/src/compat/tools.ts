import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { Agent, Context } from '../host-types.ts'

/** From dsh 0.2.1, tools are run in batches. */
interface BatchRunner {
  execute(batch: { calls: object[]; signal: AbortSignal }): Promise<{ results: [{ result: ToolExecutionResult }] }>
}

/** Runs one tool outside any conversation, and returns what a model would get. */
export async function callTool(
  tools: Context['tools'],
  name: string,
  args: object,
  signal: AbortSignal,
): Promise<ContentBlock[]> {
  const callId = `dsh-image-${name}` as never
  if (!('setExecutor' in tools || 'setRoot' in tools))
    return (await tools.execute({ callId, name, arguments: args, signal })).content
  const calls = [{ type: 'tool-call', id: callId, name, arguments: JSON.stringify(args) }]
  const { results } = await (tools as unknown as BatchRunner).execute({ calls, signal })
  return results[0].result.content
}

/**
 * Takes a tool from one agent, and returns the way to give it back. From dsh 0.2.3, `tools.get` does not show the tools
 * of PTC mode, so the host is not asked first. Older hosts refuse the name of a tool that they do not have.
 */
export function denyTool(agent: Agent, name: string): (() => void) | undefined {
  try {
    return agent.ctx.tools.restrict({ deny: [name] })
  } catch {
    return undefined
  }
}
