import { randomInt } from 'node:crypto'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { type Context, privateFolder, readerFor, type TestResult, type VisionEndpoint } from '@dsh-image/core-host'
import { openImage } from '@dsh-image/core-image'
import type { ConnectOptions, Reader } from '@dsh-image/core-protocols'
import { answerKeyPrefix, createVisionState, healthOf, readImages } from '@dsh-image/core-vision'
import { drawCode } from './code-image.ts'

const QUESTION = 'Which digits does this image show? Answer with the digits alone.'
const NO_CACHE = { get: async () => undefined, set: async () => {} }
// In characters. Enough to show what a model said in place of the code.
const LONGEST_ANSWER = 300

/** Asks a vision endpoint for a random code that only the image holds. A server that drops images cannot pass. */
export async function readCode(
  ctx: Context,
  endpoint: VisionEndpoint,
  { field, signal }: ConnectOptions,
): Promise<TestResult> {
  const code = String(randomInt(100_000, 1_000_000))
  const png = await drawCode(code)
  const reader = readerFor(ctx, endpoint, field)
  await dropAnswersOf(reader)
  const started = Date.now()
  const { text } = await readOnce(png, reader, QUESTION, signal)
  return {
    ms: Date.now() - started,
    picture: `data:image/png;base64,${png.toString('base64')}`,
    reading: {
      code,
      answer: text.slice(0, LONGEST_ANSWER),
      correct: text.normalize('NFKC').replace(/\D/g, '').includes(code),
    },
  }
}

/** One try at one reader, past the cache. Throws the endpoint's own failure. */
export async function readOnce(png: Buffer, reader: Reader, prompt: string | undefined, signal: AbortSignal) {
  const images = [await openImage(png, 'The test image')]
  const state = createVisionState()
  const pipeline = { readers: [reader], cache: NO_CACHE, state, retries: 0, hedgeAfterMs: 0 }
  return readImages({ images, mode: 'describe', prompt }, pipeline, signal).catch((error) => {
    throw healthOf(state, reader).lastFailure ?? error
  })
}

/** People test an endpoint when they doubt it, or have changed what stands behind its address. */
async function dropAnswersOf(reader: Reader): Promise<void> {
  const folder = privateFolder('cache')
  const names = await readdir(folder).catch(() => [])
  const own = names.filter((name) => name.startsWith(answerKeyPrefix(reader)))
  await Promise.all(own.map((name) => rm(join(folder, name), { force: true })))
}
