import type { Size } from '@dsh-image/core-image'
import { base64, EndpointFailure, geminiCall, listAt, protocolName, textAt, withPath } from '@dsh-image/core-protocols'
import { wordsIn } from '../reply/pictures.ts'
import { noImageIn, onlyWords } from '../reply/read.ts'
import { listed, type ModelFamily } from './model-family.ts'
import type { GenerationProvider } from './provider.ts'

const BLOCKED = /SAFETY|PROHIBITED|RECITATION|BLOCKLIST|SPII/

/** A size that Gemini is asked for by name. */
export interface GeminiSize extends Size {
  imageConfig: { aspectRatio: string; imageSize?: string }
}

const GEMINI_RATIOS = '1:1 2:3 3:2 3:4 4:3 4:5 5:4 9:16 16:9 21:9 1:4 4:1 1:8 8:1'.split(' ')
const AT_1K = '1024x1024 848x1264 1264x848 896x1200 1200x896 928x1152 1152x928 768x1376 1376x768 1584x672'
const STRIPS_AT_1K = '512x2048 2048x512 384x3072 3072x384'
const TIERS = ['1K', '2K', '4K']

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

/** For models that are asked for a ratio alone. */
export const BY_RATIO = geminiSizes(
  '1024x1024 832x1248 1248x832 864x1184 1184x864 896x1152 1152x896 768x1344 1344x768 1536x672',
  [undefined],
)

const GEMINI_UPLOADS = { maxTotalBytes: 14_000_000 }
const GEMINI_3 = { references: [0, 14], uploads: GEMINI_UPLOADS, transparent: true } satisfies Partial<ModelFamily>

export const gemini: GenerationProvider = {
  isAt: (base) => /\/v1beta(\/models|\/?$)/.test(base.pathname) || protocolName('auto', base) === 'gemini',
  // biome-ignore format: a table, one family a line
  families: [
    { match: /gemini-2/, sizes: BY_RATIO, references: [0, 3], uploads: GEMINI_UPLOADS },
    { match: /(gemini|banana).*lite/, ...GEMINI_3, sizes: geminiSizes(AT_1K, ['1K']) },
    { match: /gemini-3(\.0)?-pro|banana-pro/, ...GEMINI_3, sizes: geminiSizes(AT_1K, TIERS) },
    { match: /gemini|banana/, ...GEMINI_3, sizes: geminiSizes(`${AT_1K} ${STRIPS_AT_1K}`, TIERS) },
    { match: /./, ...GEMINI_3, sizes: geminiSizes(AT_1K, TIERS) },
  ],
  run({ model, prompt, references, size, transparent }, { base, submit }) {
    const native = withPath(base, base.pathname.replace(/(?<=\/v1beta)\/openai(\/.*)?$/, ''))
    const images = references.map((upload) => ({ inlineData: { mimeType: upload.mime, data: base64(upload) } }))
    const sized = (size as GeminiSize | undefined)?.imageConfig
    const fields = {
      contents: [{ role: 'user', parts: [...images, { text: prompt }] }],
      generationConfig: {
        responseModalities: ['TEXT', 'IMAGE'],
        imageConfig: transparent ? { ...sized, background: 'TRANSPARENT' } : sized,
      },
    }
    return submit(
      { ...geminiCall(native, `models/${model.replace(/^models\//, '')}:generateContent`), fields },
      throwCause,
    )
  },
}

/** Relays put the picture in parts of several kinds, so finding it is left to `readReply`. */
function throwCause(payload: unknown): never {
  const finish = textAt(payload, 'candidates.0.finishReason')
  const block = textAt(payload, 'promptFeedback.blockReason') || (BLOCKED.test(finish) && finish)
  if (block) throw new EndpointFailure('refused', block)
  const words = wordsIn(listAt(payload, 'candidates'))
  throw finish || words ? onlyWords(words, finish) : noImageIn(payload)
}
