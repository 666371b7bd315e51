import { randomInt } from 'node:crypto'
import { areaOf, type Size } from '@dsh-image/core-image'
import { nearestSize } from '../../request/sizes.ts'
import type { ModelFamily } from '../model-family.ts'
import type { GenerationProvider } from '../provider.ts'
import { uploadImage } from './api.ts'
import { checkGraph } from './check.ts'
import { fillWorkflow, savedSize } from './fill.ts'
import { runGraph } from './job.ts'
import { loadWorkflow, type Workflow } from './slots.ts'

// Some nodes take only a signed 32-bit seed.
const SEEDS = 2 ** 31

/** Runs the user's own workflow on their ComfyUI server. */
export const comfyui: GenerationProvider = {
  families: [],
  isFree: true,

  async describe({ workflow: path = '' }) {
    const workflow = await loadWorkflow(path)
    const { placeholders, images, masks, alphaMasks, canvas } = workflow
    const references = placeholders.has('image') ? 1 : images.length
    const inpaints = placeholders.has('mask') || masks.length + alphaMasks.length > 0
    const saved = savedSize(workflow)
    // A model draws badly far below the size that it was trained for, which the saved size suggests.
    const usualArea = saved && areaOf(saved)
    const area: [number, number] = [Math.min(512 ** 2, usualArea ?? Infinity), Math.max(2048 ** 2, usualArea ?? 0)]
    return {
      sizes: canvas || placeholders.has('width') ? { step: 8, area, usualArea, maxRatio: 4 } : 'fixed',
      batch: 1,
      references: [references, references],
      ...(inpaints && { mask: 'white', needsMask: true }),
      workflow,
    }
  },

  async run({ family, prompt, references, mask, size }, context) {
    const workflow = family.workflow as Workflow
    const values = {
      prompt,
      seed: randomInt(SEEDS),
      size: size ?? sizeOfEdit(references[0], workflow, family.sizes),
      images: await Promise.all(references.map((upload) => uploadImage(context, upload))),
      mask: mask && (await uploadImage(context, mask)),
    }
    return runGraph(fillWorkflow(workflow, values), context)
  },

  async check({ workflow: path = '' }, context) {
    const workflow = await loadWorkflow(path)
    // A placeholder takes one image, even where no node is found for it.
    const images = Array<string>(Math.max(1, workflow.images.length)).fill('image.png')
    await checkGraph(fillWorkflow(workflow, { prompt: 'A test', seed: 1, images, mask: 'mask.png' }), context)
  },
}

/** An edit keeps the shape of its reference. A workflow that states no size measures the reference itself. */
function sizeOfEdit(reference: Size | undefined, workflow: Workflow, sizes: ModelFamily['sizes']): Size | undefined {
  const statesSize = savedSize(workflow) || workflow.placeholders.has('width')
  if (!reference || !statesSize || sizes === 'fixed') return undefined
  return nearestSize({ ...reference, ratioOnly: true }, sizes)
}
