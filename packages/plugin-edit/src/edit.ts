import { partialNotes } from '@dsh-image/core-host'
import {
  drawAhead,
  type Image,
  InputError,
  type Note,
  remark,
  warning,
  withDeadline,
  withPixelMemory,
} from '@dsh-image/core-image'
import { checkFits, type Encoded, encode, type Format } from './formats/encode.ts'
import { ICON_SIDES } from './formats/ico.ts'
import { type Jobs, jobRunner } from './jobs.ts'
import { densityFor } from './steps/geometry.ts'
import type { EditStep } from './steps/parse.ts'
import { leadingSteps, runEditSteps } from './steps/run.ts'
import { fitInside, planSizes } from './steps/sizes.ts'

export interface EditRequest {
  image: Image
  steps: EditStep[]
  /** By the `image` of their steps. */
  overlays: Map<string, Image>
  format: Format
}

const DEADLINE_MS = 180_000
const ICON_SIDE = Math.max(...ICON_SIDES)

/** Runs the steps on the upright original, and encodes once. */
export async function edit(
  request: EditRequest,
  jobs: Jobs,
  signal: AbortSignal,
): Promise<Encoded & { notes: Note[] }> {
  const { image, overlays, format } = request
  const steps = request.steps.length === 0 ? implicitSteps(image, format) : request.steps
  const { largest, result } = await planSizes(image, steps)
  if (result) checkFits(result, format)
  if (image.format === 'svg' && format === 'svg' && steps.length === 0) {
    const { bytes, width, height } = image
    return {
      bytes,
      width,
      height,
      transparent: true,
      notes: [remark('copied', 'It was already SVG, and was copied as it is.')],
    }
  }

  const { region, scale } = leadingSteps(image, steps)
  await drawAhead(image, signal, densityFor(image, region, scale))
  const originals = [image, ...overlays.values()]
  const notes = originals.flatMap(partialNotes)
  const [deep, wide] = [originals.find(({ isDeep }) => isDeep), originals.find(({ isWideGamut }) => isWideGamut)]
  const nameOf = (one: Image) => (one === image ? 'The original' : 'An overlay')
  if (deep) notes.push(warning('eight-bits', `${nameOf(deep)} has more than 8 bits a channel, and the result has 8.`))
  if (wide)
    notes.push(
      remark(
        'srgb',
        `${nameOf(wide)} has another colour profile. The result is sRGB, where vivid colours may be duller.`,
      ),
    )
  const expired = () => new InputError(`The edit took over ${DEADLINE_MS / 1000} s. Resize first, or use fewer steps.`)
  // A step holds its input and its output.
  return withPixelMemory(image.account, [largest, largest, ...overlays.values()], { signal }, () =>
    withDeadline(signal, DEADLINE_MS, expired, async (limited) => {
      const runJob = jobRunner(jobs, { signal: limited, owner: image.account.owner })
      const canvas = await runEditSteps(image, steps, { overlays, runJob, notes, signal: limited })
      const encoded = await encode(canvas, format, runJob, notes)
      signal.throwIfAborted()
      return { ...encoded, notes }
    }),
  )
}

/** A small drawing is drawn at the icon's size, and not enlarged afterwards. */
function implicitSteps(image: Image, format: Format): EditStep[] {
  if (format !== 'ico' || !image.draw) return []
  return [{ op: 'resize', size: fitInside(image, { width: ICON_SIDE, height: ICON_SIDE }), fit: 'fill' }]
}
