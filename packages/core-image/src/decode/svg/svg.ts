import { extname } from 'node:path'
import { InputError } from '../../errors.ts'
import { MAX_IMAGE_PIXELS } from '../../limits.ts'
import { areaOf, formatSize, type Size } from '../../region.ts'
import { NEVER_ABORTED } from '../../work/cancel.ts'
import type { Claim } from '../../work/slots.ts'
import { createWorkers } from '../../work/workers.ts'
import type { Decoder, Drawing } from '../decoder.ts'
import type { SvgJob, SvgReply } from './svg-worker.ts'

/** Draws an SVG at `size` as a PNG, with scripts and the network off. */
export type SvgRenderer = (svg: Uint8Array, size: Size, claim: Claim) => Promise<Uint8Array>

export const SVG_DEADLINE_MS = 10_000
const MAX_NAMED_FEATURES = 8

// `.ts` beside this file in the source, `.js` beside it in a bundle.
const script = new URL(`svg-worker${extname(import.meta.url)}`, import.meta.url)
const workers = createWorkers<SvgJob, SvgReply>(script, {
  kind: 'process',
  args: () => [import.meta.resolve('sharp')],
  count: 6,
  share: 2,
  idleMs: 10_000,
  deadlineMs: SVG_DEADLINE_MS,
})

async function run<Key extends 'facts' | 'png'>(job: SvgJob, claim: Claim) {
  const reply = await workers.run(job, claim)
  if ('error' in reply) throw new Error(reply.error)
  return reply as Extract<SvgReply, Record<Key, unknown>>
}

/** Draws with librsvg, or with `browser` if the file uses what only a browser draws. */
export function svgDecoder(browser?: SvgRenderer): Decoder {
  return {
    formats: ['svg'],
    open: ({ bytes, name }, claim) => openSvg(bytes, name, browser, claim),
  }
}

async function openSvg(
  bytes: Buffer,
  name: string,
  browser: SvgRenderer | undefined,
  { signal, owner }: Claim,
): Promise<Drawing> {
  const { width, height, features, labels, oversized } = (await run<'facts'>({ bytes }, { signal, owner })).facts
  if (oversized) {
    const limit = `${MAX_IMAGE_PIXELS / 1e6} megapixels`
    throw new InputError(
      `${name} holds a ${formatSize(oversized)} picture, over the limit of ${limit}. Scale that down first.`,
    )
  }
  const own = { width, height }
  // Only a first drawing shows whether there is a browser that runs.
  const wanted = features.some(({ inBrowser }) => inBrowser) && areaOf(own) <= MAX_IMAGE_PIXELS
  const first = wanted ? await browser?.(bytes, own, { signal, owner }).catch(() => signal.throwIfAborted()) : undefined
  const render: SvgRenderer =
    first && browser ? browser : async (_svg, size, limit) => (await run<'png'>({ bytes, size }, limit)).png
  const drawn = new Map(first ? [[1, first]] : [])

  const missing = features.filter(({ inBrowser }) => !(first && inBrowser))
  const names = [...new Set(missing.map((feature) => feature.name))].slice(0, MAX_NAMED_FEATURES)
  return {
    ...own,
    textLayer: labels,
    ...(names.length > 0 && { undrawn: { features: names, needsBrowser: wanted && !first } }),
    async draw(density, limit = NEVER_ABORTED) {
      const png =
        drawn.get(density) ??
        (await render(bytes, { width: width * density, height: height * density }, { signal: limit, owner }))
      drawn.set(density, png)
      return png
    },
  }
}
