import type { Context, Settings } from '@dsh-image/core-host'
import type { Claim, Pixels } from '@dsh-image/core-image'
import type { IsInCode } from '@dsh-image/core-vision'
import { createScanner } from './codes/scanner.ts'
import { engineOn } from './engine/jobs.ts'
import { createRunner } from './engine/runner.ts'
import { readPage } from './read-page.ts'
import { LANGUAGES, type OcrSettings, section } from './settings.ts'

// Enough for a 12,000 px page of 200 long lines, even on two busy cores.
const IMAGE_DEADLINE_MS = 120_000

export function start(ctx: Context, settings: () => Settings<OcrSettings>) {
  const models = createRunner(new URL('process.js', import.meta.url))
  const scanner = createScanner(new URL('codes-worker.js', import.meta.url))
  ctx.effect(() => () => Promise.all([models.close(), scanner.close()]))

  async function read(pixels: Pixels, claim: Claim, isInCode?: IsInCode) {
    const { value, problems } = settings()
    if (value.languages.length === 0)
      throw new Error(`${section.name}.languages is empty; list ${LANGUAGES.join(' or ')}.`)
    const engine = engineOn((job) => models.run(job, claim))
    const alphabet = value.languages.includes('chi_sim') ? 'all' : 'latin'
    const page = await readPage(pixels, {
      engine,
      alphabet,
      isInCode,
      deadlineMs: IMAGE_DEADLINE_MS,
      signal: claim.signal,
    })
    return { ...page, problems }
  }

  return { read, readCodes: scanner.scan }
}
