import { constants } from 'node:os'
import { extname } from 'node:path'
import { InputError } from '../../errors.ts'
import { MAX_IMAGE_PIXELS, OVER_PIXEL_LIMIT } from '../../limits.ts'
import { areaOf, formatSize, type Size } from '../../region.ts'
import { NEVER_ABORTED } from '../../work/cancel.ts'
import type { Claim } from '../../work/slots.ts'
import { createWorkers } from '../../work/workers.ts'
import { type Decoder, type Drawing, keepingPictures, type SourceFile } from '../decoder.ts'
import type { SvgFacts, SvgJob } from './svg-worker.ts'

/** Draws an SVG at `size` as a PNG, with scripts and the network off. */
export type SvgRenderer = (svg: Uint8Array, size: Size, claim: Claim) => Promise<Uint8Array>

export const SVG_DEADLINE_MS = 10_000
const MAX_NAMED_FEATURES = 8

// `.ts` beside this file in the source, `.js` beside it in a bundle.
const script = new URL(`svg-worker${extname(import.meta.url)}`, import.meta.url)
const workers = createWorkers<SvgJob, SvgFacts | Uint8Array>(script, {
  kind: 'process',
  // A drawing that never ends must not slow the host down.
  launch: { priority: constants.priority.PRIORITY_LOW },
  count: 6,
  share: 2,
  idleMs: 10_000,
  deadlineMs: SVG_DEADLINE_MS,
})

const librsvg: SvgRenderer = (bytes, size, claim) => workers.run({ bytes, size }, claim) as Promise<Uint8Array>

/** Draws with librsvg, or with `browser` if the file uses what only a browser draws. */
export function svgDecoder(browser?: SvgRenderer): Decoder {
  return { formats: ['svg'], open: (file, claim) => openSvg(file, claim, browser) }
}

async function openSvg({ bytes, name }: SourceFile, claim: Claim, browser?: SvgRenderer): Promise<Drawing> {
  const facts = (await workers.run({ bytes }, claim)) as SvgFacts
  if ('oversized' in facts)
    throw new InputError(
      `${name} holds a ${formatSize(facts.oversized)} picture, ${OVER_PIXEL_LIMIT}. Scale that down first.`,
    )
  const { width, height, features, labels } = facts
  const own = { width, height }
  // Only a first drawing can show whether the browser works.
  const wanted = features.some(({ inBrowser }) => inBrowser) && areaOf(own) <= MAX_IMAGE_PIXELS
  const first = wanted ? await browser?.(bytes, own, claim).catch(() => claim.signal.throwIfAborted()) : undefined
  const render = first && browser ? browser : librsvg
  const draw = (density: number, signal = NEVER_ABORTED) =>
    render(bytes, { width: width * density, height: height * density }, { ...claim, signal })

  const missing = features.filter(({ inBrowser }) => !(first && inBrowser))
  const names = [...new Set(missing.map((feature) => feature.name))].slice(0, MAX_NAMED_FEATURES)
  const undrawn = names.length > 0 ? { features: names, needsBrowser: wanted && !first } : undefined
  return { ...own, textLayer: labels, undrawn, draw: keepingPictures(draw, first || undefined) }
}
