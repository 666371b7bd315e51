import { formatRegion, formatSize, type Region } from '@dsh-image/core-image'
import type { Point } from './boxes.ts'
import { countOf, type Result } from './result.ts'
import { describeLength, describeShift, regionLines } from './wording.ts'

/** The result as the main model reads it. */
export function renderResult(result: Result, region: Region | undefined): string {
  const { before, after, picture } = result
  const places = [picture.handle, picture.path && `saved as ${picture.path}`].filter(Boolean)
  const scope = region ? `, within ${formatRegion(region)} only` : ''
  return [
    `Compared before, ${before.name} (${formatSize(before)}), with after, ${after.name} (${formatSize(after)})${scope}.`,
    verdict(result),
    ...geometry(result),
    ...regionLines(result),
    ...result.moved.map(
      ({ box, shift }) => `Moved: ${formatRegion(box)} of after, by ${formatShift(shift)}; lined up before comparing.`,
    ),
    ...result.uncompared.map(
      ({ image, box, blank }) =>
        `Not compared: ${formatRegion(box)} of ${image}, which the other image does not cover. It ${blank ? 'is blank' : 'has content'}.`,
    ),
    ...(places.length > 0 ? [`Side-by-side picture, before on the left: ${places.join(', ')}`] : []),
    ...result.notes.map((note) => `Note: ${note}`),
  ].join('\n')
}

function verdict(result: Result): string {
  const { identical, exact, changedShare, partial } = result
  if (identical) return exact ? 'Identical: every pixel is equal.' : 'Identical apart from noise: no changed region.'
  const count = countOf(result)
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
  if (differences.length === 1 && scale !== 1) return 'only the density differs'
  return differences.join('; ') || 'the first frames or pages match, and the others were not compared'
}

function geometry({ before, after, scale, shift }: Result): string[] {
  const [denser, other, times] = scale > 1 ? ['after', 'before', scale] : ['before', 'after', 1 / scale]
  const growth = (side: 'width' | 'height') => {
    const pixels = after[side] - before[side] * scale
    // Less than a pixel of the coarser image is rounding.
    return Math.abs(pixels) < Math.max(1, scale) ? 0 : Math.round(pixels)
  }
  const sizes = [
    describeLength(growth('width'), 'wider', 'narrower'),
    describeLength(growth('height'), 'taller', 'shorter'),
  ].filter(Boolean)
  return [
    scale !== 1 &&
      `Density: ${denser} is drawn at ${Number(times.toFixed(3))}x the scale of ${other}, and was reduced to match.`,
    sizes.length > 0 && `Size: after is ${sizes.join(' and ')}.`,
    (shift.x || shift.y) && `Shift: the content moved by ${formatShift(shift)}, and was lined up before comparing.`,
  ].filter((line) => typeof line === 'string')
}

function formatShift(shift: Point): string {
  const words = describeShift(shift)
  return `(${shift.x}, ${shift.y})${words && `, that is ${words}`}`
}
