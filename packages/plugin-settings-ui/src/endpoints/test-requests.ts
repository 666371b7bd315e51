import { randomInt } from 'node:crypto'
import { type Context, keySources, readerFor, type VisionEndpoint } from '@dsh-image/core-host'
import {
  createVisionState,
  EndpointFailure,
  type GenerationEndpoint,
  healthOf,
  makeImage,
  openImage,
  readImages,
  withPixels,
} from '@dsh-image/core-protocols'
import type { TestResult } from '../wire.ts'
import { drawCode } from './code-image.ts'
import type { Preview } from './store.ts'

const QUESTION = 'Which digits does this image show? Answer with the digits alone.'
const NO_CACHE = { get: async () => undefined, set: async () => {} }
const LONGEST_ANSWER = 300

/** Asks a vision endpoint for a random code that only the image holds. A server that drops images cannot pass. */
export async function readCode(ctx: Context, { values, field }: Preview, signal: AbortSignal): Promise<TestResult> {
  const code = String(randomInt(100_000, 1_000_000))
  const png = await drawCode(code)
  const images = [await openImage(png, 'The test image')]
  const reader = readerFor(ctx, values as unknown as VisionEndpoint, field)
  const state = createVisionState()
  const road = { readers: [reader], cache: NO_CACHE, state, retries: 0, hedgeAfterMs: 0 }
  const started = Date.now()
  const { text } = await readImages({ images, mode: 'describe', prompt: QUESTION }, road, signal).catch((error) => {
    const failure = healthOf(state, reader).lastFailure
    throw failure ? new EndpointFailure(failure.kind, failure.reason, { advice: failure.advice }) : error
  })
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

const DRAWING = 'A small red paper boat on calm blue water, flat illustration'
const THUMBNAIL_SIDE = 320

/** Has a generation endpoint make one image. */
export async function makePicture(ctx: Context, { values, field }: Preview, signal: AbortSignal): Promise<TestResult> {
  const started = Date.now()
  const image = await makeImage(values as unknown as GenerationEndpoint, DRAWING, {
    field,
    keys: keySources(ctx),
    signal,
  })
  const ms = Date.now() - started
  const thumbnail = await withPixels(image, (upright) =>
    upright.resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside' }).webp().toBuffer(),
  )
  return { ms, picture: `data:image/webp;base64,${thumbnail.toString('base64')}` }
}
