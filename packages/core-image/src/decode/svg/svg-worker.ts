// The process that draws SVG. A few bytes of filter can keep librsvg busy for minutes, and only a process can be ended.

import { MAX_IMAGE_PIXELS } from '../../limits.ts'
import { areaOf, type Size } from '../../region.ts'
import { loadSharp } from '../../sharp.ts'
import { inspectSvg, type SvgSource } from './features.ts'
import { svgMarkupOf } from './markup.ts'

/** Without `size`, the file is only inspected. */
export interface SvgJob {
  bytes: Uint8Array
  size?: Size
}

/** What an inspection finds. It ends early at an embedded picture that is over the limit. */
export type SvgFacts = (SvgSource & Size) | { oversized: Size }

const sharp = await loadSharp()

const MAX_MEMORY_BYTES = 1_000_000_000
const MEMORY_CHECK_MS = 20
const DATA_URL = /data:(?:image\/[\w.+-]+|application\/octet-stream)?(?:;[\w=.-]+)*;base64,([^"')<]*)/g
const DRAWN_AS_IT_IS = ['png', 'jpeg', 'svg']
// `unlimited` lifts the XML parser's bound of 10 MB on one attribute, which an embedded picture often passes.
const OPTIONS = { unlimited: true, limitInputPixels: false, failOn: 'error' } as const

// sharp works on other threads, so this one is free to watch. An ordinary exit would wait for them.
const end = () => process.kill(process.pid, 'SIGKILL')
setInterval(() => process.memoryUsage.rss() > MAX_MEMORY_BYTES && end(), MEMORY_CHECK_MS)
process.on('disconnect', end)
process.on('message', async (job: SvgJob) => process.send?.(await run(job).catch((error: Error) => error)))

async function run({ bytes, size }: SvgJob): Promise<SvgFacts | Buffer> {
  const markup = svgMarkupOf(Buffer.from(bytes))
  return size ? draw(markup, size) : inspect(markup)
}

/** Each embedded picture, by its data URL. */
async function embeddedIn(markup: string) {
  const pictures = Array.from(markup.matchAll(DATA_URL), async ([url, base64 = '']) => {
    const data = Buffer.from(base64.replace(/&#\w+;|%0[ad]/gi, ''), 'base64')
    const reading = sharp(data, OPTIONS).metadata()
    return { url, data, header: await reading.catch(() => undefined) }
  })
  return Promise.all(pictures)
}

function sourceOf(markup: string): SvgSource {
  return inspectSvg(markup.replace(/;base64,[^"')<]*/g, ''))
}

async function inspect(markup: string): Promise<SvgFacts> {
  const source = sourceOf(markup)
  const embedded = await embeddedIn(markup)
  const oversized = embedded.find(({ header }) => header && areaOf(header) > MAX_IMAGE_PIXELS)?.header
  if (oversized) return { oversized }
  if (embedded.some(({ url, header }) => !header && url.startsWith('data:image'))) {
    source.features.push({ name: 'an embedded picture', inBrowser: true })
  }
  for (const { data, header } of embedded)
    if (header?.format === 'svg') source.features.push(...sourceOf(String(data)).features)
  if (source.background && !paintOf(source)) source.features.push({ name: 'its background', inBrowser: true })
  const { width, height } = await sharp(Buffer.from(markup), OPTIONS).metadata()
  return { ...source, width, height }
}

async function draw(markup: string, { width, height }: Size): Promise<Buffer> {
  const plain = new Map<string, string>()
  for (const { url, data, header } of await embeddedIn(markup)) {
    if (!header) continue
    const asItIs = DRAWN_AS_IT_IS.includes(header.format)
    const picture = asItIs ? data : await sharp(data).png({ compressionLevel: 1 }).toBuffer()
    plain.set(url, `data:${asItIs ? header.mediaType : 'image/png'};base64,${picture.toString('base64')}`)
  }
  const drawable = Buffer.from(markup.replace(DATA_URL, (url) => plain.get(url) ?? url))
  const drawing = sharp(drawable, OPTIONS).resize(width, height, { fit: 'fill' })
  const background = paintOf(sourceOf(markup))
  const painted = background && background !== 'transparent' ? drawing.flatten({ background }) : drawing
  return painted.png({ compressionLevel: 1 }).toBuffer()
}

/** The root's background, if it is a colour that sharp knows. librsvg ignores it. */
function paintOf({ background = 'none' }: SvgSource): string | undefined {
  if (/^(none|transparent|rgba\(.*,\s*0\))$/.test(background)) return 'transparent'
  try {
    sharp().flatten({ background })
    return background
  } catch {
    return undefined
  }
}
