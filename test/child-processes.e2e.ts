// From dsh 0.1.7, only the host's main thread finds sharp and the host's own packages by name. In the desktop app, a
// child runs its script only with ELECTRON_RUN_AS_NODE. A hook imitates both.
import { drawText, lacks, serve, startHost } from '@dsh-image/testkit'
import { afterAll, expect, onTestFinished, test } from 'vitest'

const HOOK = `
import { registerHooks } from 'node:module'
import { isMainThread } from 'node:worker_threads'
if (process.send && !process.env.ELECTRON_RUN_AS_NODE) process.exit(1)
if (process.send || !isMainThread) {
  registerHooks({
    resolve(name, context, next) {
      if (/^(sharp$|@deepseek-ai)/.test(name) && context.parentURL?.includes('dsh-image')) throw new Error('No ' + name)
      return next(name, context)
    },
  })
}`

const host = await startHost({
  plugins: ['understand', 'ocr', 'edit', 'compare', 'screenshot'],
  env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(HOOK)}` },
})
afterAll(() => host.close())
const image = await host.writeFile('total.png', await drawText(['Total 4821'], { width: 1600, height: 900 }))

test.skipIf(lacks('fonts'))('OCR reads an SVG', async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="90"><text x="20" y="60" font-size="40">'
  const images = [await host.writeFile('total.svg', `${svg}Total 4821</text></svg>`)]
  expect((await host.call('understand_image', { images, mode: 'text' })).text).toContain('Total 4821')
})

test('an image is edited, and compared with the result', async () => {
  const steps = [{ op: 'redact', region: { x: 0, y: 0, width: 90, height: 90 } }]
  expect((await host.call('edit_image', { image, steps, output_path: 'cut.webp' })).text).toMatch(
    /^(?!Error).*cut\.webp/s,
  )
  expect((await host.call('compare_images', { before: image, after: 'cut.webp' })).text).toMatch(/^(?!Error).*image:/s)
})

test.skipIf(lacks('chromium'))('a page is captured, and cut inside a CSS pixel', async () => {
  const site = await serve((_request, response) => response.setHeader('content-type', 'text/html').end('<h1>Hi</h1>'))
  onTestFinished(() => site.close())
  const region = { x: 1, y: 1, width: 321, height: 201 }
  expect((await host.call('screenshot', { url: site.url, scale: 2, region })).text).toMatch(/^(?!Error).*321x201/s)
})
