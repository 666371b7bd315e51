import { at, dataUrl, EndpointFailure, rootPath, textAt, withPath } from '@dsh-image/core-protocols'
import { wordsIn } from '../reply/pictures.ts'
import { noImageIn, onlyWords } from '../reply/read.ts'
import { BY_RATIO, type GeminiSize, gemini } from './gemini.ts'
import type { GenerationProvider } from './provider.ts'

// OpenRouter finds no route for these if text is asked for too.
const IMAGE_ONLY = /flux|riverflow|seedream|recraft/i

/** Images through chat completions, as OpenRouter and many relays make them. */
export const openaiChatImages: GenerationProvider = {
  isAt: ({ pathname }) => /\/chat\/completions\/*$/.test(pathname),
  families: [
    // Chat has no field for a background.
    ...gemini.families.slice(0, -1).map((row) => ({ ...row, transparent: undefined })),
    { match: /./, sizes: BY_RATIO, references: [0, 16] },
  ],
  run({ model, prompt, references, size }, { base, submit }) {
    const images = references.map((upload) => ({ type: 'image_url', image_url: { url: dataUrl(upload) } }))
    const config = (size as GeminiSize | undefined)?.imageConfig
    const fields = {
      model,
      messages: [{ role: 'user', content: images.length > 0 ? [{ type: 'text', text: prompt }, ...images] : prompt }],
      modalities: IMAGE_ONLY.test(model) ? ['image'] : ['image', 'text'],
      image_config: config && { aspect_ratio: config.aspectRatio, image_size: config.imageSize },
    }
    return submit({ url: withPath(base, `${rootPath(base)}/chat/completions`), fields }, throwCause)
  },
}

/** Chat has no one place for a picture, so finding it is left to `readReply`. */
function throwCause(payload: unknown): never {
  const choice = at(payload, 'choices.0')
  if (!choice || at(choice, 'error')) throw noImageIn(choice ?? payload)
  const finish = textAt(choice, 'finish_reason')
  const refusal = textAt(choice, 'message.refusal') || (finish === 'content_filter' && finish)
  throw refusal ? new EndpointFailure('refused', refusal) : onlyWords(wordsIn([choice]), finish)
}
