import type { Message, MessageSource } from '@deepseek-ai/dsh-llm'
import { parseJson } from '@dsh-image/core-protocols'
import type { Agent } from '../host-types.ts'
import type { ImageLabel } from '../image-label.ts'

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

const SENT_FILES = `${PLUGIN}:files:`

/**
 * The source of a user's message whose images are only previews of `files`, in order. A newer host refuses to open a
 * log that has a field it does not know. So the files are listed in the request id, which is the sender's to choose.
 */
export function sentFilesSource(files: ImageLabel[]): MessageSource {
  return { kind: 'user', rpcId: SENT_FILES + JSON.stringify(files) } as MessageSource
}

export function sentFilesOf({ source }: Partial<Pick<Message, 'source'>>): ImageLabel[] | undefined {
  const { rpcId = '' } = (source ?? {}) as { rpcId?: string }
  return rpcId.startsWith(SENT_FILES) ? (parseJson(rpcId.slice(SENT_FILES.length)) as ImageLabel[]) : undefined
}
