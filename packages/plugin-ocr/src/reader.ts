import type { Claim, Pixels } from '@dsh-image/core-image'
import type { Problem } from '@dsh-image/core-protocols'
import type { TextReader } from '@dsh-image/core-vision'
import { createScanner } from './codes/scanner.ts'
import { engineOn } from './engine/jobs.ts'
import { createRunner } from './engine/runner.ts'
import { readPage } from './read-page.ts'
import { LANGUAGES, type OcrSettings, section } from './settings.ts'

// Raise this when a change makes stored results worse than new ones.
const ENGINE_VERSION = 'pp-ocrv4 7'
// Enough for a 12,000 px page of 200 long lines, even on two busy cores.
const IMAGE_DEADLINE_MS = 120_000

/** Starts nothing until it is used. */
export function createReader(settings: () => { value: OcrSettings; problems: Problem[] }) {
  const models = createRunner(new URL('process.js', import.meta.url))
  const scanner = createScanner(new URL('codes-worker.js', import.meta.url))

  async function read(pixels: Pixels, claim: Claim) {
    const { value, problems } = settings()
    if (value.languages.length === 0)
      throw new Error(`${section.name}.languages is empty; list ${LANGUAGES.join(' or ')}.`)
    const engine = engineOn((job) => models.run(job, claim))
    const alphabet = value.languages.includes('chi_sim') ? 'all' : 'latin'
    const page = await readPage(pixels, { engine, alphabet, deadlineMs: IMAGE_DEADLINE_MS, signal: claim.signal })
    return { ...page, problems }
  }

  const reader: TextReader = Object.assign(read, {
    readCodes: scanner.scan,
    current() {
      const { value, problems } = settings()
      return { identity: [ENGINE_VERSION, ...value.languages].join(), problems }
    },
  })
  return { reader, close: () => Promise.all([models.close(), scanner.close()]) }
}
