import type { ContentBlock } from '@deepseek-ai/dsh-llm'

export type { ContentBlock, Message } from '@deepseek-ai/dsh-llm'

export type Blocks = readonly ContentBlock[]

// Older hosts nest a tool's output in a `tool-result` block. Newer ones give it a flat message of its own.

/** Whether `test` holds for a message's blocks, or for a list nested in them. */
export function someBlocks(content: Blocks, test: (blocks: Blocks) => boolean): boolean {
  return test(content) || content.some((block) => block.type === 'tool-result' && someBlocks(block.content, test))
}

/** A message's blocks and all that are nested in them. */
export function allBlocks(content: Blocks): ContentBlock[] {
  return content.flatMap((block) => (block.type === 'tool-result' ? allBlocks(block.content) : block))
}

/** A copy of a message's blocks in which `change` has been applied to every list, at any depth. */
export async function mapBlocks(
  content: Blocks,
  change: (blocks: Blocks) => Promise<ContentBlock[]>,
): Promise<ContentBlock[]> {
  const blocks = content.map(async (block) =>
    block.type === 'tool-result' ? { ...block, content: await mapBlocks(block.content, change) } : block,
  )
  return change(await Promise.all(blocks))
}
