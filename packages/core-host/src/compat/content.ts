import type { ContentBlock } from '@deepseek-ai/dsh-llm'

export type { ContentBlock, Message } from '@deepseek-ai/dsh-llm'

export type Blocks = readonly ContentBlock[]

// Older hosts nest a tool's output in a `tool-result` block. Newer ones give it a flat message of its own.

/** A message's blocks and all that are nested in them. */
export function allBlocks(content: Blocks): ContentBlock[] {
  return content.flatMap((block) => (block.type === 'tool-result' ? allBlocks(block.content) : block))
}

/** A copy of a message's blocks in which each key of `replacements`, at any depth, is replaced by its value. */
export function replaceBlocks(content: Blocks, replacements: Map<ContentBlock, ContentBlock[]>): ContentBlock[] {
  return content.flatMap((block) =>
    block.type === 'tool-result'
      ? { ...block, content: replaceBlocks(block.content, replacements) }
      : (replacements.get(block) ?? block),
  )
}
