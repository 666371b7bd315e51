import type { Message } from '@deepseek-ai/dsh-llm'
import { messageOf } from '@dsh-image/core-image'
import { warn } from '../compat/log.ts'
import { isFromUser, sentFilesOf } from '../compat/message-source.ts'
import type { Context } from '../host-types.ts'
import { sharedState } from '../hub.ts'
import { keepAttachment } from './handles.ts'
import { originOf } from './history.ts'

/** Gives each image that the user sends a handle and a line of history. Several plugins may call this. */
export function recordPastes(ctx: Context): void {
  const recorded = sharedState(ctx, 'recorded pastes', new WeakSet<Message>())
  ctx.on('agent/pre-step', async ({ agent, messages }, next) => {
    for (const message of messages) {
      if (!isFromUser(message) || sentFilesOf(message) || recorded.has(message)) continue
      recorded.add(message)
      for (const { attachment } of message.content.filter((block) => block.type === 'image')) {
        const origin = originOf({ agent }, { kind: 'pasted', name: attachment.name })
        await keepAttachment(attachment, undefined, origin).catch((error) =>
          warn(ctx, `A pasted image could not be recorded: ${messageOf(error)}`),
        )
      }
    }
    return next()
  })
}
