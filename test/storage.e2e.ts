import { readdir, rm, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import {
  drawLandscape,
  drawUnique,
  lacks,
  SEEING_MODEL,
  SEEING_MODELS,
  startGenerationServer,
  startHost,
} from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, beforeEach, describe, expect, test } from 'vitest'

const generator = await startGenerationServer()
const host = await startHost({
  plugins: ['generate', 'compare', 'screenshot', 'autotranscribe'],
  settings: { ...SEEING_MODELS, 'image-generate': { endpoints: [generator.endpoint()] } },
  patch: [{ id: 'image-autotranscribe', disabled: true }],
})
afterAll(() => Promise.all([host.close(), generator.close()]))

test('a write removes what killed writes left long ago, and no other file', async () => {
  const [old, recent] = [1, 2].map(() => `.${crypto.randomUUID()}.partial`)
  const folder = join(host.workspace, 'generated')
  for (const name of [old, recent, 'mine.partial']) await host.writeFile(`generated/${name}`, 'x')
  for (const name of [old, 'mine.partial']) await utimes(join(folder, name), 0, 0)
  await host.call('generate_image', { prompt: 'A cat' })
  await expect
    .poll(async () => (await readdir(folder)).filter((name) => name.endsWith('.partial')))
    .toEqual([recent, 'mine.partial'])
})

test.each(['png', 'jpeg', 'webp'])('a %s that lacks half its data is not reported as made', async (format) => {
  const whole = await (await drawLandscape({ width: 512, height: 512 })).toFormat(format).toBuffer()
  // The end marker stays, as it does when a gateway drops a piece.
  generator.queue.push([Buffer.concat([whole.subarray(0, whole.length / 2), whole.subarray(-12)])])
  const { text, isError } = await host.call('generate_image', { prompt: 'Half', output_path: `half/${format}` })
  expect([isError, text]).toEqual([true, expect.stringMatching(/damaged|cut short/)])
})

test('with the autotranscribe row disabled, an oversized paste is still fitted for a model that sees', async () => {
  const data = await sharp({ create: { width: 9000, height: 300, channels: 3, background: 'teal' } })
    .png()
    .toBuffer()
  const chat = await host.chat()
  await chat.selectModel(SEEING_MODEL)
  const { requests } = await chat.send({ text: 'Look', images: [{ mediaType: 'image/png', data }] })
  const sizes = await Promise.all(requests.at(-1).images.map((image) => sharp(image).metadata()))
  expect(sizes).not.toEqual([])
  for (const { width } of sizes) expect(width).toBeLessThanOrEqual(2000)
})

describe('when the private store cannot be written', () => {
  // Root may write to a read-only folder, but not to a folder that is a file.
  beforeEach(async () => {
    await rm(join(host.home, 'dsh-image'), { recursive: true, force: true })
    await writeFile(join(host.home, 'dsh-image'), '')
  })

  test('a comparison still gives its findings', async () => {
    const [before, after] = await Promise.all(
      ['a.png', 'b.png'].map(async (name) => host.writeFile(name, await drawUnique())),
    )
    expect((await host.call('compare_images', { before, after })).text).toMatch(/region.*has no handle/s)
  })

  test('a generated image is still saved', async () => {
    const { text } = await host.call('generate_image', { prompt: 'A dog', output_path: 'dog.png' })
    expect(text).toMatch(/dog\.png.*has no handle/s)
  })

  test.skipIf(lacks('chromium'))('a capture is still saved', async () => {
    const url = await host.writeFile('a.html', '<h1>Page</h1>')
    const { text } = await host.call('screenshot', { target: 'page', url, output_path: 'page.png' })
    expect(text).toMatch(/page\.png.*has no handle/s)
    expect(await readdir(host.workspace)).toContain('page.png')
  })
})
