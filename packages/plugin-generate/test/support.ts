import { noteTexts, openImage } from '@dsh-image/core-image'
import { startGenerationServer } from '@dsh-image/testkit'
import sharp from 'sharp'
import { onTestFinished } from 'vitest'
import { never } from '../../core-image/test/support.ts'
import { noKeys } from '../../core-protocols/test/support.ts'
import { generateImages } from '../src/job/failover.ts'
import { parseSize } from '../src/request/sizes.ts'

/** A generation server that closes with the test. */
export async function provider() {
  const server = await startGenerationServer()
  onTestFinished(server.close)
  return server
}

export const parsed = (endpoint) => ({ provider: 'auto', timeoutMs: 20_000, ...endpoint })

export const canvas = (width, height, background = 'teal', channels = 3) =>
  sharp({ create: { width, height, channels, background } })

export const picture = async (drawing) => openImage(await drawing.toBuffer(), 'given')

/** Runs a request and gathers its images. `failure` and `note` are the joined lists. */
export async function generate(endpoints, { size = '', ...request } = {}, options = {}) {
  const images = []
  const report = await generateImages(
    { prompt: '一只猫, "wet"', references: [], count: 1, transparent: false, size: parseSize(size), ...request },
    {
      targets: [endpoints].flat().map((endpoint) => ({ endpoint: parsed(endpoint), field: 'endpoints[0]' })),
      keys: noKeys,
      allowHosts: [],
      signal: never,
      onImage: async (image) => images.push(image),
      ...options,
    },
  )
  return {
    images,
    failure: report.failures.map(({ message }) => message).join('\n'),
    note: noteTexts(report.notes).join('\n'),
  }
}

export async function pixelAt({ data }, x, y) {
  return [...(await sharp(data).extract({ left: x, top: y, width: 1, height: 1 }).raw().toBuffer())]
}
