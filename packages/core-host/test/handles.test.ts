import { createHash } from 'node:crypto'
import { mkdtemp, readdir, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { keepAttachment, keepImage, readHandle } from '../src/store/handles.ts'
import { privateFolder } from '../src/store/home.ts'

let home
const attached = new Map()
const ctx = { get: () => ({ readImage: async ({ attachmentId }) => ({ data: attached.get(attachmentId) }) }) }
const read = async (handle) => Buffer.from(await readHandle(ctx, handle, new AbortController().signal)).toString()
const evictAll = () => rm(privateFolder('images'), { recursive: true })

function attach(text, digest = createHash('sha256').update(text).digest('hex')) {
  attached.set(`sha256:${digest}`, Buffer.from(text))
  return keepAttachment({ attachmentId: `sha256:${digest}` })
}

beforeEach(async () => {
  home = await mkdtemp(join(tmpdir(), 'dsh-image-handles-'))
  vi.stubEnv('DSH_HOME', home)
})
afterEach(() => rm(home, { recursive: true, maxRetries: 3 }))

test('a handle is read back by a fresh copy of the code, from owner-only files', async () => {
  const handles = [await keepImage({ bytes: Buffer.from('captured') }), await attach('pasted')]
  vi.resetModules()
  const restarted = await import('../src/store/handles.ts')
  const images = await Promise.all(handles.map((each) => restarted.readHandle(ctx, each, new AbortController().signal)))
  expect(images.map(String)).toEqual(['captured', 'pasted'])
  const [record] = await readdir(privateFolder('handles'))
  expect((await stat(join(privateFolder('handles'), record))).mode & 0o077).toBe(0)
})

test('the same image has one handle, and keeps every place when they are added together', async () => {
  const path = join(home, 'copy.png')
  await writeFile(path, 'same')
  const [handle, other] = await Promise.all([keepImage({ bytes: Buffer.from('same') }, { path }), attach('same')])
  expect(other).toBe(handle)
  await evictAll()
  await writeFile(path, 'changed')
  expect(await read(handle)).toBe('same')
  attached.clear()
  await writeFile(path, 'same')
  expect(await read(handle)).toBe('same')
})

test('the start of a handle works while it is unique', async () => {
  await attach('first', 'abcdef0123'.padEnd(64, '1'))
  expect(await read('image:abcdef01')).toBe('first')
  await attach('second', 'abcdef0199'.padEnd(64, '2'))
  await expect(read('image:abcdef01')).rejects.toThrow('several handles')
  expect(await read('image:abcdef019')).toBe('second')
  expect(await read(`image:${'abcdef0123'.padEnd(64, '1')}`)).toBe('first')
})

test.each([
  ['image:abcdef', 'at least 8 hex digits'],
  ['image:../../settings.yaml', 'at least 8 hex digits'],
  ['image:0123456789abcdef', 'not a known image handle'],
  ['image:01234567', 'not a known image handle'],
])('%s: %s', (handle, message) => expect(read(handle)).rejects.toThrow(message))

test('the store drops the image used least recently, whose handle then says so', async () => {
  const [old, used] = [await keepImage({ bytes: Buffer.from('old') }), await keepImage({ bytes: Buffer.from('used') })]
  const age = (name, seconds) => utimes(join(privateFolder('images'), name), seconds, seconds)
  for (let filler = 0; filler < 1998; filler++) await writeFile(join(privateFolder('images'), `filler-${filler}`), '')
  await age(used.slice('image:'.length), 1)
  await age(old.slice('image:'.length), 2)
  await read(used)
  await keepImage({ bytes: Buffer.from('new') })
  await expect.poll(() => readdir(privateFolder('images')), { timeout: 15_000 }).toHaveLength(2000)
  await expect(read(old)).rejects.toThrow('was evicted')
  expect(await read(used)).toBe('used')
})

test('a workspace copy outlasts eviction while it is unchanged', async () => {
  const path = join(home, 'made.png')
  await writeFile(path, 'made')
  const handle = await keepImage({ bytes: Buffer.from('made') }, { path })
  await evictAll()
  expect(await read(handle)).toBe('made')
  await writeFile(path, 'edited')
  await expect(read(handle)).rejects.toThrow(`${path} has been moved or changed`)
})

test('an attachment that the host has lost says to attach it again', async () => {
  const handle = await attach('pasted')
  attached.clear()
  await expect(read(handle)).rejects.toThrow('attach it again')
})
