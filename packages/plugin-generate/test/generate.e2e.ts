import { mkdir, readdir, readFile, rm, symlink } from 'node:fs/promises'
import { join } from 'node:path'
import {
  createHome,
  drawAsked,
  drawText,
  GENERATION_WIRES,
  runHeadless,
  SEEING_MODEL,
  SEEING_MODELS,
  serve,
  startGenerationServer,
  startHost,
} from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'

let host
let provider

const use = (endpoints, more = {}) =>
  host.changeSettings({ ...SEEING_MODELS, 'image-generate': { endpoints, ...more } })
const generate = (args = {}) => host.call('generate_image', { prompt: 'A fox', ...args })
const handleIn = ({ text }) => /image:[0-9a-f]{16}/.exec(text)[0]
const fileAt = (path) => readFile(join(host.workspace, path))
const filesIn = async (folder) => (await readdir(join(host.workspace, folder))).sort()
const picture = await drawText(['A picture'], { width: 300, height: 200 })

beforeAll(async () => {
  provider = await startGenerationServer()
  host = await startHost({ plugins: ['generate'], env: { IMAGE_KEY: provider.key } })
})
afterAll(() => Promise.all([host.close(), provider.close()]))
beforeEach(() => provider.reset())

test('with no endpoints it says how to set one up, in a small schema', async () => {
  const { results, requests } = await (await host.chat()).send({ steps: [[['generate_image', { prompt: 'A fox' }]]] })
  expect(results).toMatchObject([{ isError: true, text: expect.stringContaining('image-generate:\n  endpoints:') }])
  const schema = requests[0].body.tools.find((tool) => tool.function.name === 'generate_image')
  expect(Buffer.byteLength(JSON.stringify(schema))).toBeLessThanOrEqual(1500)
})

test.each(Object.keys(GENERATION_WIRES))('%s makes an image, then edits it by its handle', async (name) => {
  await use([provider.endpoint(name, { apiKey: 'env:IMAGE_KEY' })])
  provider.queue.push([picture])
  const chat = await host.chat()
  const made = await chat.call('generate_image', { prompt: `雨中的猫，${name}` })
  expect(made.text).toContain(`\ngenerated/雨中的猫-${name}.png (300x200, image:`)
  expect(await fileAt(`generated/雨中的猫-${name}.png`)).toEqual(picture)

  const edited = await chat.call('generate_image', { prompt: 'Add a hat', reference_images: [handleIn(made)] })
  if (name === 'zhipu')
    expect([edited.text, provider.requests.length]).toEqual([expect.stringContaining('cannot edit'), 1])
  else expect([edited.isError, provider.requests[1].references]).toMatchObject([false, [{ width: 300, height: 200 }]])
})

test('problems in the settings are named in the result and the log', async () => {
  await use([{ baseUrl: provider.url }])
  expect(await generate()).toMatchObject({
    isError: true,
    text: expect.stringContaining('endpoints[0].model is missing'),
  })
  await use([{ baseUrl: provider.url }, provider.endpoint()], { defaultSize: 'huge' })
  const { isError, text } = await generate()
  expect(isError).toBe(false)
  for (const told of [text, host.output]) expect(told).toMatch(/endpoints\[0].model is missing.*defaultSize must be/s)
})

test('defaultSize is for new images, and outputDir is where they go', async () => {
  await use([provider.endpoint()], { defaultSize: '16:9', outputDir: 'art/图' })
  const made = await generate({ mask: '', size: '', output_path: '', reference_images: [''] })
  expect(made.text).toContain('art/图/a-fox.png (1280x720')
  await generate({ reference_images: ['art/图/a-fox.png'] })
  expect(provider.requests.map(({ body }) => body.size)).toEqual(['1280x720', undefined])
})

test.each([
  ['jpg', 'jpeg'],
  ['webp', 'webp'],
])('an exact size is saved as .%s, and the untouched original has a handle', async (extension, format) => {
  await use([provider.endpoint()])
  provider.queue.push([picture])
  const { text } = await generate({ size: '1200x630', output_path: `social.${extension}` })
  expect(await sharp(await fileAt(`social.${extension}`)).metadata()).toMatchObject({
    format,
    width: 1200,
    height: 630,
  })
  const [, handle] = /untouched original: (\S+)/.exec(text)
  expect((await host.rpc('image-generate', 'picture', { handle, full: true })).base64).toBe(picture.toString('base64'))
})

test('a region is edited in place', async () => {
  await use([provider.endpoint('gemini')])
  const region = { x: 200, y: 100, width: 100, height: 100 }
  await generate({ reference_images: [await host.writeFile('whole.png', picture)], region, output_path: 'part.png' })
  const strip = async (path, left) =>
    sharp(await fileAt(path))
      .extract({ left, top: 0, width: 200, height: 200 })
      .ensureAlpha()
      .raw()
      .toBuffer()
  const isKept = async (left) => (await strip('part.png', left)).equals(await strip('whole.png', left))
  expect([await isKept(0), await isKept(1)]).toEqual([true, false])
})

test('the description lists the endpoints, and a call that names one goes to no other', async () => {
  async function described() {
    const { requests } = await (await host.chat()).send({ text: 'Hello' })
    const schema = requests[0].body.tools.find((tool) => tool.function.name === 'generate_image')
    expect(Buffer.byteLength(JSON.stringify(schema))).toBeLessThan(1500)
    return schema.function.description
  }
  await use(Array.from({ length: 40 }, (_, index) => provider.endpoint('openai', { id: `中转站-${index}` })))
  expect(await described()).toMatch(/Endpoints: 中转站-0, 中转站-1, .*…$/)
  await use([provider.endpoint('openai', { id: 'fast' }), provider.endpoint('gemini', { id: 'fine' })])
  expect(await described()).toContain('Endpoints: fast (gpt-image-2.6-flare), fine (gemini-3.1-flash-image)')
  provider.queue.push({ status: 401, body: {} })
  expect((await generate({ endpoint: 'fine' })).isError).toBe(true)
  expect(provider.requests).toMatchObject([{ provider: 'gemini' }])
})

test('Stop cancels a pending task, and the conversation goes on', async () => {
  await use([provider.endpoint('dashscope', { model: 'wan2.7-image' })])
  const chat = await host.chat()
  provider.respond = () => new Promise(() => {})
  provider.pollFaults.push({ raw: () => chat.stop() })
  expect((await chat.send({ steps: [[['generate_image', { prompt: 'A fox' }]]] })).ending).toBe('aborted')
  expect(provider.tasks[0].output.task_status).toBe('CANCELED')
  provider.reset()
  expect((await chat.call('generate_image', { prompt: 'A fox' })).isError).toBe(false)
})

describe('with a model that makes one image at a time', () => {
  beforeAll(() => use([provider.endpoint('openai', { model: 'flux-dev', apiKey: 'env:IMAGE_KEY' })]))

  test('the extension chooses the format, and no file is overwritten', async () => {
    await host.writeFile('out/logo.png', 'mine')
    provider.queue.push([await sharp(picture).jpeg().toBuffer()])
    expect((await generate({ output_path: 'out/logo.png' })).text).toMatch(/out\/logo-2\.png \(.*not logo\.png/s)
    expect((await sharp(await fileAt('out/logo-2.png')).metadata()).format).toBe('png')
    const call = ['generate_image', { prompt: 'A logo', count: 2, output_path: 'out/logo.png' }]
    await (await host.chat()).send({ steps: [[call, call]] })
    expect(await filesIn('out')).toEqual([
      'logo-2.png',
      'logo-3.png',
      'logo-4.png',
      'logo-5.png',
      'logo-6.png',
      'logo.png',
    ])
    expect(String(await fileAt('out/logo.png'))).toBe('mine')
  })

  test('bad arguments and paths are refused before anything is sent', async () => {
    await host.writeFile('plain.txt', 'text')
    await mkdir(join(host.workspace, '../elsewhere'))
    await symlink(join(host.workspace, '../elsewhere'), join(host.workspace, 'linked'))
    const cases = [
      [{ output_path: '../fox.png' }, 'outside the workspace'],
      [{ output_path: 'linked/fox.png' }, 'outside the workspace'],
      [{ output_path: 'plain.txt/fox.png' }, /is a file, not a folder|not a directory/],
      [{ output_path: `${'长'.repeat(100)}.png` }, /too long/],
      [{ prompt: ' ' }, 'prompt is empty'],
      [{ count: 5 }, 'count must be 1 to 4'],
      [{ size: 'large' }, 'size must be'],
      [{ size: '20000x100' }, 'at most 16383 px'],
      [{ transparent: true, output_path: 'a.JPG' }, 'JPEG cannot be transparent'],
      [{ endpoint: 'other' }, 'There are: flux-dev.'],
      [{ reference_images: ['plain.txt'] }, 'not an image'],
      [{ reference_images: ['missing.png'] }, 'was not found'],
    ]
    const calls = cases.map(([args]) => ['generate_image', { prompt: 'A fox', ...args }])
    const { results } = await (await host.chat()).send({ steps: [calls] })
    for (const [index, [, cause]] of cases.entries()) expect(results[index].text).toMatch(cause)
    expect(provider.requests).toEqual([])
  })

  test('a reference URL and a mask are sent', async () => {
    const web = await serve((_request, response) => response.end(picture))
    onTestFinished(web.close)
    await generate({ reference_images: [`${web.url}/a`], mask: await host.writeFile('mask.png', picture) })
    expect(provider.requests).toMatchObject([{ references: [{ width: 300 }], mask: { width: 300 } }])
  })

  test('a model that sees can edit a pasted image', async () => {
    const chat = await host.chat()
    await chat.selectModel(SEEING_MODEL)
    const pasted = await drawText(['Pasted'], { width: 222 })
    const { requests } = await chat.send({ text: 'Look', images: [{ mediaType: 'image/png', data: pasted }] })
    await chat.call('generate_image', { prompt: 'Add a hat', reference_images: [handleIn(requests[0])] })
    expect(provider.requests).toMatchObject([{ references: [{ width: 222 }] }])
  })

  test('a partly failed batch keeps its successes, and no file holds the key', async () => {
    provider.queue.push({ status: 500, body: { error: { message: `Crashed for ${provider.key}` } } })
    const { isError, text } = await generate({ count: 3, output_path: 'batch/' })
    expect([isError, await filesIn('batch')]).toEqual([false, ['a-fox-2.png', 'a-fox.png']])
    expect(text).toMatch(/Only 2 of 3.*Crashed for \[redacted]/s)
    expect(await host.filesHolding(provider.key)).toEqual([])
  })

  test('an image that the workspace cannot take is kept under its handle', async () => {
    provider.respond = async (request) => {
      await host.writeFile('blocked', 'A file now stands where the folder was to be.')
      return drawAsked(request)
    }
    const result = await generate({ output_path: 'blocked/fox.png' })
    expect(result).toMatchObject({
      isError: false,
      text: expect.stringContaining('was not saved in the workspace'),
    })
    const { base64 } = await host.rpc('image-generate', 'picture', { handle: handleIn(result), full: true })
    expect(await sharp(Buffer.from(base64, 'base64')).metadata()).toMatchObject({ width: 512 })
  })

  test('Stop ends the open request, and names the image that is already in', async () => {
    provider.queue.push([picture], { fault: 'hang' })
    const chat = await host.chat()
    const turn = chat.send({ steps: [[['generate_image', { prompt: 'A fox', count: 2, output_path: 'stopped/' }]]] })
    await expect.poll(() => filesIn('stopped')).toEqual(['a-fox.png'])
    await chat.stop()
    const { ending, results } = await turn
    expect([ending, results[0].text]).toEqual([
      'aborted',
      expect.stringContaining('stopped/a-fox.png (300x200, image:'),
    ])
    await expect.poll(() => provider.requests[1].abandoned).toBe(true)
  })

  test('Code Mode gets fields', async () => {
    const code =
      "const { images } = await tools.generate_image({ prompt: 'Coded' }); return images[0].path + images[0].width"
    const chat = await host.chat({ agentPreset: 'code' })
    expect((await chat.call('run_code', { code, description: 'Draw' })).text).toContain('generated/coded.png512')
  })

  test('a handle outlasts a restart and the private store', async () => {
    const handle = handleIn(await generate())
    await rm(join(host.home, 'dsh-image/images'), { recursive: true })
    await host.restart()
    expect((await generate({ reference_images: [handle] })).isError).toBe(false)
  })
})

test('headless, the sandbox mode decides where an image may go', async () => {
  const home = await createHome('headless', {
    plugins: ['generate'],
    settings: { 'image-generate': { endpoints: [provider.endpoint()] } },
  })
  onTestFinished(home.remove)
  const inMode = async (mode, output_path) => {
    const steps = [[['generate_image', { prompt: 'A fox', output_path }]]]
    return (await runHeadless({ ...home, env: { ...home.env, DSH_PERMISSION_MODE: mode } }, steps)).results[0]
  }
  expect(await inMode('read-only', 'fox.png')).toContain('read-only')
  expect(provider.requests).toEqual([])
  await inMode('danger-full-access', '../fox.png')
  expect(await readdir(join(home.workspace, '..'))).toContain('fox.png')
})
