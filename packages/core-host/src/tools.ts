import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { InputError } from '@dsh-image/core-image'
import { at, isObject } from '@dsh-image/core-protocols'
import { announceHandles } from './handle-notes.ts'
import type { Context } from './host-types.ts'

const MAX_NAME_LENGTH = 40
const EDIT_TOOL = 'edit_image'
const HOW_TO_SAVE = `To get a file from a handle, call ${EDIT_TOOL} with it and an output_path.`

/**
 * Offers a tool that takes images. The host lets unknown arguments through, and ignoring one does other work than was
 * asked. `moreDescription` is asked for each model request, so it can follow the settings and the loaded plugins.
 */
export function registerImageTool(ctx: Context, tool: ToolDefinition, moreDescription = () => ''): void {
  const known = Object.keys(tool.parameters.properties ?? {})
  ctx.tools.register({
    ...tool,
    get description() {
      return `${tool.description} ${moreDescription()}`.trim()
    },
    async execute(args, exec) {
      const unknown = Object.keys(isObject(args) ? args : {}).filter((name) => !known.includes(name))
      if (unknown.length === 0) return tool.execute(args, exec)
      const names = unknown.map((name) => JSON.stringify(name.slice(0, MAX_NAME_LENGTH))).join(' or ')
      throw new InputError(
        `${tool.name} has no argument ${names}, so nothing was done. Its arguments are: ${known.join(', ')}.`,
      )
    },
    finalizeContent(exec, result) {
      const content = tool.finalizeContent?.(exec, result) ?? result.content
      const canSave = ctx.tools.get(EDIT_TOOL, exec.agent) !== undefined
      return canSave && !at(exec.arguments, 'output_path') ? withHowToSave(content, exec.arguments) : content
    },
  })
  announceHandles(ctx)
}

/** Adds a line to a result that gives a new handle. */
function withHowToSave(content: ContentBlock[], args: unknown): ContentBlock[] {
  const given = JSON.stringify(args)
  const index = content.findLastIndex(
    (block) =>
      block.type === 'text' && block.text.match(/\bimage:[0-9a-f]{16}\b/g)?.some((each) => !given.includes(each)),
  )
  const block = content[index]
  return block?.type === 'text' ? content.with(index, { ...block, text: `${block.text}\n${HOW_TO_SAVE}` }) : content
}
