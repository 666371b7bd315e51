import { randomBytes } from 'node:crypto'
import { brotliCompressSync, deflateSync, gzipSync, zstdCompressSync } from 'node:zlib'
import { serve } from '@dsh-image/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { never } from '../../core-image/test/support.ts'
import { download } from '../src/net/download.ts'
import { readerOf } from './support.ts'

async function serving(encoding, body, status = 200) {
  const server = await serve((_request, response) =>
    response.writeHead(status, { 'content-encoding': encoding, 'content-length': body.length }).end(body),
  )
  onTestFinished(server.close)
  return server.url
}

const fetched = async (encoding, body) =>
  download(new URL(await serving(encoding, body)), { allowHosts: [], signal: never })

const file = randomBytes(200_000)

test.each([
  ['gzip', gzipSync],
  ['br', brotliCompressSync],
  ['deflate', deflateSync],
  ['zstd', zstdCompressSync],
  // Object stores repeat whatever an uploader wrote there.
  ['UTF-8', (bytes) => bytes],
])('a download with Content-Encoding %s is the file itself', async (encoding, compress) => {
  expect(file.equals(await fetched(encoding, compress(file)))).toBe(true)
})

test('the size limit counts decoded bytes', async () => {
  const tenGigabytes = Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(10_000_000))))
  await expect(fetched('gzip', tenGigabytes)).rejects.toThrow('over the limit of 100 MB')
})

test('compressed data that ends early is an error', async () => {
  await expect(fetched('gzip', gzipSync(file).subarray(0, 100_000))).rejects.toThrow('unexpected end of file')
})

test("an endpoint's answers and errors are decoded too", async () => {
  async function ask(status, reply) {
    const baseUrl = await serving('gzip', gzipSync(JSON.stringify(reply)), status)
    return readerOf({ baseUrl, model: 'm' }).ask({ parts: ['?'] }, { signal: never, onBegin() {} })
  }
  expect((await ask(200, { choices: [{ message: { content: 'A cat.' } }] })).text).toBe('A cat.')
  await expect(ask(401, { error: { message: 'No such key' } })).rejects.toThrow('No such key')
})
