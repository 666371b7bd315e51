import { mkdtemp, readdir, readFile, rm, stat, truncate } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { drawSvg, lacks, serve, startHost, startVisionServer } from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { drawState, ffmpeg, H264, linesOfText, record } from './support.ts'

const SIZE = { width: 960, height: 540 }

/** The model's stand-in names the state that each upload shows. */
async function stateIn({ data }) {
  const pixels = await sharp(data).resize(SIZE.width).removeAlpha().toColourspace('srgb').raw().toBuffer()
  const at = (x, y) => (y * SIZE.width + x) * 3
  return `${Math.round(pixels[at(10, 10)] / 16)}${pixels[at(800, 40) + 1] < 100 ? '+toast' : ''}`
}

describe.skipIf(lacks('ffmpeg', 'fonts'))('recordings', () => {
  let host
  let vision
  let settings
  let scenes
  let temporary
  const pathOf = (name) => join(host.workspace, name)
  const understand = async (image, more) =>
    (await host.call('understand_image', { images: [image], prompt: crypto.randomUUID(), ...more })).text
  const statesOf = async (image) => /^saw (.*)$/m.exec(await understand(image))?.[1]

  beforeAll(async () => {
    vision = await startVisionServer({
      respond: async ({ images }) => `saw ${(await Promise.all(images.map(stateIn))).join(' ')}`,
    })
    settings = { 'image-vision': { endpoints: [vision.endpoint()] } }
    temporary = await mkdtemp(join(tmpdir(), 'dsh-image-test-'))
    host = await startHost({ plugins: ['understand', 'compare', 'video'], settings, env: { TMPDIR: temporary } })
    const [one, toast, two] = await Promise.all([
      drawState(1, SIZE),
      drawState(1, SIZE, { toast: true }),
      drawState(2, SIZE),
    ])
    scenes = [
      [one, 2.1],
      [toast, 1],
      [one, 2],
      [two, 3],
    ]
    await record(pathOf('bug.mp4'), scenes, { busy: true, rate: 15, output: H264 })
  })
  afterAll(() => Promise.all([host.close(), vision.close()]).then(() => rm(temporary, { recursive: true })))

  test('a toast counts; a pointer, a caret and a spinner do not', async () => {
    expect(await statesOf('bug.mp4')).toBe('1 1+toast 1 2')
    expect(await statesOf('bug.mp4#t=4,0:07')).toBe('1 2')
    expect(await understand('bug.mp4', { mode: 'text' })).toMatch(/\[2\.\d+ s\]\nsaw 1\+toast/)
  })

  test.each([
    ['still.mov', H264],
    ['still.mkv', H264],
    ['still.webm', ['-c:v', 'libvpx', '-deadline', 'realtime', '-live', '1', '-pix_fmt', 'yuv420p']],
    ['still.gif', ['-vf', 'split[a][b];[a]palettegen[p];[b][p]paletteuse']],
    ['still.webp', ['-c:v', 'libwebp_anim']],
    ['still.apng', []],
  ])('%s, with frames only where something changes, shows what was on screen at each time', async (name, output) => {
    await record(pathOf(name), scenes, { output })
    expect(await statesOf(name)).toBe('1 1+toast 1 2')
    expect(await statesOf(`${name}#t=3`)).toBe('1+toast')
    expect(await statesOf(`${name}#t=5`)).toBe('1')
  })

  test('a pointer that is nudged and then rests is no word', async () => {
    await ffmpeg('-itsscale', '15', '-i', pathOf('bug.mp4'), '-c', 'copy', pathOf('slow.mp4'))
    expect(await statesOf('slow.mp4')).toBe('1 1+toast 1 2')
  })

  test('one changed word counts', async () => {
    const status = async (word) => [
      await drawSvg(
        960,
        540,
        `<rect width="960" height="540" fill="#fff"/><text x="200" y="30" font-size="14">Status: ${word}</text>`,
      ),
      2,
    ]
    await record(pathOf('word.mp4'), await Promise.all(['idle', 'failed', 'idle'].map(status)), {
      busy: true,
      rate: 15,
      output: H264,
    })
    expect((await statesOf('word.mp4')).split(' ')).toHaveLength(3)
  })

  test('a small digit counts at 1080p, while the pointer moves', async () => {
    const cart = (count) =>
      `<rect width="100%" height="100%" fill="#fff"/><text x="1500" y="60" font-size="13">Cart (${count})</text>`
    const counts = await Promise.all([3, 8, 9].map(async (count) => [await drawSvg(1920, 1080, cart(count)), 2]))
    await record(pathOf('digit.mp4'), counts, { busy: true, rate: 8, output: H264 })
    expect(await understand('digit.mp4')).toContain('[0.25 s, 3.25 s, 5.25 s]')
  })

  test('scrolling is covered with no gap', async () => {
    // The shade of the left edge tells how far down the page a frame is.
    const ruler =
      '<linearGradient id="g" x2="0" y2="1"><stop stop-color="#000"/><stop offset="1" stop-color="#fff"/></linearGradient><rect width="40" height="100%" fill="url(#g)"/>'
    const page = await drawSvg(
      960,
      3000,
      `<rect width="100%" height="100%" fill="#fff"/>${ruler}${linesOfText(5, { width: 960, height: 3000 })}`,
    )
    await host.writeFile('page.png', page)
    const scroll = "loop=-1:1,fps=8,crop=960:540:0:'clip((t-1)*850,0,2460)'"
    await ffmpeg('-i', pathOf('page.png'), '-vf', scroll, '-t', '5', ...H264, pathOf('scroll.mp4'))
    await understand('scroll.mp4')
    const shadeOf = async ({ data }) =>
      (await sharp(data).extract({ left: 20, top: 2, width: 1, height: 1 }).raw().toBuffer())[0]
    const tops = (await Promise.all(vision.requests.at(-1).images.map(shadeOf))).map((shade) => (shade / 255) * 3000)
    expect(tops.length).toBeLessThanOrEqual(9)
    expect(tops[0]).toBeLessThan(40)
    expect(tops.at(-1)).toBeGreaterThan(2420)
    expect(Math.max(...tops.slice(1).map((top, index) => top - tops[index]))).toBeLessThan(540)
  })

  test('past 24 states, the fragment for the rest is given', async () => {
    await record(
      pathOf('many.mp4'),
      Array.from({ length: 27 }, (_, index) => [scenes[index % 2][0], 1]),
      { output: H264 },
    )
    const [fragment] = /#t=24,[\d.]+/.exec(await understand('many.mp4'))
    expect(await statesOf(`many.mp4${fragment}`)).toBe('1 1+toast 1')
  })

  test('rotation is applied, and sound is named', async () => {
    const turned = ['-c:v', 'copy', '-metadata:s:v', 'rotate=90', '-t', '1']
    await ffmpeg('-i', pathOf('bug.mp4'), '-f', 'lavfi', '-i', 'sine', ...turned, pathOf('phone.mov'))
    expect(await understand('phone.mov')).toContain('The sound was not heard.')
    expect(vision.requests.at(-1).images).toMatchObject([{ width: 540, height: 960 }])
  })

  test('other tools take a frame, and a file over 100 MB is read too', async () => {
    expect((await host.call('compare_images', { before: 'still.mov#t=1', after: 'still.mov#t=2.5' })).text).toMatch(
      /"width":3\d\d/,
    )
    const bytes = await readFile(pathOf('bug.mp4'))
    await truncate(pathOf(await host.writeFile('big.mp4', bytes)), 1.5e9)
    expect(await statesOf('big.mp4#t=6')).toBe('2')
    await truncate(pathOf('big.mp4'), 2.1e9)
    expect(await understand('big.mp4')).toContain('over the limit of 2 GB')
  })

  test('a download over 100 MB is a private file for as long as the call lasts', async () => {
    const bytes = Buffer.concat([await readFile(pathOf('bug.mp4'))], 120e6)
    const site = await serve(({ url }, response) => {
      if (url === '/huge.mp4') response.writeHead(200, { 'content-length': 2.1e9 }).write(bytes.subarray(0, 1000))
      else response.end(url === '/bug.mp4' ? bytes : Buffer.alloc(bytes.length))
    })
    onTestFinished(site.close)
    const { respond } = vision
    onTestFinished(() => void Object.assign(vision, { respond }))
    let modes
    vision.respond = async (request) => {
      const names = (await readdir(temporary)).filter((name) => name.includes('dsh-image'))
      modes = await Promise.all(names.map(async (name) => (await stat(join(temporary, name))).mode & 0o077))
      return respond(request)
    }
    expect(await statesOf(`${site.url}/bug.mp4#t=2.5`)).toBe('1+toast')
    expect(new Set(modes)).toEqual(new Set([0]))
    expect(await understand(`${site.url}/huge.mp4`)).toContain('over the limit of 2000 MB')
    expect(await understand(`${site.url}/huge.png`)).toContain('over the limit of 100 MB')
    await expect.poll(() => readdir(temporary)).not.toContainEqual(expect.stringContaining('dsh-image'))
  })

  test('each fault has its own message', async () => {
    await host.writeFile('cut.mp4', (await readFile(pathOf('bug.mp4'))).subarray(0, 20_000))
    await host.writeFile('list.mp4', Buffer.from("ffconcat version 1.0\nfile 'bug.mp4'\n"))
    await record(pathOf('long.mkv'), [[scenes[0][0], 1900]], { output: H264 })
    expect(await understand('cut.mp4')).toContain('damaged or truncated MP4')
    expect(await understand('list.mp4')).toContain('is not an image')
    expect(await understand('bug.mp4#t=99')).toContain('no frame at 99 s')
    expect(await understand('long.mkv')).toContain('#t=0,1800')
    await host.changeSettings({ ...settings, 'image-video': { ffmpegPath: pathOf('nothing') } })
    expect(await understand('bug.mp4')).toContain('image-video.ffmpegPath cannot be run')
    expect(await statesOf('still.gif#t=3')).toBe('1+toast')
  })
})
