import { once } from 'node:events'
import { mkdir, readFile } from 'node:fs/promises'
import { request as forward } from 'node:http'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { sendJson, serve, startVisionServer } from '@dsh-image/testkit'
import sharp from 'sharp'
import { expect } from 'vitest'
import { parse } from 'yaml'
import { DIGIT_WIDTH, drawCode, MARGIN } from '../src/endpoints/code-image.ts'
import { lowContrast, overprints } from './looks.ts'

export const MODELS = ['chat-small', 'embed-v2', 'vision-max', 'vision-mini', 'vision-plus']

/** A vision provider that lists its models two to a page, and reads a test code from the pixels it is sent. */
export async function startProvider() {
  const vision = await startVisionServer({
    respond: ({ text, images }) => (text.includes('digits') ? readDigits(images[0].data) : 'A red square.'),
  })
  /** The headers of every request, with or without a key. */
  const heard = []
  const front = await serve((request, response) => {
    const { method, headers } = request
    const url = new URL(request.url, vision.url)
    heard.push(headers)
    if (method === 'POST') {
      const onward = forward(url, { method, headers }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      )
      response.on('close', () => onward.destroy())
      return request.pipe(onward.on('error', () => response.destroy()))
    }
    if (headers.authorization !== `Bearer ${vision.key}`)
      return sendJson(response, 401, { error: `Bad key ${headers.authorization}` })
    const rest = MODELS.slice(MODELS.indexOf(url.searchParams.get('after')) + 1)
    sendJson(response, 200, { data: rest.slice(0, 2).map((id) => ({ id })), has_more: rest.length > 2 })
  })
  const baseUrl = `${front.url}/v1`
  return {
    vision,
    heard,
    baseUrl,
    key: vision.key,
    endpoint: (overrides = {}) => vision.endpoint('openai-chat', { baseUrl, ...overrides }),
    close: () => Promise.all([front.close(), vision.close()]),
  }
}

/** A proxy that leads nowhere. Tests pick real providers from the list, and nothing may reach one. */
export async function startDeadEnd() {
  const server = createServer((socket) => {
    deadEnd.attempts += 1
    socket.destroy()
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const url = `http://127.0.0.1:${server.address().port}`
  const deadEnd = { attempts: 0, env: { HTTPS_PROXY: url, https_proxy: url, NO_PROXY: '', no_proxy: '' } }
  return deadEnd
}

async function readDigits(image) {
  const cell = (png, place) =>
    sharp(png)
      .extract({ left: MARGIN + place * DIGIT_WIDTH, top: 30, width: DIGIT_WIDTH, height: 84 })
      .greyscale()
      .raw()
      .toBuffer()
  const cells = (png, length) => Promise.all(Array.from({ length }, (_, place) => cell(png, place)))
  const shapes = await cells(await drawCode('0123456789'), 10)
  const digits = (await cells(image, 6)).map((seen) => {
    const distances = shapes.map((shape) => shape.reduce((sum, grey, at) => sum + Math.abs(grey - seen[at]), 0))
    return distances.indexOf(Math.min(...distances))
  })
  return digits.join('')
}

export const storedIn = async (host, section = 'image-vision') =>
  parse(await readFile(join(host.home, 'settings.yaml'), 'utf8'))[section]

export async function openSettings(page, [settings, images] = ['Settings', 'Images']) {
  await page.getByRole('button', { name: settings, exact: true }).click()
  await button(page, images).click()
  await page.locator('.dshs-section').first().waitFor()
  return page.locator('.dshs-page')
}

export const button = (within, name) => within.getByRole('button', { name, exact: true })

export const field = (within, name) => within.getByLabel(name, { exact: true })

export const shows = (within, text) => expect.poll(() => within.innerText()).toMatch(text)

export const saveState = (page, text) => expect.poll(() => page.locator('.dshs-save').first().innerText()).toBe(text)

/** With DSH_IMAGE_SCREENSHOTS set to a folder, saves the page as it is in both themes, to be looked at. */
export async function snap(page, name) {
  const folder = process.env.DSH_IMAGE_SCREENSHOTS
  if (!folder) return
  await mkdir(folder, { recursive: true })
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme })
    await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`), animations: 'disabled' })
  }
}

/** An address that leads to the host through its restarts, as a fixed port would. */
export async function startFront(host) {
  const server = createServer((socket) => {
    const onward = connect(new URL(host.url).port, '127.0.0.1')
    pipeline(socket, onward, socket, () => {})
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

/** Checks an element as it is now, in both themes, wide and at 400 px. A screenshot shows `subject`. */
export async function looksRight(view, name, subject = view) {
  const page = view.page()
  for (const width of [400, 1280]) {
    await page.setViewportSize({ width, height: 800 })
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme })
      await expect.poll(() => page.evaluate(() => 'dsDarkTheme' in document.body.dataset)).toBe(colorScheme === 'dark')
      await expect.poll(() => view.evaluate(lowContrast)).toEqual([])
    }
    expect(await view.evaluate(overprints)).toEqual([])
    if (subject !== view) await subject.scrollIntoViewIfNeeded()
    await snap(page, `${name}-${width}`)
  }
}
