import { clipRegion, extractRegion, intersect, loadSharp, pngSizeOf, type Region } from '@dsh-image/core-image'
import { findElements } from './elements.ts'
import { queryAll, untilFramesStill } from './frames.ts'
import { measurePage } from './framing.ts'
import type { Collected } from './in-page/elements.ts'
import { finishAnimations } from './in-page/layout.ts'
import type { Visit } from './visit.ts'

/** A picture of `area`, which is in CSS pixels of the document, with the elements that it shows. */
export interface Screen {
  area: Region
  png: Buffer
  found: Collected
}

export interface ScreenOptions {
  inspect?: string
  /** Something that fades away by itself is to be in the picture. */
  keepShown: boolean
}

export async function takeScreen({ tab }: Visit, area: Region, options: ScreenOptions): Promise<Screen> {
  const [{ view, zoom }] = await Promise.all([measurePage(tab), queryAll(tab, finishAnimations, options.keepShown)])
  await untilFramesStill(tab)
  const inView = intersect(area, view)
  const fits = inView && inView.width > area.width - 1 && inView.height > area.height - 1
  const isWholeView = fits && area.width >= view.width && area.height >= view.height
  const [{ data }, found] = await Promise.all([
    tab.devtools.send('Page.captureScreenshot', {
      ...(!isWholeView && { clip: { ...area, scale: zoom }, captureBeyondViewport: !fits }),
      optimizeForSpeed: true,
    }),
    findElements(tab, area, options.inspect),
  ])
  return { area, png: Buffer.from(data, 'base64'), found }
}

/** One PNG of screens that lie under each other, cut to `crop`, which is in pixels from the first one's corner. */
export async function joinScreens(screens: Screen[], scale: number, crop?: Region): Promise<Buffer> {
  const [first] = screens as [Screen]
  const size = { width: Math.max(...screens.map(({ png }) => pngSizeOf(png).width)), height: 0 }
  const layers = screens.map(({ png, area }) => {
    // At a scale such as 2.625, rounding could leave a row empty.
    const top = Math.min(size.height, Math.round((area.y - first.area.y) * scale))
    size.height = top + pngSizeOf(png).height
    return { input: png, left: 0, top }
  })
  let png = first.png
  if (screens.length > 1) {
    const canvas = (await loadSharp())({ create: { ...size, channels: 3, background: '#fff' } })
    png = await canvas.composite(layers).png({ compressionLevel: 2 }).toBuffer()
  }
  const part = clipRegion(crop, size)
  if (part.width === size.width && part.height === size.height) return png
  return extractRegion((await loadSharp())(png), part, size)
    .png({ compressionLevel: 2 })
    .toBuffer()
}
