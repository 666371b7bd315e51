import { describeUndrawn, formatRegion, type Image, isLossy, type Note, remark, warning } from '@dsh-image/core-image'
import { asImageData } from '@dsh-image/core-vision'
import type { CompareJob, Outcome } from './compare.ts'
import { type Pair, SIDES } from './pair.ts'

const REDRAWN = remark(
  'redrawn',
  'The images were drawn differently, so a difference of one pixel is no finding, and a change in a tiny glyph can be missed. Captures from one renderer at one density compare exactly.',
)

const NOISE_NOTES: Record<Outcome['noise'], Note[]> = {
  none: [],
  compression: [remark('noise', 'Compression or resampling noise was ignored.')],
  coarse: [
    remark('heavy-noise', 'Heavy compression or resampling noise was ignored, and may hide a faint change of colour.'),
  ],
  hinting: [REDRAWN],
  rendering: [REDRAWN],
}

/** What the comparison could not see, or chose not to. */
export function notesOn(outcome: Outcome, images: Pair<Image>, pages: CompareJob['pages']): Note[] {
  const { exact, noise, ignored, transparent, scale, uncompared, regions } = outcome
  const ofImages = SIDES.flatMap((side) => {
    const { frames, undrawn, name } = images[side]
    return [
      regions.length > 0 &&
        isLossy(images[side]) &&
        remark(
          'lossy',
          `${side} is a lossy file. With a PNG of the original, regions also say what changed and by how much.`,
          { name },
        ),
      transparent[side] &&
        remark('transparent', `${side} has transparency, which the picture shows as blue-grey.`, { name }),
      frames > 1 &&
        warning('first-frame', `${side} has ${frames} frames or pages; only the first was compared.`, {
          frames,
          about: [name],
        }),
      undrawn && warning('undrawn', describeUndrawn(side, undrawn), undrawn),
    ]
  })
  return [
    ...(exact ? [] : NOISE_NOTES[noise]),
    scaleAdvice(scale, pages),
    ignored &&
      remark('anti-aliasing', `Differences taken for anti-aliasing were ignored within ${formatRegion(ignored)}.`),
    // The model has a line for each such part.
    uncompared.some(({ blank }) => !blank) && warning('uncompared', ''),
    ...ofImages,
    labelChanges(images),
  ].filter((note) => note !== false && note !== undefined)
}

function scaleAdvice(scale: number, pages: CompareJob['pages']): Note | undefined {
  const side = SIDES.findLast((each) => pages[each])
  if (!side || scale === 1) return undefined
  const wanted = Number(((pages[side]?.scale ?? 1) * (side === 'after' ? 1 / scale : scale)).toFixed(3))
  return remark('scale', `For an exact comparison, capture ${side} again with scale: ${wanted}.`, { scale: wanted })
}

const MAX_LABELS_LISTED = 20
const MAX_LABEL_LENGTH = 200

/** Where the text in the source of two partly drawn SVGs differs. */
function labelChanges({ before, after }: Pair<Image>): Note | undefined {
  if (!before.undrawn || !after.undrawn) return undefined
  const only = (side: string, own: string[], other: string[]) =>
    [...new Set(own).difference(new Set(other))]
      .slice(0, MAX_LABELS_LISTED)
      .map((label) => `Only in ${side}: ${label.slice(0, MAX_LABEL_LENGTH).toWellFormed()}`)
  const [old, now] = [before.textLayer ?? [], after.textLayer ?? []]
  const lines = [...only('before', old, now), ...only('after', now, old)]
  const text = lines.join('\n')
  return text ? warning('labels-differ', `Their text differs. ${asImageData(text, 'the two files')}`) : undefined
}
