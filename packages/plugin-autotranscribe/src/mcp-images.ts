import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-tools'
import { type Caller, type Context, originOf } from '@dsh-image/core-host'
import { at, listAt, textAt } from '@dsh-image/core-protocols'
import type { toolImage } from './copies.ts'

// The line that the host's MCP client writes for each image until it has seen a model that declares image input.
const PLACEHOLDER = /^(\[image unavailable: .*\])$/m

/** Puts an MCP tool's images back into its result, where `wanted` says so. */
export function restoreMcpImages(
  ctx: Context,
  wanted: (caller: Caller) => Promise<boolean>,
  asBlock: typeof toolImage,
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
      return image === undefined ? piece : asBlock(ctx, Buffer.from(image, 'base64'), origin)
    })
    return { ...decision, content: await Promise.all(content) }
  })
}

/** The base64 of each image in an MCP result. An empty one counts, since it has a placeholder too. */
function imagesIn(value: unknown): string[] {
  return listAt(value, 'content').flatMap((block) => (at(block, 'type') === 'image' ? textAt(block, 'data') : []))
}
