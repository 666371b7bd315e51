import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { appendFile, readdir, readFile, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { drawPhonePhoto, drawSvg, drawUnique, lacks, run, startHost } from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'

const host = await startHost({ plugins: ['edit', 'compare'] })
afterAll(() => host.close())

const shapes = '<circle cx="200" cy="150" r="100" fill="#2563eb"/><circle cx="200" cy="150" r="40" fill="white"/>'
const logo = await drawSvg(400, 300, `<rect width="400" height="300" fill="white"/>${shapes}`)
await host.writeFile('logo.png', logo)
await host.writeFile('clear.png', await drawSvg(400, 300, shapes))
await host.writeFile('photo.jpg', await drawPhonePhoto())

const region = { x: 150, y: 100, width: 100, height: 100 }
const edit = (output_path, steps, more) => host.call('edit_image', { image: 'logo.png', output_path, steps, ...more })
const file = (name) => readFile(join(host.workspace, name))
const pixels = async (name, { x, y, width = 1, height = 1 }) => [
  ...(await sharp(await file(name))
    .ensureAlpha()
    .extract({ left: x, top: y, width, height })
    .raw()
    .toBuffer()),
]

test('steps run in order, and the file has no metadata', async () => {
  const steps = [
    { op: 'crop', region },
    { op: 'resize', size: '60x30' },
    { op: 'rotate', degrees: 90 },
  ]
  expect((await edit('a.jpg', steps, { image: 'photo.jpg' })).text).toMatch(
    /^Saved a.jpg: 30x60 JPEG, \d+ bytes. Handle/,
  )
  expect(await sharp(await file('a.jpg')).metadata()).not.toHaveProperty('exif')
  expect((await edit(undefined, [{ op: 'trim' }])).text).toContain('kept {"x":100,"y":50,"width":200,"height":200}')
})

test.each(['png', 'webp', 'avif', 'gif', 'svg'])('.%s keeps transparency', async (extension) => {
  const name = `kept.${extension}`
  await edit(name, [{ op: 'resize', size: '1600x' }], { image: 'clear.png' })
  expect((await pixels(name, { x: 9, y: 9 }))[3]).toBe(0)
  expect(await pixels(name, { x: 500, y: 600 })).toEqual(
    [0x25, 0x63, 0xeb, 255].map((level) => expect.closeTo(level, -1)),
  )
})

test.each([
  ['p3', 'png', true],
  ['p3', 'tiff', true],
  ['cmyk', 'jpeg', true],
  ['srgb', 'jpeg', false],
])('the result says if it converts %s in a %s to sRGB', async (profile, format, isConverted) => {
  const bytes = await sharp(logo).withIccProfile(profile).toFormat(format).toBuffer()
  const image = await host.writeFile(`${profile}.${format}`, bytes)
  const { text } = await edit(`from-${profile}-${format}.png`, [], { image })
  expect(text).toContain('Saved')
  expect(text.includes('The result is sRGB')).toBe(isConverted)
})

test('the result says so too when only an overlay is converted to sRGB', async () => {
  const image = await host.writeFile('p3-overlay.png', await sharp(logo).withIccProfile('p3').png().toBuffer())
  const steps = [{ op: 'overlay', image, region: { x: 0, y: 0, width: 20, height: 20 } }]
  const { text } = await edit('overlaid-p3.png', steps, { image: await host.writeFile('under-p3.png', logo) })
  expect(text).toContain('An overlay has another colour profile. The result is sRGB')
})

test.each(['png', 'tiff'])('a 16-bit %s keeps its colours, and the result says that it has 8 bits', async (format) => {
  const image = await host.writeFile(
    `deep.${format}`,
    await sharp(logo).toColourspace('rgb16').toFormat(format, { compression: 'lzw' }).toBuffer(),
  )
  const name = `from-${format}.png`
  expect((await edit(name, [], { image })).text).toContain('more than 8 bits a channel, and the result has 8')
  expect(await pixels(name, region)).toEqual(await pixels('logo.png', region))
  expect((await edit()).text).not.toContain('bits')
})

test('an icon holds four sizes, and can be read again', async () => {
  await edit('favicon.ico')
  const ico = await file('favicon.ico')
  const widthOf = async (entry) => (await sharp(ico.subarray(ico.readUInt32LE(18 + 16 * entry))).metadata()).width
  expect(await Promise.all([0, 1, 2, 3].map(widthOf))).toEqual([16, 32, 48, 256])
  expect((await edit(undefined, [], { image: 'favicon.ico' })).text).toContain('256x256')
})

test('a taken name gets -2, and what overwrite replaces is kept', async () => {
  await host.writeFile('taken.png', logo)
  expect((await edit('taken.png')).text).toContain('Saved taken-2.png')
  const { text } = await edit('taken.png', [{ op: 'crop', region }], { image: 'taken.png', overwrite: true })
  const [, before] = /kept as (\S+)/.exec(text)
  const compared = await host.call('compare_images', { before, after: 'logo.png' })
  expect(compared.text).toMatch(/Identical.*call edit_image with it/s)
})

describe('a redaction', () => {
  const strip = { x: 0, y: 0, width: 100, height: 50 }
  const redact = (image, output = image) => edit(output, [{ op: 'redact', region: strip }], { image, overwrite: true })
  const idOf = async (name) =>
    createHash('sha256')
      .update(await file(name))
      .digest('hex')
      .slice(0, 16)
  const stored = (...names) => join(host.home, 'dsh-image', ...names)

  /** Saves a new image as `name`, so that it has a handle. */
  async function saved(name) {
    await edit(name, [{ op: 'rotate', degrees: 180 }], { image: await host.writeFile('new.png', await drawUnique()) })
    return idOf(name)
  }

  test('that replaces its file keeps no original', async () => {
    const id = await idOf(await host.writeFile('secret.png', await drawUnique()))
    const { text } = await redact('secret.png')
    expect(await pixels('secret.png', strip)).toEqual(Array(5000).fill([0, 0, 0, 255]).flat())
    expect(await readdir(stored('images'))).not.toContain(id)
    expect(text).toContain('The unredacted original was not kept')
  })

  test('deletes an original that has a handle, and names its other copies', async () => {
    const id = await saved('shot.png')
    await edit('copy.png', [], { image: 'shot.png' })
    await appendFile(stored('handles', `${id}.jsonl`), '\n{"attachment":{}}')
    const { text } = await redact('shot.png')
    expect(text).toMatch(new RegExp(`image:${id}, was deleted.*copy\\.png.*attachments`, 's'))
    expect(await readdir(stored('images'))).not.toContain(id)
    const [day] = await readdir(stored('history'))
    expect(await readFile(stored('history', day), 'utf8')).not.toContain(`\n{"id":"${id}"`)
    expect((await edit(undefined, [], { image: `image:${id}` })).text).toContain('was deleted')
  })

  test('keeps a paid picture, and says so', async () => {
    const id = await saved('paid.png')
    await appendFile(stored('handles', `${id}.jsonl`), '\n{"paid":true}')
    expect((await redact('paid.png')).text).toContain(`still holds what was redacted, as image:${id}`)
    expect(await readdir(stored('images'))).toContain(id)
  })

  test('that replaces another file keeps both, and says so', async () => {
    const [source, other] = [await saved('source.png'), await saved('other.png')]
    const { text } = await redact('source.png', 'other.png')
    expect(text).toMatch(new RegExp(`kept as image:${other}.*what was redacted, as image:${source}`, 's'))
    expect(await readdir(stored('images'))).toEqual(expect.arrayContaining([source, other]))
  })

  test('that changes nothing deletes nothing', async () => {
    await saved('twice.png')
    await redact('twice.png')
    expect((await redact('twice.png')).text).not.toContain('Note')
    expect(await readdir(stored('images'))).toContain(await idOf('twice.png'))
  })
})

test('a cut-out keeps the inside, and has soft edges with no halo', async () => {
  await edit('cut.png', [{ op: 'remove_background' }])
  expect(await pixels('cut.png', { x: 200, y: 150 })).toEqual([255, 255, 255, 255])
  await edit('key.png', [{ op: 'remove_background', color: 'white' }])
  expect(await pixels('key.png', { x: 200, y: 150 })).toEqual([0, 0, 0, 0])
  const all = await pixels('key.png', { x: 0, y: 0, width: 400, height: 300 })
  const softReds = all.filter((_, at) => at % 4 === 0 && all[at + 3] > 0 && all[at + 3] < 255)
  expect(softReds.length).toBeGreaterThan(300)
  expect(Math.max(...softReds)).toBeLessThan(0x25 + 16)
})

test('an overlay is centred in its region', async () => {
  await edit('over.png', [{ op: 'overlay', image: 'clear.png', region: { x: 0, y: 0, width: 80, height: 100 } }])
  expect(await pixels('over.png', { x: 25, y: 50 })).toEqual([0x25, 0x63, 0xeb, 255])
})

test.skipIf(lacks('fonts')).each(['box', 'arrow'])('%s and its label leave the target as it was', async (op) => {
  for (const target of [region, { x: 5, y: 5, width: 390, height: 290 }]) {
    const { text } = await edit('mark.png', [{ op, region: target, text: '<b>A & B \u0379' }], { overwrite: true })
    expect(text).toContain('no font here has \u0379,')
    expect(text.includes('a strip was added')).toBe(target !== region)
    expect(await pixels('mark.png', target)).toEqual(await pixels('logo.png', target))
  }
})

test.each([
  ['no.png', [{ op: 'trim' }, { op: 'blur' }], /Step 2: op is one of/],
  [
    'no.png',
    [
      { op: 'resize', size: '50x' },
      { op: 'redact', region },
    ],
    /Step 2 \(redact\).*outside the 50x38/,
  ],
  ['no.png', [{ op: 'resize', size: '90000x' }], /Step 1 \(resize\).*200 megapixels/],
  ['no.png', [{ op: 'remove_background' }], /not flat.*generate_image/, { image: 'photo.jpg' }],
  ['no.bmp', [], /must end in/],
  ['/no.png', [], /outside the workspace/, { overwrite: true }],
])('%s with %j is refused', async (path, steps, message, more = {}) => {
  expect(await edit(path, steps, more)).toMatchObject({ isError: true, text: expect.stringMatching(message) })
  expect(existsSync(resolve(host.workspace, path))).toBe(false)
})

test('the schema, which rides on every request, stays small', async () => {
  const { tools } = (await (await host.chat()).send('Hello')).requests[0].body
  const schema = JSON.stringify(tools.find((tool) => tool.function.name === 'edit_image'))
  expect(Buffer.byteLength(schema)).toBeLessThan(1700)
})

test('a small SVG is drawn at the size asked for, and stays sharp', async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><rect width="8" height="16"/></svg>'
  await edit('large.png', [{ op: 'resize', size: '512x' }], { image: await host.writeFile('small.svg', svg) })
  expect(await pixels('large.png', { x: 255, y: 99, width: 2 })).toEqual([0, 0, 0, 255, 0, 0, 0, 0])
})

test('a photo is too large to trace', async () => {
  expect((await edit('photo.svg', [], { image: 'photo.jpg' })).text).toContain('over 300 KB')
})

test('Stop ends an edit and its process, and nothing is saved', async () => {
  const host = await startHost({ plugins: ['edit'] })
  onTestFinished(() => host.close())
  await host.writeFile('photo.jpg', await file('photo.jpg'))
  const pid = `${host.process.pid}`
  const children = async () => (await run('ps', ['-ww', '-o', 'args=', '-p', pid, '--ppid', pid])).stdout
  const chat = await host.chat()
  const steps = [{ op: 'resize', size: '6000x' }]
  const turn = chat.send({ steps: [[['edit_image', { image: 'photo.jpg', steps, output_path: 'slow.avif' }]]] })
  await expect.poll(children, { timeout: 60_000 }).toContain('worker.js')
  await chat.stop()
  expect((await turn).ending).toBe('aborted')
  await expect.poll(children).not.toContain('worker.js')
  expect(await readdir(host.workspace)).not.toContain('slow.avif')
  expect((await chat.call('edit_image', { image: 'photo.jpg', output_path: 'next.jpg' })).isError).toBe(false)
})

test('two redactions of one file in one step both hold', async () => {
  const image = await host.writeFile('keys.png', logo)
  const spots = [0, 50].map((x) => ({ x, y: 0, width: 1, height: 1 }))
  const call = (spot) => [
    'edit_image',
    { image, output_path: image, overwrite: true, steps: [{ op: 'redact', region: spot }] },
  ]
  await (await host.chat()).send({ steps: [spots.map(call)] })
  for (const spot of spots) expect(await pixels('keys.png', spot)).toEqual([0, 0, 0, 255])
})

test('an edit of a screen capture keeps its mark', async () => {
  const recordOf = ({ text }) => join(host.home, 'dsh-image/handles', `${/image:(\w+)/.exec(text)[1]}.json`)
  await writeFile(recordOf(await edit('screen.png', [{ op: 'rotate', degrees: 7 }])), '{"format":1,"screen":["mine"]}')
  const cropped = await edit(undefined, [{ op: 'crop', region }], { image: 'screen.png' })
  expect(JSON.parse(await readFile(recordOf(cropped), 'utf8')).screen).toEqual(['mine'])
})
