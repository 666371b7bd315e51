import { availableParallelism } from 'node:os'
import { type Context, fitsHub, hubOf, lend, rowSchema, type Section, useSettings } from '@dsh-image/core-host'
import { createWorkers } from '@dsh-image/core-protocols'
import { LANGUAGES } from './languages.ts'
import { recognize } from './recognize.ts'
import type { OcrJob, OcrText } from './worker.ts'

export const name = 'image-ocr'

const section: Section<{ languages: string[] }> = {
  name,
  fields: { languages: { kind: 'list', default: LANGUAGES, of: LANGUAGES } },
}

export const Config = rowSchema(section.fields)

// Each engine holds about 150 MB.
const ENGINES = { count: Math.min(availableParallelism(), 4), idleMs: 30_000, deadlineMs: 120_000 }

export function apply(ctx: Context, config: unknown): void {
  if (!fitsHub(ctx)) return
  const settings = useSettings(ctx, section, config)
  const engines = createWorkers<OcrJob, OcrText>(new URL('worker.js', import.meta.url), ENGINES)
  ctx.effect(() => engines.close)
  lend(ctx, hubOf(ctx).ocr, async (pixels, claim) => {
    const { value, problems } = settings()
    if (value.languages.length === 0) throw new Error(`${name}.languages is empty; list ${LANGUAGES.join(' or ')}.`)
    const text = await recognize(pixels, (page) => engines.run({ page, languages: value.languages }, claim))
    return { text, problems }
  })
}
