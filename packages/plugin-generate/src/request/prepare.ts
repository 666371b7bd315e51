import { partialNotes } from '@dsh-image/core-host'
import {
  areaOf,
  formatSize,
  type Image,
  type Note,
  type Reencoded,
  type Region,
  reencode,
  remark,
  type Size,
  warning,
  wholeOf,
  withRoomFor,
} from '@dsh-image/core-image'
import type { FileFormat } from '../finish/encode.ts'
import { type GenerationEndpoint, providerOf } from '../providers/index.ts'
import { type ModelFamily, USUAL_UPLOADS } from '../providers/model-family.ts'
import type { ProviderRequest } from '../providers/provider.ts'
import { cutWindow, type EditArea, type EditWindow, frameAround } from './area.ts'
import { drawMask } from './mask.ts'
import { nearestSize, satisfies, type WantedSize } from './sizes.ts'

/** What the caller wants, the same for every provider. */
export interface GenerationRequest {
  prompt: string
  references: Image[]
  /** White marks the edit. It lies over the first reference. */
  mask?: Image
  /** The part of the first reference to edit. */
  region?: Region
  size?: WantedSize
  /** Without it, an image stays in the format that the model gave. */
  format?: FileFormat
  count: number
  transparent: boolean
}

/** A request as one endpoint can take it. */
export interface PreparedRequest {
  request: Omit<ProviderRequest, 'count'>
  /** Set for an edit of an area. `window` is what the model is shown of the original. */
  edit?: EditArea & { window: Region }
  /** Where it differs from what the caller wanted. */
  notes: Note[]
}

/** What an endpoint takes. Throws an `EndpointFailure` if its workflow cannot be used. */
export async function familyAt(endpoint: GenerationEndpoint): Promise<ModelFamily> {
  const provider = providerOf(endpoint)
  if (provider.describe) return provider.describe(endpoint)
  const row = provider.families.find(({ match }) => match.test(endpoint.model.toLowerCase()))
  return { sizes: {}, batch: 1, references: [0, 0], ...row }
}

/** Why a model cannot do what is asked, if it cannot. The words follow the endpoint's name. */
export function unsupportedReason(request: GenerationRequest, family: ModelFamily): string | undefined {
  const { references, needsMask, transparent } = family
  const [min, max] = references
  const given = request.references.length
  if (given > 0 && max === 0) return 'takes no reference images, so it cannot edit'
  if (given > max) return `takes at most ${max} reference image${max > 1 ? 's' : ''}, not ${given}`
  if (given < min) return `only edits, so it needs reference_images${min > 1 ? `, ${min} of them` : ''}`
  if (needsMask && !request.mask && !request.region) return 'only inpaints, so it needs a region or a mask'
  if (request.transparent && !transparent) return 'cannot make a transparent background; leave transparent out'
  return undefined
}

export async function prepareRequest(
  request: GenerationRequest,
  area: EditArea | undefined,
  model: string,
  family: ModelFamily,
  signal: AbortSignal,
): Promise<PreparedRequest> {
  const frame = area && frameFor(area, request, family)
  const edit = area && { ...area, window: frame?.window ?? wholeOf(area.original) }
  const shown =
    area && frame ? request.references.with(0, await cutWindow(area.original, frame, signal)) : request.references

  const limits = { ...USUAL_UPLOADS, ...family.uploads }
  const maxBytes = Math.min(limits.maxBytes, limits.maxTotalBytes / shown.length)
  const references = await Promise.all(
    shown.map((image) => withRoomFor(image, signal, () => reencode(image, { ...limits, maxBytes }, signal))),
  )
  const mask = edit && family.mask && (await drawMask(edit, edit.window, references[0] as Size, family.mask))
  const prompt =
    edit && !mask && !family.workflow ? `${request.prompt}\n\n${whereToEdit(edit.box, edit.window)}` : request.prompt
  const sizes = (shown.length === 0 && family.sizesFromText) || family.sizes
  const { size, note } = edit
    ? { size: frame?.size, note: unusedSize(request.size, edit) }
    : chooseSize(request.size, sizes, model)
  return {
    request: { model, family, prompt, references, mask, size, transparent: request.transparent },
    edit,
    notes: [...(note ? [note] : []), ...references.flatMap((upload, at) => notesOn(shown[at] as Image, upload))],
  }
}

/** A model that takes the caller's mask is shown the whole image. One that keeps the shape by itself needs no frame. */
function frameFor(area: EditArea, { region }: GenerationRequest, family: ModelFamily): EditWindow | undefined {
  if (region || !family.mask) return frameAround(area, family.sizes)
  if (family.workflow || family.sizes === 'fixed') return undefined
  return frameAround({ ...area, box: wholeOf(area.original) }, family.sizes)
}

/** Without a mask, only words keep the change inside the part of the answer that is used. */
function whereToEdit(box: Region, window: Region): string {
  const span = (start: number, length: number, whole: number) =>
    `${Math.round((100 * start) / whole)}% to ${Math.round((100 * (start + length)) / whole)}%`
  const across = span(box.x - window.x, box.width, window.width)
  const down = span(box.y - window.y, box.height, window.height)
  return `Change only the part of the first image from ${across} of its width and ${down} of its height, counted from the top left. Keep the framing and everything else as it is.`
}

function unusedSize(wanted: WantedSize | undefined, { original }: EditArea): Note | undefined {
  if (!wanted || satisfies(original, wanted)) return undefined
  return warning('size-unused', `size was not used: an edit of an area keeps the original's ${formatSize(original)}.`)
}

/** Says how a reference was changed to fit the model's limits. */
function notesOn(image: Image, upload: Reencoded): Note[] {
  const { name } = image
  const to = formatSize(upload)
  const flattened = `${name} was put on a plain background, as the model takes no transparency.`
  return [
    areaOf(upload) < areaOf(image) &&
      remark('reference-scaled', `${name} was scaled down to ${to} for the model.`, { name, to }),
    upload.flattened && remark('reference-flattened', flattened, { name }),
    ...partialNotes(image),
  ].filter((note) => typeof note === 'object')
}

/** A size in pixels is reached afterwards, by scaling. A ratio is only as near as the model gets. */
function chooseSize(
  wanted: WantedSize | undefined,
  sizes: ModelFamily['sizes'],
  model: string,
): { size?: Size; note?: Note } {
  if (!wanted) return {}
  const size = sizes === 'fixed' ? undefined : nearestSize(wanted, sizes)
  if (!wanted.ratioOnly || (size && satisfies(size, wanted))) return { size }
  const asked = `${wanted.width}:${wanted.height}`
  const to = size && formatSize(size)
  const note = to
    ? warning('other-size', `Size ${asked} was moved to ${to}, the nearest that ${model} takes.`, { from: asked, to })
    : warning('size-unused', `${model} takes no size and follows the reference, so ${asked} was not used.`)
  return { size, note }
}
