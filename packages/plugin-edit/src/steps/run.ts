import {
  blend,
  clipRegion,
  extractRegion,
  type Image,
  isLossy,
  type Note,
  noteText,
  type Region,
  reworded,
  wholeOf,
} from '@dsh-image/core-image'
import { BLACK, type Canvas, drawOver, eachRow, transform } from '../canvas.ts'
import type { RunJob } from '../jobs.ts'
import { drawMark } from '../marks/draw.ts'
import { decode, resize, rotate, trim } from './geometry.ts'
import { type EditStep, inStep, stepName } from './parse.ts'
import { fitInside, sizeAfter } from './sizes.ts'

export interface Session {
  /** By the `image` of their steps. */
  overlays: Map<string, Image>
  runJob: RunJob
  notes: Note[]
  signal: AbortSignal
}

interface StepContext extends Session {
  /** The source has compression noise. */
  lossy: boolean
  /** What a label or an arrow should not cover. */
  taken: Region[]
  note(note: Note): void
}

const MOVING_OPS: EditStep['op'][] = ['crop', 'resize', 'rotate', 'trim']

/** The crop and the resize that the steps start with. They are done while the image is decoded. */
export function leadingSteps(image: Image, steps: EditStep[]) {
  const crop = steps[0]?.op === 'crop' ? steps[0] : undefined
  const next = steps[crop ? 1 : 0]
  const scale = next?.op === 'resize' ? next : undefined
  return { region: clipRegion(crop?.region, image), scale, count: [crop, scale].filter(Boolean).length }
}

export async function runEditSteps(image: Image, steps: EditStep[], session: Session): Promise<Canvas> {
  const { region, scale, count } = leadingSteps(image, steps)
  const lossy = isLossy(image)
  let canvas = await decode(image, region, scale, session.signal)
  let taken = targetsFrom(steps, count)
  for (const [index, step] of [...steps.entries()].slice(count)) {
    session.signal.throwIfAborted()
    const note = (own: Note) =>
      void session.notes.push(reworded(own, `${stepName(index, step)}: ${noteText(own)}`, [`step ${index + 1}`]))
    canvas = await inStep(index, step, () => runStep(canvas, step, { ...session, lossy, taken, note }))
    if (MOVING_OPS.includes(step.op)) taken = targetsFrom(steps, index + 1)
  }
  return canvas
}

/** The regions of the steps from `start` on, for as long as they share their pixels. */
function targetsFrom(steps: EditStep[], start: number): Region[] {
  const end = steps.findIndex(({ op }, index) => index >= start && MOVING_OPS.includes(op))
  return steps.slice(start, end < 0 ? undefined : end).flatMap((step) => ('region' in step ? step.region : []))
}

async function runStep(canvas: Canvas, step: EditStep, context: StepContext): Promise<Canvas> {
  sizeAfter(step, canvas)
  switch (step.op) {
    case 'crop':
      return transform(canvas, (pixels) => extractRegion(pixels, clipRegion(step.region, canvas), canvas))
    case 'resize':
      return transform(canvas, (pixels) => resize(pixels, step, wholeOf(canvas)))
    case 'rotate':
      return rotate(canvas, step.degrees)
    case 'trim':
      return trim(canvas, context.lossy, context.note)
    case 'redact':
      return redact(canvas, clipRegion(step.region, canvas))
    case 'box':
    case 'arrow':
      return drawMark(canvas, step, context.taken, context.note)
    case 'overlay':
      return overlay(canvas, context.overlays.get(step.image) as Image, step.region, context.signal)
    case 'remove_background': {
      const withAlpha = await transform(canvas, (pixels) => pixels.ensureAlpha())
      const { result, notes } = await context.runJob('removeBackground', withAlpha, step.color, context.lossy)
      for (const note of notes) context.note(note)
      return result
    }
  }
}

async function redact(canvas: Canvas, region: Region): Promise<Canvas> {
  await eachRow(canvas, region, (y, left, right) => {
    for (let x = left; x < right; x++) blend(canvas, (y * canvas.width + x) * canvas.channels, BLACK, 1)
  })
  return canvas
}

/** The image keeps its shape, and is centred in the region. */
async function overlay(canvas: Canvas, image: Image, region: Region, signal: AbortSignal): Promise<Canvas> {
  const size = fitInside(image, region)
  const top = await decode(image, wholeOf(image), { op: 'resize', size, fit: 'fill' }, signal)
  const x = Math.round(region.x + (region.width - size.width) / 2)
  const y = Math.round(region.y + (region.height - size.height) / 2)
  await drawOver(canvas, top, { x, y })
  return canvas
}
