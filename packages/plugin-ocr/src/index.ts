import { availableParallelism } from 'node:os'
import {
  type Context,
  hubOf,
  isHubCompatible,
  registerWhileLoaded,
  rowSchema,
  type Section,
  useSettings,
} from '@dsh-image/core-host'
import { createWorkers } from '@dsh-image/core-image'
import { LANGUAGES } from './languages.ts'
import { recognize } from './recognize.ts'
import type { OcrJob, OcrText } from './worker.ts'

export const name = 'image-ocr'

const section: Section<{ languages: string[] }> = {
  name,
  fields: { languages: { kind: 'list', default: LANGUAGES, of: LANGUAGES } },
  page: {
    order: 40,
    words: {
      en: {
        title: 'Offline OCR',
        fields: { languages: ['Languages', 'Read on this computer when no model answers.'] },
        choices: { eng: 'English', chi_sim: 'Simplified Chinese' },
      },
      zh: {
        title: '离线 OCR',
        fields: { languages: ['语言', '没有模型可用时，在本机识别文字。'] },
        choices: { eng: '英文', chi_sim: '简体中文' },
      },
    },
  },
}

export const Config = rowSchema(section.fields)

// Each engine holds about 150 MB.
const ENGINES = { count: Math.min(availableParallelism(), 4), idleMs: 30_000, deadlineMs: 120_000 }

export function apply(ctx: Context, config: unknown): void {
  if (!isHubCompatible(ctx)) return
  const settings = useSettings(ctx, section, config)
  const engines = createWorkers<OcrJob, OcrText>(new URL('worker.js', import.meta.url), ENGINES)
  ctx.effect(() => engines.close)
  registerWhileLoaded(ctx, hubOf(ctx).textReaders, 'tesseract', async (pixels, claim) => {
    const { value, problems } = settings()
    if (value.languages.length === 0) throw new Error(`${name}.languages is empty; list ${LANGUAGES.join(' or ')}.`)
    const text = await recognize(
      pixels,
      (page) => engines.run({ page, languages: value.languages }, claim),
      claim.signal,
    )
    return { text, problems }
  })
}
