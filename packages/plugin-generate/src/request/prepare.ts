import {
  areaOf,
  describeUndrawn,
  formatSize,
  type Image,
  type Reencoded,
  reencode,
  type Size,
  withRoomFor,
} from '@dsh-image/core-image'
import { endpointLabel } from '@dsh-image/core-protocols'
import { type GenerationEndpoint, providerOf } from '../providers/index.ts'
import { familyOf, type ModelFamily, uploadLimitsOf } from '../providers/model-family.ts'
import type { ProviderRequest } from '../providers/provider.ts'
import { fitMask } from './mask.ts'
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
export interface PreparedRequest {
  request: Omit<ProviderRequest, 'count'>
  /** Where it differs from what the caller wanted. */
  notes: string[]
}

const familyAt = (endpoint: GenerationEndpoint) => familyOf(providerOf(endpoint), endpoint.model)

/** Why the endpoint's model cannot do what is asked, if it cannot. */
export function unsupportedReason(request: GenerationRequest, endpoint: GenerationEndpoint): string | undefined {
  const { references, mask, transparent } = familyAt(endpoint)
  const [min, max] = references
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

export async function prepareRequest(
  request: GenerationRequest,
  endpoint: GenerationEndpoint,
  signal: AbortSignal,
): Promise<PreparedRequest> {
  const { model } = endpoint
  const family = familyAt(endpoint)
  const limits = uploadLimitsOf(family)
  const maxBytes = Math.min(limits.maxBytes, limits.maxTotalBytes / request.references.length)
  const references = await Promise.all(
    request.references.map((image) =>
      withRoomFor(image, signal, () => reencode(image, { ...limits, maxBytes }, signal)),
    ),
  )
  const mask = request.mask && references[0] && (await fitMask(request.mask, references[0], family.mask))
  const { size, note } = chooseSize(request.size, family, model)
  return {
    request: { model, family, prompt: request.prompt, references, mask, size, transparent: request.transparent },
    notes: [
      ...(note ? [note] : []),
      ...references.flatMap((upload, at) => notesOn(request.references[at] as Image, upload)),
    ],
  }
}

/** What the model's limits cost a reference. */
function notesOn(image: Image, upload: Reencoded): string[] {
  return [
    areaOf(upload) < areaOf(image) && `${image.name} was scaled down to ${formatSize(upload)} for the model.`,
    upload.flattened && `${image.name} was put on a plain background, as the model takes no transparency.`,
    image.frames > 1 && `Only the first of the ${image.frames} frames or pages of ${image.name} was used.`,
    image.undrawn && describeUndrawn(image.name, image.undrawn),
  ].filter((note) => typeof note === 'string')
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
