import { createHash } from 'node:crypto'
import { appendFile, mkdtemp, readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { run } from '@dsh-image/testkit'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { deleteImages } from '../src/store/delete.ts'
import { keepAttachment, keepImage, readHandle, screenReceiversOf } from '../src/store/handles.ts'
import { originOf } from '../src/store/history.ts'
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

const idOf = (handle) => handle.slice('image:'.length)
const summaryOf = async (handle) => JSON.parse(await readFile(join(privateFolder('handles'), `${idOf(handle)}.json`)))

test('hosts that write one record at the same time lose nothing, also for an earlier release that reads it', async () => {
  const script = `
    const { keepImage } = await import(${JSON.stringify(new URL('../src/store/handles.ts', import.meta.url))})
    const [, host] = process.argv
    await Promise.all(Array.from({ length: 25 }, (_, n) =>
      keepImage({ bytes: Buffer.from('shared') }, n % 2 ? { path: '/' + host + n } : { screen: [host + n] })))`
  await Promise.all(['a', 'b', 'c'].map((host) => run(process.execPath, ['--input-type=module', '-e', script, host])))
  const { format, screen, earlierPaths } = await summaryOf(
    `image:${createHash('sha256').update('shared').digest('hex').slice(0, 16)}`,
  )
  expect([format, new Set(screen).size, new Set(earlierPaths).size + 1]).toEqual([1, 3 * 13, 3 * 12])
})

test('a screen mark outlasts a line cut short, an earlier release that writes over it, and a delete', async () => {
  const sha256 = createHash('sha256').update('screen').digest('hex')
  const handle = await keepImage({ bytes: Buffer.from('screen') }, { screen: ['local'] })
  const record = join(privateFolder('handles'), idOf(handle))
  await appendFile(`${record}.jsonl`, '\n{"path":"/cut')
  await writeFile(`${record}.json`, JSON.stringify({ format: 1, path: '/older.png' }))
  expect(await screenReceiversOf({ sha256 })).toEqual(['local'])
  await deleteImages([idOf(handle)])
  expect(await screenReceiversOf({ sha256 })).toEqual(['local'])
  await keepImage({ bytes: Buffer.from('screen') })
  expect(await summaryOf(handle)).toMatchObject({ screen: ['local'], path: '/older.png' })
})

test('a deleted handle says so though the host has a copy, until the image comes again', async () => {
  const handle = await attach('pasted')
  await deleteImages([idOf(handle)])
  await attach('pasted')
  await expect(read(handle)).rejects.toMatchObject({ code: 'deleted', message: expect.stringContaining('was deleted') })
  await keepAttachment({ attachmentId: [...attached.keys()].find((id) => id.includes(idOf(handle))) }, undefined, {
    kind: 'pasted',
  })
  expect(await read(handle)).toBe('pasted')
})

test('captures evict a paid picture only while the workspace has it too', async () => {
  const generated = async (text) => {
    const path = join(home, `${text}.png`)
    await writeFile(path, text)
    const handle = await keepImage({ bytes: Buffer.from(text) }, { path, origin: { kind: 'generated' } })
    await utimes(join(privateFolder('images'), idOf(handle)), 1, 1)
    return handle
  }
  const [copied, alone] = [await generated('copied'), await generated('alone')]
  await writeFile(join(home, 'alone.png'), 'other')
  // As an earlier release kept one, whose file has since been removed.
  const earlier = 'e'.repeat(16)
  await writeFile(join(privateFolder('handles'), `${earlier}.json`), '{"format":1,"path":"/gone.png"}')
  await writeFile(join(privateFolder('images'), earlier), 'earlier')
  await utimes(join(privateFolder('images'), earlier), 1, 1)
  // Another such, which a tool has read again since.
  const reread = createHash('sha256').update('reread').digest('hex').slice(0, 16)
  await writeFile(join(privateFolder('handles'), `${reread}.json`), '{"format":1,"path":"/gone.png"}')
  await keepImage({ bytes: Buffer.from('reread') }, { origin: { kind: 'read' } })
  await utimes(join(privateFolder('images'), reread), 1, 1)
  for (let filler = 0; filler < 1999; filler++) await writeFile(join(privateFolder('images'), `filler-${filler}`), '')
  await keepImage({ bytes: Buffer.from('capture') })
  await expect.poll(() => readdir(privateFolder('images')), { timeout: 15_000 }).toHaveLength(2000)
  expect((await readdir(privateFolder('paid'))).sort()).toEqual([idOf(alone), earlier, reread].sort())
  expect([await read(copied), await read(alone)]).toEqual(['copied', 'alone'])
})

test.each([
  ['https://me:secret@example.com/a/b?token=secret#top', 'https://example.com/a/b'],
  ['http://localhost:3000/#/orders/7', 'http://localhost:3000/#/orders/7'],
  ['https://example.com/@me#access_token=secret', 'https://example.com/@me'],
])('the address %s is recorded as %s', (address, recorded) => {
  expect(originOf({}, { kind: 'captured', address }).address).toBe(recorded)
})
