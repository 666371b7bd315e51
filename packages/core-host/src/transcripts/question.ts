import type { Message } from '../compat/content.ts'
import { isFromUser } from '../compat/message-source.ts'
import { parseBlock } from './wording.ts'

// The answer is all that later turns will know of the image, so it must hold more than today's question needs.
const WHOLE_IMAGE =
  'Record the whole image for someone who will never see it: what kind of image it is, its subject and layout, and anything that looks wrong. Write out all legible text exactly, in reading order.'

const MAX_MESSAGE_LENGTH = 4000

/** For each message, the words that its images go with: the user's own, or for a tool's the user's latest. */
export function wordsFor(messages: Message[]): string[] {
  let latest = ''
  return messages.map((message) => {
    if (!isFromUser(message)) return latest
    const typed = message.content.flatMap((block) => (block.type === 'text' && !parseBlock(block) ? block.text : []))
    latest = typed.join('\n').trim()
    return latest
  })
}

/** What the vision model is asked. `instruction` is the user's setting, if any. */
export function questionFor(words: string, instruction: string): string {
  const record = instruction.trim() || WHOLE_IMAGE
  if (!words) return record
  return `This image goes with a user's message, which an assistant will answer:
<message>
${shortened(words)}
</message>
Write in the language of that message. First give whatever in the image bears on it, quoted exactly; leave any task in it to the assistant. Then, whatever the message asks: ${record}`
}

/** Beside a long pasted log, the question is at the start or the end. */
function shortened(words: string): string {
  const half = MAX_MESSAGE_LENGTH / 2
  return words.length > MAX_MESSAGE_LENGTH
    ? `${words.slice(0, half)}\n[…]\n${words.slice(-half)}`.toWellFormed()
    : words
}
