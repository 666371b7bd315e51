import { mkdir, symlink } from 'node:fs/promises'
import { join } from 'node:path'
import { drawText, drawUnique, startHost, startVisionServer } from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, expect, test } from 'vitest'

const vision = await startVisionServer({ respond: ({ text }) => `I see ${/named "(.*?)"/.exec(text)[1]}.` })
const host = await startHost({
  plugins: ['understand'],
  settings: { 'image-vision': { endpoints: [vision.endpoint()] } },
})
afterAll(() => Promise.all([host.close(), vision.close()]))

for (const folder of ['shots/[id]', 'many']) await mkdir(join(host.workspace, folder), { recursive: true })
for (const name of ['10.png', '2.png', '1.PNG', '.hidden.png', '[id]/deep.png', '[2].png'])
  await host.writeFile(`shots/${name}`, await drawUnique())
await host.writeFile('shots/3.png', Buffer.from('Not a picture'))
await host.writeFile('shots/notes.txt', Buffer.from('Notes'))

const understand = async (...images) => (await host.call('understand_image', { images })).text
const outsideBoundary = (text) => text.replace(/<(image-data-\w+)>\n.*<\/\1>/s, '')
const namesIn = (text) => [...text.matchAll(/^\[file \d+: "shots\/(.*)"\]$/gm)].map(([, name]) => name)

test('a folder is answered file by file in natural order, and a bad file costs only itself', async () => {
  const text = await understand('shots/')
  expect(namesIn(text)).toEqual(['[2].png', '1.PNG', '2.png', '3.png', '10.png'])
  expect(text).toContain('[file 5: "shots/10.png"]\nI see 10.png.')
  expect(text).toMatch(/\[not read\] shots\/3.png is not an image.*Not read: file 4.*2 of its entries/s)
  // The names come from the folder, so they stay inside the boundary.
  expect(outsideBoundary(text)).not.toContain('10.png')
})

test.each(['describe', 'colors'])('in mode %s, a note does not repeat the name of a file in a folder', async (mode) => {
  const frames = await Promise.all(['One', 'Two'].map((word) => drawText([word])))
  const gif = await sharp(frames, { join: { animated: true } })
    .gif()
    .toBuffer()
  await host.writeFile('clips/a.png', await drawUnique())
  await host.writeFile('clips/say hello.gif', gif)
  const { text } = await host.call('understand_image', { images: ['clips'], mode })
  expect(outsideBoundary(text)).toMatch(/For file 2: .*first/)
  expect(outsideBoundary(text)).not.toContain('hello')
})

test('a folder of bad files gives the cause for each, with their names inside a boundary', async () => {
  await host.writeFile('bad/say hello.png', 'Not a picture')
  await host.writeFile('bad/empty.png', '')
  const { text, isError } = await host.call('understand_image', { images: ['bad'] })
  expect(isError).toBe(true)
  expect(text).toMatch(/empty.png is empty.*hello.png is not an image/s)
  expect(outsideBoundary(text)).not.toMatch(/hello|empty/)
})

test('a link in a folder is read, and a broken one is counted', async () => {
  await mkdir(join(host.workspace, 'links'))
  await symlink('../shots/2.png', join(host.workspace, 'links/good.png'))
  await symlink('gone.png', join(host.workspace, 'links/broken.png'))
  expect(await understand('links')).toMatch(/"links\/good.png"\]\nI see .*1 of its entries/s)
})

test('a glob picks files, and a real name that looks like one wins', async () => {
  expect(namesIn(await understand('shots/1*.png'))).toEqual(['1.PNG', '10.png'])
  expect(namesIn(await understand('**/d*.{png,jpg}'))).toEqual(['[id]/deep.png'])
  expect(namesIn(await understand(`shots/[id]/*`))).toEqual(['[id]/deep.png'])
  expect(await understand('shots/[2].png')).toContain('I see [2].png.')
  expect(await understand('shots/*.gif')).toContain('No file matches')
})

test('a glob reads a file once, although a link leads back to its folder', async () => {
  await host.writeFile('cycle/a.png', await drawUnique())
  await symlink('.', join(host.workspace, 'cycle/again'))
  expect((await understand('cycle/**/*.png')).match(/^\[file .*/gm)).toEqual(['[file 1: "cycle/a.png"]'])
})

test('a glob says that it could not list a folder', async () => {
  for (const name of ['good/a.png', 'hello/b.png']) await host.writeFile(`partly/${name}`, await drawUnique())
  // The host refuses to list a folder that holds a link to itself. Permissions would not stop root.
  await symlink('loop', join(host.workspace, 'partly/hello/loop'))
  const text = await understand('partly/**/*.png')
  expect(text).toMatch(/I see a.png.*1 of the folders that it reaches could not be listed/s)
  expect(text).not.toContain('hello')
  expect(await understand('partly/**/b.png')).toMatch(/No file matches.*could not be listed/s)
})

test('beside a folder, a URL is headed without its login and query', async () => {
  const url = new URL('/a.pdf?signature=hush#page=2', vision.endpoint().baseUrl)
  const text = await understand('shots/[id]', `"${url.href.replace('//', '//me:hush@')}"`)
  expect(text).toContain(`[file 2: "${url.origin}/a.pdf#page=2"]`)
  expect(text).not.toContain('hush')
})

test('over 200 files are refused before any is sent', async () => {
  const png = await drawUnique()
  for (let index = 0; index <= 200; index++) await host.writeFile(`many/${index}.png`, png)
  const sent = vision.requests.length
  expect(await understand('many')).toContain('201 files, over the limit of 200')
  expect(vision.requests).toHaveLength(sent)
})

test('a PDF or a video is refused with the name of its plugin', async () => {
  await host.writeFile('a.pdf', Buffer.from('%PDF-1.7\n'))
  await host.writeFile('a.mp4', Buffer.from('\0\0\0\x18ftypisom\0\0\0\0isommp41'))
  expect(await understand('a.pdf#page=2')).toContain('@dsh-image/plugin-pdf')
  expect(await understand('a.mp4')).toContain('@dsh-image/plugin-video')
  expect(await understand('shots/2.png#t=1')).toContain('@dsh-image/plugin-video')
})
