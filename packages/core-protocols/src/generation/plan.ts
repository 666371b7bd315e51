import { withPixelMemory } from '../budget.ts'
import { endpointLabel } from '../endpoint/settings.ts'
import { drawAhead, type Image } from '../image/open.ts'
import { formatSize, type Size } from '../image/region.ts'
import type { Order } from './api.ts'
import { type GenerationEndpoint, generationProviderOf } from './endpoint.ts'
import { fitMask } from './mask.ts'
import { familyOf, type ModelFamily, uploadLimitsOf } from './models.ts'
import { fitReference } from './references.ts'
import { nearestSize, satisfies, type WantedSize } from './sizes.ts'

/** What the caller wants, the same for every provider. */
export interface GenerationRequest {
  prompt: string
  references: Image[]
  /** White marks the edit. It lies over the first reference. */
  mask?: Image
  size?: WantedSize
  count: number
  transparent: boolean
}

/** A request as one endpoint can take it. */
export interface Plan {
  order: Omit<Order, 'count'>
  /** Where the order departs from the request. */
  notes: string[]
}

const familyAt = (endpoint: GenerationEndpoint) => familyOf(generationProviderOf(endpoint), endpoint.model)

/** Why the endpoint's model cannot do what is asked, if it cannot. */
export function obstacle(request: GenerationRequest, endpoint: GenerationEndpoint): string | undefined {
  const {
    references: [min, max],
    mask,
    transparent,
  } = familyAt(endpoint)
  const given = request.references.length
  const reason = [
    given > 0 && max === 0 && 'takes no reference images, so it cannot edit',
    given > max && `takes at most ${max} reference image${max > 1 ? 's' : ''}, not ${given}`,
    given < min && 'only edits, so it needs reference_images',
    request.mask && !mask && 'takes no mask; leave it out and describe the area in the prompt',
    request.transparent && !transparent && 'cannot make a transparent background; leave transparent out',
  ].find(Boolean)
  return reason ? `${endpointLabel(endpoint)} ${reason}.` : undefined
}

export async function planFor(
  request: GenerationRequest,
  endpoint: GenerationEndpoint,
  signal: AbortSignal,
): Promise<Plan> {
  const { model } = endpoint
  const family = familyAt(endpoint)
  const limits = uploadLimitsOf(family)
  const maxBytes = Math.min(limits.maxBytes, limits.maxTotalBytes / request.references.length)
  const references = await Promise.all(
    request.references.map(async (image) => {
      await drawAhead(image, signal)
      return withPixelMemory(image.account, [image], { signal }, () =>
        fitReference(image, { ...limits, maxBytes }, signal),
      )
    }),
  )
  const mask = request.mask && references[0] && (await fitMask(request.mask, references[0], family.mask))
  const { size, note } = chooseSize(request.size, family, model)
  return {
    order: { model, family, prompt: request.prompt, references, mask, size, transparent: request.transparent },
    notes: [...(note ? [note] : []), ...references.flatMap(({ notes }) => notes)],
  }
}

function chooseSize(
  wanted: WantedSize | undefined,
  { sizes }: ModelFamily,
  model: string,
): { size?: Size; note?: string } {
  if (!wanted) return {}
  const asked = wanted.ratioOnly ? `${wanted.width}:${wanted.height}` : formatSize(wanted)
  if (sizes === 'fixed') return { note: `${model} takes no size and follows the reference, so ${asked} was not used.` }
  const size = nearestSize(wanted, sizes)
  if (satisfies(size, wanted)) return { size }
  return { size, note: `Size ${asked} was moved to ${formatSize(size)}, the nearest that ${model} takes.` }
}
