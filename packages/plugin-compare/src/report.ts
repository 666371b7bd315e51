import { describeUndrawn, formatRegion, formatSize, type Image, type Region } from '@dsh-image/core-image'
import { asImageData } from '@dsh-image/core-vision'
import type { Findings } from './pixels/compare.ts'
import type { Pair, Point } from './pixels/raster.ts'
import type { Result } from './result.ts'
import { elementLines } from './wording.ts'

const REDRAWN =
  'The images were drawn differently, so edges may stray by a pixel unreported, and a slight change in the colour of text or in a tiny glyph can be missed. Captures from one renderer at one density compare exactly.'

const NOISE_NOTES: Record<Findings['noise'], string[]> = {
  none: [],
  compression: ['Compression or resampling noise was ignored.'],
  coarse: ['Heavy compression or resampling noise was ignored, and may hide a faint change of colour.'],
  hinting: [REDRAWN],
  rendering: [REDRAWN],
}

/** What the comparison could not see, or chose not to. */
export function notesOn({ exact, noise, ignored, transparent }: Findings, images: Pair<Image>): string[] {
  const sides = ['before', 'after'] as const
  return [
    ...(exact ? [] : NOISE_NOTES[noise]),
    ...(ignored ? [`Differences taken for anti-aliasing were ignored within ${formatRegion(ignored)}.`] : []),
    ...sides
      .filter((side) => transparent[side])
      .map((side) => `${side} has transparency, which the picture shows as blue-grey.`),
    ...sides
      .filter((side) => images[side].frames > 1)
      .map((side) => `${side} has ${images[side].frames} frames or pages; only the first was compared.`),
    ...sides.flatMap((side) => (images[side].undrawn ? describeUndrawn(side, images[side].undrawn) : [])),
    ...labelChanges(images),
  ]
}

const MAX_LABELS_LISTED = 20
const MAX_LABEL_LENGTH = 200

/** Where the text in the source of two partly drawn SVGs differs. */
function labelChanges({ before, after }: Pair<Image>): string[] {
  if (!before.undrawn || !after.undrawn) return []
  const only = (side: string, own: string[], other: string[]) =>
    [...new Set(own).difference(new Set(other))]
      .slice(0, MAX_LABELS_LISTED)
      .map((label) => `Only in ${side}: ${label.slice(0, MAX_LABEL_LENGTH).toWellFormed()}`)
  const [old, now] = [before.textLayer ?? [], after.textLayer ?? []]
  const lines = [...only('before', old, now), ...only('after', now, old)]
  return lines.length > 0 ? [`Their text differs. ${asImageData(lines.join('\n'), 'the two files')}`] : []
}

/** The result as the main model reads it. */
export function renderResult(result: Result, region: Region | undefined): string {
  const { before, after, picture } = result
  const places = [picture.handle, picture.path && `saved as ${picture.path}`].filter(Boolean)
  const scope = region ? `, within ${formatRegion(region)} only` : ''
  return [
    `Compared before, ${before.name} (${formatSize(before)}), with after, ${after.name} (${formatSize(after)})${scope}.`,
    verdict(result),
    ...geometry(result),
    ...(result.differences
      ? [elementLines(result), regionLines(result)]
      : [regionLines(result), elementLines(result)]
    ).flat(),
    ...result.uncompared.map(
      ({ image, box, blank }) =>
        `Not compared: ${formatRegion(box)} of ${image}, which the other image does not cover. It ${blank ? 'is blank' : 'has content'}.`,
    ),
    ...(places.length > 0 ? [`Side-by-side picture, before on the left: ${places.join(', ')}`] : []),
    ...result.notes.map((note) => `Note: ${note}`),
  ].join('\n')
}

function verdict(result: Result): string {
  const { identical, exact, regions, moreRegions, changedShare, partial } = result
  if (identical) return exact ? 'Identical: every pixel is equal.' : 'Identical apart from noise: no changed region.'
  const count = regions.length + (moreRegions?.count ?? 0)
  if (count === 0 && partial) return 'Undecided: no changed region in what was drawn, but not all of it could be drawn.'
  if (count === 0) return `Not identical, but no changed region: ${otherDifferences(result)}.`
  const percent = changedShare < 0.0001 ? 'under 0.01' : Number((changedShare * 100).toFixed(2))
  return `Not identical: ${count} changed region${count > 1 ? 's' : ''}, ${percent}% of the pixels.`
}

function otherDifferences({ scale, shift, moved, uncompared }: Result): string {
  const differences = [
    scale !== 1 && 'the images have different densities',
    (shift.x || shift.y || moved.length > 0) && 'the same content is in another place',
    uncompared.length > 0 && 'one image covers an area that the other does not',
  ].filter(Boolean)
  return differences.join('; ') || 'the first frames or pages match, and the others were not compared'
}

function geometry({ before, after, scale, shift, moved }: Result): string[] {
  const [denser, other, times] = scale > 1 ? ['after', 'before', scale] : ['before', 'after', 1 / scale]
  const growth = (side: 'width' | 'height') => {
    const pixels = after[side] - before[side] * scale
    // Less than a pixel of the coarser image is rounding.
    return Math.abs(pixels) < Math.max(1, scale) ? 0 : Math.round(pixels)
  }
  const sizes = [
    describe(growth('width'), 'wider', 'narrower'),
    describe(growth('height'), 'taller', 'shorter'),
  ].filter(Boolean)
  return [
    scale !== 1 &&
      `Density: ${denser} is drawn at ${Number(times.toFixed(3))}x the scale of ${other}, and was reduced to match.`,
    sizes.length > 0 && `Size: after is ${sizes.join(' and ')}.`,
    (shift.x || shift.y) && `Shift: the content moved by ${formatShift(shift)}, and was lined up before comparing.`,
    ...moved.map(
      (part) => `Moved: ${formatRegion(part.box)} of after, by ${formatShift(part.shift)}; lined up before comparing.`,
    ),
  ].filter((line) => typeof line === 'string')
}

function formatShift({ x, y }: Point): string {
  const words = [describe(x, 'right', 'left'), describe(y, 'down', 'up')].filter(Boolean)
  return `(${x}, ${y})${words.length > 0 ? `, that is ${words.join(' and ')}` : ''}`
}

function describe(pixels: number, more: string, less: string): string {
  return pixels === 0 ? '' : `${Math.abs(pixels)} px ${pixels > 0 ? more : less}`
}

function regionLines({ regions, moreRegions }: Result): string[] {
  if (regions.length === 0) return []
  const lines = regions.map(({ kind, box, beforeBox, before, after, change, by, colours }, index) => {
    const [here, there] = [formatRegion(box), formatRegion(beforeBox)]
    const what = { changed: '', added: ' rows added,', removed: ' rows removed here,' }[kind]
    const how = by ? `; moved by ${formatShift(by)}` : change === 'other' ? '' : `; ${change}`
    return `${index + 1}. ${here}${what} ${colours?.before ?? before} -> ${colours?.after ?? after}${how}${here === there ? '' : ` (in before: ${there})`}`
  })
  const more =
    moreRegions &&
    `${moreRegions.count} smaller ones lie within ${formatRegion(moreRegions.box)}; pass a region to list them.`
  return [
    'Regions, largest first, in pixels of after, with the main colour before -> after:',
    ...lines,
    ...(more ? [more] : []),
  ]
}
