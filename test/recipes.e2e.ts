import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { drawSvg, drawText, lacks, PLUGINS, ROOT, serve, startGenerationServer, startHost } from '@dsh-image/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { textAt, writePdf } from '../packages/plugin-pdf/test/support.ts'
import { H264, record } from '../packages/plugin-video/test/support.ts'

const manual = await readFile(join(ROOT, 'docs/recipes.md'), 'utf8')
const recipes = [...manual.matchAll(/^## (.*?)\n.*?^```js\n(.*?)^```/gms)].map(([, title, code]) => [title, code])

const RESULTS = {
  'Bring a page in line with its design': ['#export: recoloured'],
  'Look behind a login, on a phone, in dark mode': expect.stringContaining('Welcome test@example.com, dark'),
  'Hide a key in a screenshot': expect.stringMatching(/^Region eu-west\s+Token\s*$/),
  'Make a favicon from a logo': { path: 'favicon.ico', transparent: true },
  "Get a brand's exact colours": ['#ffffff', '#2563eb'],
  'Copy a table out of a PDF': expect.arrayContaining([['Seats', '25']]),
  'Find the error in a screen recording': ['2.25 s'],
  'Make a social image of an exact size': ['card.jpg 1200x630'],
}

const shop = (colour) =>
  `<h1>Orders</h1><button id="export" style="border:0;padding:12px 30px;background:${colour};color:white">Export</button>`
const LOGIN = `<input id="email"><button onclick="document.body.innerHTML = '<p class=toast>Welcome ' + email.value +
  (matchMedia('(prefers-color-scheme: dark)').matches ? ', dark' : '')">Sign in</button>`

describe.skipIf(lacks('chromium', 'ffmpeg', 'fonts'))('recipes', () => {
  let host
  let site
  let generation

  beforeAll(async () => {
    const pages = { '/': shop('#16a34a'), '/design': shop('#4f46e5'), '/login': LOGIN }
    site = await serve(({ url }, response) => response.setHeader('content-type', 'text/html').end(pages[url]))
    generation = await startGenerationServer()
    host = await startHost({ plugins: PLUGINS, settings: { 'image-generate': { endpoints: [generation.endpoint()] } } })
    await host.call('screenshot', { url: `${site.url}/design`, viewport: '800x500', output_path: 'design.png' })
    const size = { width: 480, height: 160 }
    await host.writeFile('keys.png', await drawText(['Region eu-west', 'Token sk-live-48213'], size))
    const logo = '<rect width="300" height="300" fill="white"/><circle cx="150" cy="150" r="90" fill="#2563eb"/>'
    await host.writeFile('logo.png', await drawSvg(300, 300, logo))
    await host.writeFile('spec.pdf', writePdf(['', textAt(72, 700, 'Seats') + textAt(200, 700, '25')]))
    const screens = [['Saving the order'], ['Saving the order', 'The upload failed']]
    const scenes = await Promise.all(screens.map(async (lines) => [await drawText(lines, size), 2]))
    await record(join(host.workspace, 'bug.mp4'), scenes, { output: H264 })
  })
  afterAll(() => Promise.all([host, site, generation].map((part) => part.close())))

  test('every recipe has a result to check', () => {
    expect(recipes.map(([title]) => title)).toEqual(Object.keys(RESULTS))
  })

  test.each(recipes)('%s', async (title, recipe) => {
    const steps = recipe.replaceAll('http://localhost:3000', site.url)
    const code = `return JSON.stringify(await (async () => {${steps}})())`
    const chat = await host.chat({ agentPreset: 'code' })
    const { text, isError } = await chat.call('run_code', { code, description: title })
    expect(isError, text).toBe(false)
    expect(JSON.parse(text)).toEqual(RESULTS[title])
  })
})
