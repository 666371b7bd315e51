import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { mergePatch } from '@dsh-image/core-protocols'
import { comfyWorkflow, startComfyServer } from '@dsh-image/testkit'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { never } from '../../core-image/test/support.ts'
import { noKeys } from '../../core-protocols/test/support.ts'
import { withModel } from '../src/providers/index.ts'
import { testEndpoint } from '../src/test-endpoint.ts'
import { canvas, generate, parsed, picture, pixelAt, provider } from './support.ts'

const folder = await mkdtemp(join(tmpdir(), 'workflows-'))
afterAll(() => rm(folder, { recursive: true }))
const prompt = '一只猫, "wet" \\ $& {{seed}}\n'
const photo = await picture(canvas(1500, 1000).png())
const node = (class_type, inputs) => ({ class_type, inputs })
const forever = () => new Promise(() => {})

/** A server, and an endpoint whose workflow is the default graph with `patch` merged in, or else a file's text. */
async function setUp(patch = {}) {
  const server = await startComfyServer()
  onTestFinished(server.close)
  const workflow = join(folder, `${crypto.randomUUID()}.json`)
  await writeFile(workflow, typeof patch === 'string' ? patch : JSON.stringify(mergePatch(comfyWorkflow(), patch)))
  const endpoint = withModel(parsed({ baseUrl: server.url, workflow }))
  return {
    server,
    endpoint,
    inputs: (id, job = 0) => server.jobs[job].graph[id].inputs,
    make: (request, options) => generate(endpoint, { prompt, ...request }, options),
    check: () => testEndpoint(endpoint, { field: 'endpoints[0]', keys: noKeys, signal: never }),
  }
}

describe('inputs', () => {
  test('are found in the default graph, and each image has its own job and seed', async () => {
    const { make, inputs } = await setUp({
      20: node('PreviewImage', { images: ['8', 0] }),
      21: node('LoadImage', { image: 'unused.png' }),
    })
    const { images, failure } = await make({ count: 2, size: '1200x630' })
    expect([images, failure]).toMatchObject([
      [
        { width: 1200, height: 630 },
        { width: 1200, height: 630 },
      ],
      '',
    ])
    expect([inputs(7).text, inputs(6).text, inputs(5).width, inputs(5).batch_size]).toEqual([prompt, 'blurry', 1200, 1])
    expect(new Set([7, inputs(3).seed, inputs(3, 1).seed]).size).toBe(3)
  })

  test('are found through a guider and a text node, and an upscale step keeps the shape', async () => {
    const { make, inputs } = await setUp({
      3: null,
      7: { inputs: { text: ['10', 0] } },
      8: { inputs: { samples: ['15', 0] } },
      10: node('PrimitiveStringMultiline', { value: 'a bottle' }),
      11: node('FluxGuidance', { conditioning: ['7', 0] }),
      12: node('BasicGuider', { model: ['4', 0], conditioning: ['11', 0] }),
      13: node('RandomNoise', { noise_seed: -1 }),
      14: node('SamplerCustomAdvanced', { noise: ['13', 0], guider: ['12', 0], latent_image: ['5', 0] }),
      15: node('LatentUpscale', { samples: ['14', 0], width: 1024, height: 1024 }),
    })
    expect(await make({ size: '16:9' })).toMatchObject({ failure: '', note: '' })
    expect(inputs(10).value).toBe(prompt)
    expect(inputs(5).width * inputs(5).height).toBeLessThan(640 ** 2)
    expect([inputs(15).width, inputs(15).height]).toEqual([2 * inputs(5).width, 2 * inputs(5).height])
  })

  test('are found in an edit graph, whose negative text is called prompt too', async () => {
    const encoder = (prompt) => node('TextEncodeQwenImageEdit', { text: null, prompt, image: ['10', 0] })
    const { make, inputs, server } = await setUp({
      6: encoder(''),
      7: encoder(''),
      10: node('LoadImage', { image: 'old.png' }),
    })
    await expect(make()).rejects.toThrow('needs reference_images')
    await make({ references: [photo] })
    expect([inputs(7).prompt, inputs(6).prompt, server.uploads.has(inputs(10).image)]).toEqual([prompt, '', true])
    expect(inputs(5).width / inputs(5).height).toBeCloseTo(1.5)
  })

  test('go to placeholders as JSON values, in a file as Notepad saves it', async () => {
    const patch = {
      3: { inputs: { seed: 'SEED' } },
      5: { inputs: { width: '{{width}}', height: '{{ height }}' } },
      7: { inputs: { text: '{{prompt}}, ink' } },
    }
    const { make, inputs } = await setUp(
      `\ufeff${JSON.stringify(mergePatch(comfyWorkflow(), patch)).replace('"SEED"', '{{seed}}')}`,
    )
    await make({ size: '640x480' })
    expect([inputs(7).text, inputs(5), typeof inputs(3).seed]).toEqual([
      `${prompt}, ink`,
      { width: 640, height: 480, batch_size: 1 },
      'number',
    ])
  })

  test.each([
    ["an image's transparency", ['10', 1], {}],
    ['a mask file', ['12', 0], { 12: node('LoadImageMask', { image: 'old.png', channel: 'alpha' }) }],
    ['a placeholder', ['12', 0], { 12: node('LoadImageMask', { image: '{{mask}}', channel: 'alpha' }) }],
  ])('of a graph that inpaints by %s get the area and its mask', async (_, mask, more) => {
    const { make, inputs, server } = await setUp({
      3: { inputs: { positive: ['11', 0], negative: ['11', 1], latent_image: ['11', 2] } },
      10: node('LoadImage', { image: 'old.png' }),
      11: node('InpaintModelConditioning', {
        positive: ['7', 0],
        negative: ['6', 0],
        vae: ['4', 2],
        pixels: ['10', 0],
        mask,
      }),
      ...more,
    })
    await expect(make({ references: [photo] })).rejects.toThrow('needs a region or a mask')
    const { images } = await make({ references: [photo], region: { x: 700, y: 400, width: 100, height: 100 } })
    expect([images[0].width, inputs(7).text, inputs(6).text]).toEqual([1500, prompt, 'blurry'])
    expect(await pixelAt({ data: server.uploads.get(inputs(10).image) }, 511, 511)).toEqual([0, 128, 128])
    const { image, channel } = inputs(inputs(11).mask[0])
    const redAt = async (at) => (await pixelAt({ data: server.uploads.get(image) }, at, at))[0]
    expect([channel, await redAt(256), await redAt(100)]).toEqual(['red', 255, 0])
  })
})

describe('failures', () => {
  const twoPrompts = {
    3: { inputs: { positive: ['10', 0] } },
    10: node('ConditioningCombine', { conditioning_1: ['6', 0], conditioning_2: ['7', 0] }),
  }

  test.each([
    ["the editor's format", '{"nodes":[],"links":[]}', /editor's format.*Export \(API\)/],
    ['another file', 'password: hunter2', /is not a ComfyUI workflow in JSON\. In/],
    ['two prompts', twoPrompts, /several prompts: node 6 .*\{\{prompt\}\}/],
    ['a missing node', { 8: { class_type: 'Tiled Decode+' } }, /no node of the type Tiled Decode\+\. Install/],
    [
      'a missing model',
      { 4: { inputs: { ckpt_name: 'flux.safetensors' } } },
      /no model "flux.safetensors" for ckpt_name of node 4.*it has sd15/,
    ],
    ['a missing sampler', { 3: { inputs: { sampler_name: 'res_2m' } } }, /no choice "res_2m"/],
    ['no output', { 9: null }, /no output/],
  ])('%s is named by a call and by Test, and nothing is queued', async (_, patch, cause) => {
    const { make, check, server } = await setUp(patch)
    expect(await make().then(({ failure }) => failure, String)).toMatch(cause)
    await expect(check()).rejects.toThrow(cause)
    expect(server.jobs).toEqual([])
  })

  test('a missing file goes on to the next endpoint, and says so', async () => {
    const [{ endpoint }, backup] = [await setUp(), await provider()]
    const { images, note } = await generate([{ ...endpoint, workflow: join(folder, 'gone.json') }, backup.endpoint()])
    expect([images.length, note]).toEqual([1, expect.stringContaining('gone.json could not be read (ENOENT)')])
  })

  test("a node's error is named, and the job is not sent again", async () => {
    const { make, server } = await setUp()
    server.draw = () => Promise.reject(new RangeError('CUDA out of memory'))
    expect((await make()).failure).toMatch(
      /failed in node 3 \(KSampler\): RangeError: CUDA out of memory\. ComfyUI's own log/,
    )
    expect(server.jobs).toHaveLength(1)
  })

  test('a preview does not pass for a result that was rejected', async () => {
    const { make, server } = await setUp({
      9: { inputs: { filename_prefix: null } },
      20: node('PreviewImage', { images: ['8', 0] }),
    })
    server.draw = forever
    expect(await make()).toMatchObject({
      images: [],
      failure: expect.stringContaining('node 9: Required input is missing'),
    })
    await expect.poll(() => server.jobs[0].state).toBe('interrupted')
  })

  test('a job that takes too long, or is removed, is named', async () => {
    const { make, server, endpoint } = await setUp()
    server.draw = forever
    expect((await generate({ ...endpoint, timeoutMs: 1000 })).failure).toMatch(
      `Job ${server.jobs[0].id} was queued but not collected`,
    )
    const onProgress = () => Object.assign(server.jobs[1], { state: 'deleted' })
    expect((await make({}, { onProgress })).failure).toContain("removed from ComfyUI's queue")
  })
})

describe('Stop', () => {
  test("removes a waiting job, and leaves other people's alone", async () => {
    const [{ make, server }, stop, places] = [await setUp(), new AbortController(), []]
    server.draw = forever
    for (const _ of [1, 2]) server.enqueue(comfyWorkflow())
    const onProgress = (_, progress) => stop.abort(places.push(progress))
    expect((await make({}, { signal: stop.signal, onProgress })).failure).toBe('')
    expect(places).toEqual([{ place: 2 }, undefined])
    expect(server.jobs.map(({ state }) => state)).toEqual(['running', 'pending', 'deleted'])
  })

  test('interrupts a job whose id has not arrived yet', async () => {
    const [{ make, server }, stop] = [await setUp(), new AbortController()]
    Object.assign(server, { draw: forever, beforeReply: () => stop.abort() })
    await make({}, { signal: stop.signal })
    await expect.poll(() => server.jobs[0].state).toBe('interrupted')
  })
})
