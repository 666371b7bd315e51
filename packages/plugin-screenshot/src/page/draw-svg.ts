import { areaOf, type Size, SVG_DEADLINE_MS } from '@dsh-image/core-image'
import type { WarmBrowser } from './browser.ts'
import { setViewport } from './emulation.ts'
import { MAX_PIXELS, MAX_SIDE } from './limits.ts'
import { withTab } from './with-tab.ts'

export interface SvgRequest {
  svg: Uint8Array
  size: Size
  browserPath: string
  owner?: string
}

/** Draws an SVG as a PNG. Inside an `img` it runs no script and loads nothing, and the tab's proxy lets nothing out. */
export async function drawSvg(
  browser: WarmBrowser,
  { svg, size, ...whose }: SvgRequest,
  signal: AbortSignal,
): Promise<Uint8Array> {
  if (areaOf(size) > MAX_PIXELS || Math.max(size.width, size.height) > MAX_SIDE)
    throw new Error('it is too large for a browser')
  const stuck = `it takes over ${SVG_DEADLINE_MS / 1000} s`
  return withTab(browser, { ...whose, deadlineMs: SVG_DEADLINE_MS, stuck, signal }, async (tab) => {
    await Promise.all([
      setViewport(tab, size),
      tab.devtools.send('Emulation.setDefaultBackgroundColorOverride', { color: { r: 0, g: 0, b: 0, a: 0 } }),
      tab.run(showSvg, Buffer.from(svg).toString('base64'), size),
    ])
    const { data } = await tab.devtools.send('Page.captureScreenshot', { optimizeForSpeed: true })
    return Buffer.from(data, 'base64')
  })
}

/** Runs in the page. */
async function showSvg(base64: string, { width, height }: Size): Promise<void> {
  const image = new Image(width, height)
  image.style.cssText = 'position: fixed; left: 0; top: 0'
  image.src = `data:image/svg+xml;base64,${base64}`
  await image.decode()
  document.body.append(image)
}
