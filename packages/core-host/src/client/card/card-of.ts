import type { ToolResultNode } from '@deepseek-ai/dsh-client-runtime/client'
import { type CardMeta, NESTED_CARD_PREFIX } from '../../card-data.ts'

/** The card of a finished call. */
export function storedCardOf({ content, meta, isError, error }: ToolResultNode, rawArguments: string): CardMeta {
  const texts = content.flatMap((part) => (part.type === 'text' ? part.text : []))
  const last = texts.length > 1 ? texts.at(-1) : undefined
  const nested = last?.startsWith(NESTED_CARD_PREFIX) ? JSON.parse(last.slice(NESTED_CARD_PREFIX.length)) : undefined
  const card: CardMeta | undefined = nested ?? meta
  // The host may end a call in an error before our code runs, or after it has succeeded.
  const hostEnding = /^(ABORTED|interrupted)/.test(error?.code ?? '') ? 'stopped' : isError ? 'failed' : undefined
  const ending = card?.ending ?? hostEnding
  if (card?.notices && ending === card.ending) return card
  return { ...fromText(texts.join('\n'), rawArguments, ending), ...(card?.images && { images: card.images }) }
}

/** Release 0.1 stored only the images of a call that succeeded, so the rest comes from the model's text. */
function fromText(text: string, rawArguments: string, ending: CardMeta['ending']): CardMeta {
  const handles = [...new Set(text.match(/image:[0-9a-f]{16}/g))]
  const images = handles.filter((handle) => !(ending && rawArguments.includes(handle))).map((handle) => ({ handle }))
  if (/^Error: (\[object Object\]|tool call aborted.*)$/.test(text)) return { images, ending: 'stopped' }
  if (ending === 'failed' && /^Error: .*The user declined/.test(text)) return { images, ending: 'declined' }
  return { images, ending, answer: withoutBoundaries(text).replace(/^To get a file from a handle.*/m, '') }
}

/** Text without the tags that tell the model what is data. */
export function withoutBoundaries(text: string): string {
  return text.replace(/What is inside <(image-data-\w+)> comes from .*\n<\1>\n([\s\S]*?)\n<\/\1>/g, '$2')
}
