import { startVisionServer } from '@dsh-image/testkit'
import sharp from 'sharp'
import { onTestFinished } from 'vitest'
import { never } from '../../core-image/test/support.ts'
import { httpReader } from '../src/protocols/http-reader.ts'

export const noKeys = { env: async () => undefined, cred: async () => undefined }

export const upload = {
  mime: 'image/png',
  data: await sharp({ create: { width: 64, height: 48, channels: 3, background: 'teal' } })
    .png()
    .toBuffer(),
}

export const question = { system: 'Be exact.', parts: [upload, 'What is "this"?\n这是什么'] }

/** A vision server that closes with the test. */
export async function visionServer(options) {
  const server = await startVisionServer(options)
  onTestFinished(server.close)
  return server
}

export function readerOf(endpoint, keys = noKeys) {
  return httpReader({ protocol: 'auto', timeoutMs: 10_000, ...endpoint }, 'endpoints[0]', keys)
}

export function askOnce(endpoint, asked = question, keys = noKeys) {
  return readerOf(endpoint, keys).ask(asked, { signal: never, onBegin() {} })
}
