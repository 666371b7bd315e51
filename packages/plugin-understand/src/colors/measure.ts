import { partialNotes } from '@dsh-image/core-host'
import {
  clipRegion,
  hexOf,
  type Image,
  isLossy,
  type Region,
  readRaster,
  readScaled,
  remark,
  viewOf,
  withRoomFor,
} from '@dsh-image/core-image'
import type { Result } from '../result.ts'
import { type MainColours, mainColours } from './main-colours.ts'
import { type TextColours, textColours } from './text-colours.ts'

const PHOTO_NOTE = remark(
  'photo-colors',
  'In a photo, each colour is one that occurs in it, and its share counts all pixels that are near it.',
)
const NOISY_NOTE = remark(
  'noisy-colors',
  'The file is compressed with loss. Large areas are within a few levels of their true colour, but thin or coloured text may be well off, mostly duller. Use a PNG for exact values.',
)
// Shares are given to a hundredth of a percent.
const LEAST_SHARE = 0.0001

/** `colors` mode. It reads the pixels here, and sends nothing. */
export async function measureColours(
  images: Image[],
  region: Region | undefined,
  signal: AbortSignal,
): Promise<Result> {
  const measured = await Promise.all(images.map((image) => measure(image, region, signal)))
  const heading = (index: number) => (images.length > 1 ? [`[Image ${index + 1}]`] : [])
  return {
    text: measured.flatMap((each, index) => [...heading(index), ...linesOf(each)]).join('\n'),
    colors: measured.flatMap(({ swatches }, image) =>
      swatches.map(({ pixel, share }) => ({ image, hex: hexOf(pixel), share })),
    ),
    textColors: measured.flatMap(({ pairs }, image) => pairs.map((pair) => ({ image, ...pair }))),
    images: images.map(({ name, width, height }) => ({ name, width, height })),
    readBy: 'measuring its pixels',
    ocr: false,
    complete: images.every(({ undrawn }) => !undrawn),
    notes: [
      ...(measured.some(({ isPhoto }) => isPhoto) ? [PHOTO_NOTE] : []),
      ...(images.some((image, index) => isLossy(image) && !measured[index]?.isPhoto) ? [NOISY_NOTE] : []),
      // A name may come from a folder, and notes are outside the boundary.
      ...images.flatMap((image, index) => partialNotes({ ...image, subject: `Image ${index + 1}` })),
    ],
  }
}

async function measure(image: Image, given: Region | undefined, signal: AbortSignal) {
  const region = clipRegion(given, image)
  return withRoomFor(image, signal, async () => {
    const pixels = await readRaster(image, region, signal)
    const main = await mainColours(pixels, signal, isLossy(image))
    if (!given) return { ...main, pairs: [] }
    const pairs = await textColours(pixels, await readScaled(await viewOf(image, region, signal), region), signal)
    return { ...main, pairs: pairs.map((pair) => ({ ...pair, approximate: pair.approximate || isLossy(image) })) }
  })
}

function linesOf({ swatches, isPhoto, pairs }: MainColours & { pairs: TextColours[] }): string[] {
  const percent = (share: number) => (share < LEAST_SHARE ? 'under 0.01%' : `${Number((share * 100).toFixed(2))}%`)
  const rest = 1 - swatches.reduce((sum, { share }) => sum + share, 0)
  return [
    ...swatches.map(({ pixel, share }) => `${hexOf(pixel)} ${percent(share)}`),
    ...(!isPhoto && rest >= LEAST_SHARE
      ? [`The other ${percent(rest)} is soft edges, gradients, pictures or rarer colours.`]
      : []),
    ...pairs.map(({ text, background, contrast, approximate }) => {
      const doubt = approximate ? ' The text is thin or compressed, so its true colour and contrast may differ.' : ''
      return `Text ${text} on ${background}: WCAG contrast ${contrast}:1.${doubt}`
    }),
  ]
}
