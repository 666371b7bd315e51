import type { Message, MessageSource } from '@deepseek-ai/dsh-llm'
import type { Agent } from '../host-types.ts'

const PLUGIN = 'dsh-image'

/** The source of a message that we write. Log format 4 refuses the older form, and older logs the newer one. */
export function ownMessageSource(agent: Agent | undefined): MessageSource {
  const format: number = agent?.session.header.version ?? 0
  return format >= 4 ? ({ kind: `plugin:${PLUGIN}` } as unknown as MessageSource) : { kind: 'plugin', plugin: PLUGIN }
}

/** From dsh 0.1.7, the last message of a compaction has no source. */
export function isFromUser({ source }: Partial<Pick<Message, 'source'>>): boolean {
  return source?.kind === 'user'
}
