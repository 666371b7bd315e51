import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-tools'
import { type Caller, type Context, type Origin, originOf } from '@dsh-image/core-host'
import { isObject } from '@dsh-image/core-protocols'

// The line that the host's MCP client writes for each image until it has seen a model that declares image input.
const PLACEHOLDER = /^(\[image unavailable: .*\])$/m

/** Puts an MCP tool's images back into its result, where `wanted` says so, as the blocks that `restore` makes. */
export function restoreMcpImages(
  ctx: Context,
  wanted: (caller: Caller) => Promise<boolean>,
  restore: (bytes: Buffer, origin: Origin) => Promise<ContentBlock>,
): void {
  ctx.on('tools/post-execute', async (exec, result, next) => {
    const decision = await next()
    const untouched = decision.kind === 'accept' && !('value' in decision) && !decision.content
    const images = untouched && !result.isError && exec.agent ? imagesIn(result.value) : []
    if (!untouched || images.length === 0 || !(await wanted(exec))) return decision

    const origin = originOf(exec, { kind: 'tool', name: exec.name })
    const pieces = result.content.flatMap((block): ContentBlock[] =>
      block.type === 'text'
        ? block.text.split(PLACEHOLDER).flatMap((text) => (text.trim() ? { ...block, text } : []))
        : [block],
    )
    const content = pieces.map((piece) => {
      const image = piece.type === 'text' && PLACEHOLDER.test(piece.text) ? images.shift() : undefined
      return image === undefined ? piece : restore(Buffer.from(image, 'base64'), origin)
    })
    return { ...decision, content: await Promise.all(content) }
  })
}

/** The base64 of each image in an MCP result. */
function imagesIn(value: unknown): string[] {
  const blocks: unknown[] = isObject(value) && Array.isArray(value.content) ? value.content : []
  return blocks.flatMap((block) =>
    isObject(block) && block.type === 'image' && typeof block.data === 'string' ? block.data : [],
  )
}
