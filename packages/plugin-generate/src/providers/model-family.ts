// What each family of models takes. Asking for more is refused here, before anything is paid for.

import type { Size, UploadLimits } from '@dsh-image/core-image'
import type { SizeRange } from '../request/sizes.ts'
import type { Workflow } from './comfyui/slots.ts'

/** `maxTotalBytes` is of all references together. */
type Uploads = UploadLimits & { maxTotalBytes: number }

export interface ModelFamily {
  /** `fixed` where the model takes no size. */
  sizes: SizeRange | Size[] | 'fixed'
  /** Where a request with no reference may be larger. */
  sizesFromText?: SizeRange
  /** Images in one request. */
  batch: number
  references: [min: number, max: number]
  uploads?: Partial<Uploads>
  /** What marks the edit in the mask that the model takes. */
  mask?: 'clear' | 'white'
  /** It only inpaints. */
  needsMask?: true
  transparent?: true
  /** The graph that ComfyUI runs. Its prompt describes a picture, so no instruction is added to it. */
  workflow?: Workflow
  /** DashScope's path for it, where that is not the synchronous one. */
  task?: 'image-generation' | 'text2image' | 'image2image' | 'imageedit'
}

export const squares = (min: number, max: number): [number, number] => [min ** 2, max ** 2]

export function listed(sizes: string): Size[] {
  return sizes.split(' ').map((size) => {
    const [width = 0, height = 0] = size.split('x').map(Number)
    return { width, height }
  })
}

/** The first row that matches a model's id describes it. */
export type FamilyRow = Partial<ModelFamily> & { match: RegExp }

// 7 MB is just under 10 MB as base64, the commonest limit.
export const USUAL_UPLOADS: Uploads = { sides: [64, 4096], maxBytes: 7_000_000, maxTotalBytes: 45_000_000, alpha: true }
