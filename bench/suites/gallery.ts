import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { composerOf, drawText, launchBrowser, openApp, ROOT, startHost } from '@dsh-image/testkit'
import { fillHome } from '../../packages/plugin-gallery/test/support.ts'
import { duration, median, medianOf, type Suite } from '../measure.ts'

const STORE = { images: 2000, records: 20_000 }

/** Runs in the page: from a click on the gallery to the first frame with its tiles, and to that with their pictures. */
async function timeOpening(launcher: HTMLElement) {
  const started = performance.now()
  async function until(isDone: () => unknown): Promise<number> {
    do await new Promise(requestAnimationFrame)
    while (!isDone())
    await new Promise((resolve) => setTimeout(resolve))
    return performance.now() - started
  }
  const count = (selector: string) => document.querySelectorAll(`.dshg-grid ${selector}`).length
  launcher.click()
  const tiles = await until(() => count('li'))
  const pictures = await until(() => count('img') > 0 && count('img') === count('.dshi-picture'))
  return { tiles, pictures, loaded: count('img') }
}

/** Runs in the page: from a change of the search to the first frame that shows `text` first. */
async function timeSearch(input: HTMLInputElement, text: string): Promise<number> {
  const started = performance.now()
  input.select()
  document.execCommand('insertText', false, text)
  do await new Promise(requestAnimationFrame)
  while (!document.querySelector('.dshg-open')?.textContent?.startsWith(text))
  await new Promise((resolve) => setTimeout(resolve))
  return performance.now() - started
}

const gallery: Suite = async function* ({ runs }) {
  const bundle = await readFile(join(ROOT, 'packages/plugin-gallery/dist/client.cjs'))
  yield { measure: 'Browser bundle, gzipped', ours: `${(gzipSync(bundle).length / 1000).toFixed(1)} kB` }

  const png = await drawText(Array(20).fill('The quick brown fox jumps over the lazy dog'), {
    width: 1280,
    height: 800,
  })
  const [host, upgraded, browser] = await Promise.all([
    startHost({ plugins: ['gallery'] }),
    startHost({ plugins: ['gallery'] }),
    launchBrowser(),
  ])
  try {
    await fillHome(upgraded.home, png, { ...STORE, formatOne: true })
    const old = await openApp(browser, upgraded)
    const adopting = await old.locator('.dshg-launcher').evaluate(timeOpening)
    yield {
      measure: 'First screen, the one time that 20,000 records of format 1 are read',
      ours: duration(adopting.tiles),
    }
    await old.close()

    await fillHome(host.home, png, STORE)
    const page = await openApp(browser, host)
    const open = () => page.locator('.dshg-launcher').evaluate(timeOpening)
    const first = await open()
    const target = '≤ 300 ms'
    yield { measure: 'First screen after boot: 2,000 images, 20,000 records', ours: duration(first.tiles), target }
    yield { measure: `With its ${first.loaded} thumbnails, made from 1280×800 images`, ours: duration(first.pictures) }

    const later = []
    for (let run = 0; run < runs; run++) {
      await page.reload()
      await composerOf(page).waitFor()
      later.push(await open())
    }
    yield { measure: 'First screen after a page load', ours: duration(median(later.map(({ tiles }) => tiles))), target }
    yield { measure: 'With its stored thumbnails', ours: duration(median(later.map(({ pictures }) => pictures))) }
    const search = (run: number) => page.getByRole('searchbox').evaluate(timeSearch, `Picture ${19_000 + run}.`)
    yield {
      measure: 'Search, from the key to the drawn result',
      ours: duration(await medianOf(runs, search)),
      target: '≤ 100 ms',
    }

    const { items } = await host.rpc('image-gallery', 'list', { count: STORE.images })
    const started = performance.now()
    await host.rpc('image-gallery', 'delete', { handles: items.map(({ handle }: { handle: string }) => handle) })
    yield { measure: `Delete ${items.length.toLocaleString('en')} images`, ours: duration(performance.now() - started) }
  } finally {
    await Promise.all([browser.close(), host.close(), upgraded.close()])
  }
}

export default gallery
