import { openImage, splitNotes, wholeOf } from '@dsh-image/core-image'
import { DEFAULT_LIMITS } from '@dsh-image/core-protocols'
import { never } from '../../core-image/test/support.ts'
import { readerOf } from '../../core-protocols/test/support.ts'
import { fitImage } from '../src/fit/fit.ts'
import { readImages } from '../src/read.ts'
import { createVisionState } from '../src/route/health.ts'

export async function fit(bytes, options = {}) {
  const image = await openImage(bytes, 'picture')
  return fitImage(image, { limits: DEFAULT_LIMITS, region: wholeOf(image), maxTiles: 64, signal: never, ...options })
}

export const tilesOf = async (bytes, options) => (await fit(bytes, options)).tiles

export const uploadOf = async (bytes, options) => (await tilesOf(bytes, options))[0]

export function pipelineOf(endpoints, overrides = {}) {
  return {
    readers: endpoints.map((endpoint) => readerOf(endpoint)),
    cache: { get: async () => undefined, set: async () => {} },
    state: createVisionState(),
    retries: 0,
    hedgeAfterMs: 0,
    ...overrides,
  }
}

/** The notes are as the model reads them, and `notices` as the page gets them. */
export async function read(images, pipeline, request = {}, signal = never) {
  const reading = await readImages({ images, mode: 'describe', ...request }, pipeline, signal)
  return { ...reading, ...splitNotes(reading.notes) }
}
