import { mkdir, mkdtemp, readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { countUsage, keepImage, originOf } from '@dsh-image/core-host'
import { hashBytes } from '@dsh-image/core-image'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { start } from '../src/work.ts'

let home
let gallery

const inHome = (...names) => join(home, 'dsh-image', ...names)
const titles = async (query = {}) => (await gallery.list({ count: 100, ...query })).items.map(({ title }) => title)

/** Keeps an image whose bytes are `content`, a second after the one before. */
async function keep(content, facts, { id = 'chat', cwd = '/shop', ...places } = {}) {
  vi.setSystemTime(Date.now() + 1000)
  const origin = originOf({ agent: { session: { id, header: { cwd } } } }, facts)
  return keepImage({ bytes: Buffer.from(content) }, { origin, ...places })
}

beforeEach(async () => {
  home = await mkdtemp(join(tmpdir(), 'dsh-image-gallery-'))
  vi.stubEnv('DSH_HOME', home)
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 2, 15, 12) })
  gallery = start({})
})
afterEach(async () => {
  vi.useRealTimers()
  await rm(home, { recursive: true, maxRetries: 3 })
})

test('an empty home has no images and no usage, and looking writes nothing', async () => {
  expect(await gallery.list({ count: 10 })).toEqual({ items: [], total: 0 })
  expect((await gallery.usage({ days: 7 })).rows).toEqual([])
  expect(await readdir(home)).toEqual([])
})

test('lists the newest first, by conversation, workspace and origin', async () => {
  await keep('a', { kind: 'generated', prompt: 'kite' })
  await keep('b', { kind: 'captured', name: 'cart' }, { id: 'other' })
  expect(await titles()).toEqual(['cart', 'kite'])
  await keep('c', { kind: 'captured', name: 'blog' }, { id: 'third', cwd: '/blog' })
  expect(await titles()).toEqual(['blog', 'cart', 'kite'])
  expect(await titles({ conversations: ['chat'] })).toEqual(['kite'])
  expect(await titles({ workspace: '/shop' })).toEqual(['cart', 'kite'])
  expect(await titles({ workspace: '/shop', kind: 'captured' })).toEqual(['cart'])
  expect(await gallery.list({ count: 1 })).toMatchObject({ items: [{ title: 'blog' }], total: 3 })
})

test('an image that comes again is listed once, in both conversations, as what it first was', async () => {
  await keep('a', { kind: 'generated', prompt: 'kite' })
  await keep('b', { kind: 'captured', name: 'cart' })
  await keep('a', { kind: 'pasted', name: 'copy.png' }, { id: 'other' })
  expect(await titles()).toEqual(['kite', 'cart'])
  expect(await titles({ conversations: ['chat'] })).toEqual(['cart', 'kite'])
  const { items } = await gallery.list({ conversations: ['other'], count: 9 })
  expect(items).toMatchObject([{ kind: 'generated', conversation: 'other' }])
})

test.each(['KITE red', '风筝', 'ｋｉｔｅ', 'hero.png', 'café', '.*'])('a search for %s', async (search) => {
  await keep('a', { kind: 'generated', prompt: 'A red kite, 红色的风筝 .*' }, { path: '/shop/cafe\u0301-hero.png' })
  await keep('b', { kind: 'captured', name: 'Red cart', address: 'http://localhost:3000/checkout' })
  expect(await titles({ search })).toEqual(['A red kite, 红色的风筝 .*'])
  expect(await titles({ search: ':3000/check' })).toEqual(['Red cart'])
})

test('knows what an image was made from and into', async () => {
  const source = await keep('a', { kind: 'captured', name: 'cart' })
  const from = [
    { sha256: await hashBytes(Buffer.from('a')), name: source },
    { sha256: await hashBytes(Buffer.from('never kept')), name: 'design.png' },
  ]
  const product = await keep('b', { kind: 'compared', from })
  expect(await titles({ search: source })).toEqual(['cart'])
  expect(await titles({ search: source.slice(6, 9) })).toEqual([])
  expect(await titles({ search: 'design' })).toEqual(['cart · design.png'])
  expect((await gallery.facts({ handle: source })).madeInto).toMatchObject([{ item: { handle: product } }])
  expect((await gallery.facts({ handle: product })).madeFrom).toMatchObject([
    { item: { title: 'cart' } },
    { name: 'design.png', item: undefined },
  ])
})

test('deleting leaves no copy, element or prompt, and keeps the mark, the file and the other images', async () => {
  const path = join(home, 'saved.png')
  await writeFile(path, 'secret')
  await keep('before', { kind: 'generated', prompt: '之前' })
  const handle = await keep('secret', { kind: 'generated', prompt: '机密\u2028secret' }, { path, screen: ['local'] })
  const alone = await keep('alone', { kind: 'captured', name: 'alone' })
  await keep('after', { kind: 'generated', prompt: '之后' })
  for (const [folder, ending] of Object.entries({ elements: '.json', thumbnails: '.webp', paid: '' })) {
    await mkdir(inHome(folder))
    await writeFile(inHome(folder, handle.slice('image:'.length) + ending), 'secret')
  }
  const handles = [handle, alone]
  expect(await gallery.copies({ handles })).toEqual({ files: [path], attached: 0, alone: 1 })
  await gallery.delete({ handles })

  expect(await titles()).toEqual(['之后', '之前'])
  for (const name of await readdir(inHome(), { recursive: true })) {
    const info = await stat(inHome(name))
    expect(info.isFile() ? await readFile(inHome(name), 'utf8') : '').not.toMatch(/secret|机密|alone/)
  }
  expect(await readFile(path, 'utf8')).toBe('secret')
  await keep('secret', { kind: 'read', name: 'saved.png' })
  expect(await gallery.facts({ handle })).toMatchObject({ showsScreen: true, origin: { kind: 'read' } })
})

test('a file that was written over or removed is not called a copy', async () => {
  const [changed, removed] = [join(home, 'changed.png'), join(home, 'removed.png')]
  await writeFile(changed, 'next')
  const handle = await keep('paid', { kind: 'generated' }, { path: changed })
  await keep('paid', { kind: 'edited' }, { path: removed })
  expect(await gallery.copies({ handles: [handle] })).toEqual({ files: [], attached: 0, alone: 1 })
  expect((await gallery.facts({ handle })).files).toEqual([])
})

test('a delete takes only known handles', async () => {
  await keep('a', { kind: 'generated', prompt: 'kite' })
  await expect(gallery.delete({ handles: ['image:../history'] })).rejects.toThrow('hex digits')
  await gallery.delete({ handles: ['image:0123456789abcdef'] })
  expect(await readdir(inHome('handles'))).toHaveLength(2)
  expect(await titles()).toEqual(['kite'])
})

test('records of format 1 are listed with no origin, except tiles of captures and images that are gone', async () => {
  const attachment = { attachmentId: 'sha256:0', name: 'note.png', width: 3, height: 2 }
  const records = [{ attachment }, { path: '/shop/kite.png' }, { attachment, screen: [] }, {}, 'damaged']
  await mkdir(inHome('handles'), { recursive: true })
  for (const [index, record] of records.entries()) {
    const path = inHome('handles', `${String(index).repeat(16)}.json`)
    await writeFile(path, record === 'damaged' ? '{"form' : JSON.stringify({ format: 1, ...record }))
    await utimes(path, 100 - index, 100 - index)
  }
  const expected = ['note.png', 'kite.png'].map((title) => ({ title, kind: 'unknown', time: undefined }))
  expect((await gallery.list({ count: 9 })).items).toMatchObject(expected)
  expect((await start({}).list({ count: 9 })).items).toMatchObject(expected)
  expect(await titles({ workspace: '/shop' })).toEqual([])
})

test('usage is summed by day and endpoint, within the period', async () => {
  await countUsage('eyes', { requests: 9 })
  vi.setSystemTime(new Date(2027, 2, 21, 23, 59))
  await Promise.all([1, 2, 3].map(() => countUsage('eyes', { requests: 1, inputTokens: 700 })))
  vi.setSystemTime(new Date(2027, 2, 22, 0, 1))
  await countUsage('painter', { requests: 1, images: 4 })
  const { days, rows } = await gallery.usage({ days: 7 })
  expect([days.length, days[0], days[6]]).toEqual([7, '2027-03-16', '2027-03-22'])
  expect(rows).toMatchObject([
    { day: '2027-03-22', endpoint: 'painter', requests: 1, images: 4, inputTokens: 0 },
    { day: '2027-03-21', endpoint: 'eyes', requests: 3, inputTokens: 2100 },
  ])
})
