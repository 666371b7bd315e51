import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import { createUserMessage, type Message } from '@deepseek-ai/dsh-llm'
import { messageOf } from '@dsh-image/core-image'
import type { ModelRoute } from './caller.ts'
import { allBlocks } from './compat/content.ts'
import { inputsOf, replacedInputsOf } from './compat/history.ts'
import { warn } from './compat/log.ts'
import { isFromUser, ownMessageSource, sentFilesOf } from './compat/message-source.ts'
import type { Agent, Context } from './host-types.ts'
import type { ImageLabel } from './image-label.ts'
import { handleOfAttachment, handlesInText, isKnownHandle, keepAttachment } from './store/handles.ts'
import { recordPastes } from './store/pastes.ts'
import { isTextOnly } from './vision/host-models.ts'

// Each is a line of about 20 tokens on every later request.
const MAX_REPEATED = 100
const MAX_NAME_LENGTH = 80

/** Tells the model the handles of the conversation's images: when they are pasted, and again after a compaction. */
export function announceHandles(ctx: Context): void {
  recordPastes(ctx)
  const routes = new WeakMap<Agent, ModelRoute>()
  const checkedGenerations = new WeakMap<Agent, number>()

  // Only this event names the model of the coming step, which the user may just have changed.
  ctx.on(
    'system-prompt/assemble',
    async (_assembly, { agent }, next) => {
      const assembly = await next()
      const { provider, model } = assembly.variables
      if (agent && provider && model) routes.set(agent, { provider, model })
      return assembly
    },
    { prepend: true },
  )

  async function pasteNote(agent: Agent, incoming: Message[]): Promise<string | undefined> {
    const pasted = incoming.flatMap(pastedIn)
    // Another of our plugins may have told it already, and a transcript has its handle.
    const told = new Set(incoming.filter(({ source }) => source.kind !== 'user').flatMap(handlesIn))
    if (pasted.every((each) => told.has(handleOfAttachment(each))) || (await isTextOnly(ctx, routes.get(agent))))
      return undefined
    const handles = await Promise.all(pasted.map((each) => keepAttachment(each)))
    return `Handles of the attached images, in order: ${handles.join(', ')}`
  }

  async function reminder(agent: Agent, incoming: Message[]): Promise<string | undefined> {
    const { replaceGeneration } = agent.session.surface
    if (replaceGeneration === (checkedGenerations.get(agent) ?? 0)) return undefined
    checkedGenerations.set(agent, replaceGeneration)
    const visible = new Set([...inputsOf(agent).map(({ message }) => message), ...incoming].flatMap(handlesIn))
    const lines = await describeImages(
      replacedInputsOf(agent).map(({ message }) => message),
      visible,
    )
    return lines.length > 0
      ? ['Earlier images of this conversation, oldest first. Tools still take their handles:', ...lines].join('\n')
      : undefined
  }

  ctx.on(
    'agent/pre-step',
    async ({ agent, step }, next) => {
      const decision = await next()
      // A turn that has no message ends here, and a note must not start it.
      if (decision.kind === 'reject' || (step === 1 && decision.messages.length === 0)) return decision
      try {
        const texts = [await pasteNote(agent, decision.messages), await reminder(agent, decision.messages)]
        const notes = texts.flatMap((text) =>
          text ? createUserMessage({ source: ownMessageSource(agent), content: [{ type: 'text', text }] }) : [],
        )
        return notes.length > 0 ? { ...decision, messages: [...decision.messages, ...notes] } : decision
      } catch (error) {
        warn(ctx, `The model could not be told the handles of its images: ${messageOf(error)}`)
        return decision
      }
    },
    // So that a compaction at this step is over by then.
    { prepend: true },
  )
}

/** A line for each of the latest images in `messages` whose handle is not `visible`. */
async function describeImages(messages: Message[], visible: Set<string>): Promise<string[]> {
  const images = new Map<string, ImageAttachmentRef | ImageLabel | undefined>()
  for (const message of messages) {
    for (const attachment of pastedIn(message)) images.set(handleOfAttachment(attachment), attachment)
    for (const file of sentFilesOf(message) ?? []) images.set(file.handle, file)
    for (const handle of handlesIn(message)) images.set(handle, images.get(handle))
  }
  const lost = [...images].slice(-MAX_REPEATED).filter(([handle]) => !visible.has(handle))
  const lines = lost.map(async ([handle, attached]) => {
    if (!attached) return (await isKnownHandle(handle)) ? `${handle}: from a tool` : []
    if ('attachmentId' in attached) await keepAttachment(attached)
    const name = attached.name ? ` as ${JSON.stringify(attached.name.slice(0, MAX_NAME_LENGTH).toWellFormed())}` : ''
    return `${handle}: attached by the user${name}`
  })
  return (await Promise.all(lines)).flat()
}

/** A tool's pictures are copies or tiles of an image that its text names, and those of sent files are previews. */
function pastedIn(message: Message): ImageAttachmentRef[] {
  if (!isFromUser(message) || sentFilesOf(message)) return []
  return message.content.flatMap((block) => (block.type === 'image' ? block.attachment : []))
}

function handlesIn({ content }: Message): string[] {
  return allBlocks(content).flatMap((block) => (block.type === 'text' ? handlesInText(block.text) : []))
}
