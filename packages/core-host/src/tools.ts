import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { InputError } from '@dsh-image/core-image'
import { isObject } from '@dsh-image/core-protocols'
import { announceHandles } from './handle-notes.ts'
import type { Context } from './host-types.ts'

const MAX_NAME_LENGTH = 40

/** Offers a tool that takes images. The host lets unknown arguments through, and ignoring one does other work than was asked. */
export function registerImageTool(ctx: Context, tool: ToolDefinition): void {
  const known = Object.keys(tool.parameters.properties ?? {})
  ctx.tools.register({
    ...tool,
    async execute(args, exec) {
      const unknown = Object.keys(isObject(args) ? args : {}).filter((name) => !known.includes(name))
      if (unknown.length === 0) return tool.execute(args, exec)
      const names = unknown.map((name) => JSON.stringify(name.slice(0, MAX_NAME_LENGTH))).join(' or ')
      throw new InputError(
        `${tool.name} has no argument ${names}, so nothing was done. Its arguments are: ${known.join(', ')}.`,
      )
    },
  })
  announceHandles(ctx)
}
