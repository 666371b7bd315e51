import type { Size } from '@dsh-image/core-image'
import {
  at,
  base64,
  EndpointFailure,
  geminiCall,
  listAt,
  protocolName,
  textAt,
  withPath,
} from '@dsh-image/core-protocols'
import { listed } from './model-family.ts'
import { type Delivery, type GenerationProvider, noImageIn } from './provider.ts'

const BLOCKED = /SAFETY|PROHIBITED|RECITATION|BLOCKLIST|SPII/

/** A size that Gemini is asked for by name. */
interface GeminiSize extends Size {
  imageConfig: { aspectRatio: string; imageSize?: string }
}

const GEMINI_RATIOS = ['1:1', '2:3', '3:2', '3:4', '4:3', '4:5', '5:4', '9:16', '16:9', '21:9']

/** `smallest` follows `GEMINI_RATIOS`. Each of `tiers` doubles the sides of the one before. */
function geminiSizes(smallest: string, tiers: (string | undefined)[]): GeminiSize[] {
  return tiers.flatMap((imageSize, doublings) =>
    listed(smallest).map(({ width, height }, index) => ({
      width: width << doublings,
      height: height << doublings,
      imageConfig: { aspectRatio: GEMINI_RATIOS[index] as string, imageSize },
    })),
  )
}

const GEMINI_UPLOADS = { maxTotalBytes: 14_000_000 }

export const gemini: GenerationProvider = {
  preset: { id: 'gemini', model: 'gemini-3.1-flash-image' },
  isAt: (base) => /\/v1beta(\/models|\/?$)/.test(base.pathname) || protocolName('auto', base) === 'gemini',
  // biome-ignore format: a table, one family a line
  families: [
    { match: /gemini-2/, sizes: geminiSizes('1024x1024 832x1248 1248x832 864x1184 1184x864 896x1152 1152x896 768x1344 1344x768 1536x672', [undefined]), references: [0, 3], uploads: GEMINI_UPLOADS },
    { match: /./, sizes: geminiSizes('1024x1024 848x1264 1264x848 896x1200 1200x896 928x1152 1152x928 768x1376 1376x768 1584x672', ['1K', '2K', '4K']), references: [0, 14], uploads: GEMINI_UPLOADS },
  ],
  run({ model, prompt, references, size }, { base, submit }) {
    const native = withPath(base, base.pathname.replace(/(?<=\/v1beta)\/openai(\/.*)?$/, ''))
    const images = references.map((upload) => ({ inlineData: { mimeType: upload.mime, data: base64(upload) } }))
    const fields = {
      contents: [{ role: 'user', parts: [...images, { text: prompt }] }],
      generationConfig: {
        responseModalities: ['TEXT', 'IMAGE'],
        imageConfig: (size as GeminiSize | undefined)?.imageConfig,
      },
    }
    return submit({ ...geminiCall(native, `models/${model.replace(/^models\//, '')}:generateContent`), fields }, read)
  },
}

function read(payload: unknown): Delivery[] {
  // A thinking model sends its drafts too.
  const parts = listAt(payload, 'candidates.0.content.parts').filter((part) => !at(part, 'thought'))
  const images = parts.flatMap((part) => textAt(part, 'inlineData.data') || textAt(part, 'inline_data.data') || [])
  if (images.length > 0) return images.map((data) => ({ bytes: Buffer.from(data, 'base64') }))

  const finish = textAt(payload, 'candidates.0.finishReason')
  const block = textAt(payload, 'promptFeedback.blockReason') || (BLOCKED.test(finish) && finish)
  if (block) throw new EndpointFailure('refused', block)
  const words = parts.map((part) => textAt(part, 'text')).join('')
  if (!finish && !words) throw noImageIn(payload)
  const said = words ? ` and said ${JSON.stringify(words)}` : ''
  throw new EndpointFailure('empty', `The model made no image (${finish || 'no reason given'})${said}`)
}
