import { constants } from 'node:os'
import {
  type Context,
  hubOf,
  isHubCompatible,
  registerWhileLoaded,
  rowSchema,
  type Section,
  useSettings,
} from '@dsh-image/core-host'
import { type Claim, createWorkers, type Pixels } from '@dsh-image/core-image'
import type { FoundCode, TextReader } from '@dsh-image/core-vision'
import { WORKER_COUNT } from './engine/engine.ts'
import { type EngineJob, type EngineReply, engineOn } from './engine/jobs.ts'
import { readPage } from './read-page.ts'

export const name = 'image-ocr'

const LANGUAGES = ['eng', 'chi_sim']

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

// Raise this when a change makes stored results worse than new ones.
const ENGINE_VERSION = 'pp-ocrv4 5'
// Enough for a 12,000 px page of 200 long lines, even on two busy cores.
const IMAGE_DEADLINE_MS = 120_000
// WASM memory never shrinks, so idle workers are ended. A job is one tile, one line or one search for codes.
const WORKERS = { count: WORKER_COUNT, idleMs: 30_000, deadlineMs: 60_000 }
// A scanner starts in a tenth of a second, and after a photo it holds over 100 MB. The memory budget lets two
// large pictures in at once, so the others are free for small ones.
const SCANNERS = { ...WORKERS, count: 4, idleMs: 2000 }

export function apply(ctx: Context, config: unknown): void {
  if (!isHubCompatible(ctx)) return
  const settings = useSettings(ctx, section, config)
  const models = createWorkers<EngineJob, EngineReply>(new URL('worker.js', import.meta.url), {
    ...WORKERS,
    kind: 'process',
    // The host goes first. At the lowest priority, a build on the same machine would stop OCR altogether.
    priority: constants.priority.PRIORITY_BELOW_NORMAL,
  })
  const scanners = createWorkers<Pixels, FoundCode[]>(new URL('codes-worker.js', import.meta.url), SCANNERS)
  ctx.effect(() => models.close)
  ctx.effect(() => scanners.close)

  async function read(pixels: Pixels, claim: Claim) {
    const { value, problems } = settings()
    if (value.languages.length === 0) throw new Error(`${name}.languages is empty; list ${LANGUAGES.join(' or ')}.`)
    const engine = engineOn(models, claim)
    const alphabet = value.languages.includes('chi_sim') ? 'all' : 'latin'
    const page = await readPage(pixels, { engine, alphabet, deadlineMs: IMAGE_DEADLINE_MS, signal: claim.signal })
    return { ...page, problems }
  }

  const reader: TextReader = Object.assign(read, {
    readCodes: scanners.run,
    current() {
      const { value, problems } = settings()
      return { identity: [ENGINE_VERSION, ...value.languages].join(), problems }
    },
  })
  registerWhileLoaded(ctx, hubOf(ctx).textReaders, 'pp-ocr', reader)
}
