// Turns what the model gave into what was asked for. It runs after Stop too, since the image has been paid for.

import {
  areaOf,
  formatRegion,
  formatSize,
  hashBytes,
  type Image,
  isSeeThrough,
  messageOf,
  NEVER_ABORTED,
  type Note,
  remark,
  type Size,
  warning,
  withPixelMemory,
  withPixels,
} from '@dsh-image/core-image'
import type { GenerationRequest, PreparedRequest } from '../request/prepare.ts'
import { ratioOf, satisfies } from '../request/sizes.ts'
import { blendIn } from './blend.ts'
import { encodeAs, type FileFormat, writableFormat } from './encode.ts'
import { coloursOf, keptInPng, withProfile } from './profile.ts'

export interface Finished {
  /** The answer itself if nothing had to change. */
  image: Image
  notes: Note[]
}

type Edit = NonNullable<PreparedRequest['edit']>

// Models round their sides, which changes a shape by less than this share.
const SAME_SHAPE = 0.03
// From this much enlargement, an edit looks softer than what is around it.
const VISIBLY_SOFT = 1.5

const ON_WHITE = warning('on-white', 'The image was put on white, as a JPEG cannot be transparent.')
const JPEG_EDIT = remark(
  'jpeg-edit',
  'JPEG changes all pixels slightly. With .png or .webp, those outside the edit stay exact.',
)
const OPAQUE_EDIT = warning('opaque', "The model's answer is opaque, so the edited area has no transparency.")

/** It never fails: an image that cannot be changed is delivered as it came. */
export async function finish(answer: Image, request: GenerationRequest, prepared: PreparedRequest): Promise<Finished> {
  const { edit } = prepared
  const { model } = prepared.request
  const finishing = edit ? blended(answer, request, edit) : fitted(answer, request, prepared)
  const { image, notes } = await finishing.catch((error): Finished => {
    const text = messageOf(error)
    const message = `This is the model's answer as it came, since it could not be finished (${text}).`
    return { image: answer, notes: [warning('unfinished', message, { text })] }
  })
  if (request.transparent && !(await isSeeThrough(answer).catch(() => true)))
    notes.push(warning('opaque', `${model} was asked for a transparent background but made an opaque one.`))
  return { image, notes }
}

async function fitted(answer: Image, wanted: GenerationRequest, { request }: PreparedRequest): Promise<Finished> {
  const { model, size: sent } = request
  const size = wanted.size && !wanted.size.ratioOnly ? wanted.size : answer
  const [made, delivered, asked] = [formatSize(answer), formatSize(size), sent && formatSize(sent)]
  const resized = made !== delivered
  const notes: Note[] = []
  if (resized)
    notes.push(
      remark('resized', `${model} made ${made}, which was ${describeFit(answer, size)}.`, {
        from: made,
        to: delivered,
      }),
    )
  if (wanted.size?.ratioOnly && asked && asked !== made && !satisfies(answer, wanted.size))
    notes.push(warning('other-size', `${model} was asked for ${asked} but made ${made}.`, { from: asked, to: made }))
  if (!resized && (wanted.format ?? answer.format) === answer.format) return { image: answer, notes }

  const format = wanted.format ?? writableFormat(answer.format)
  if (await losesTransparency(answer, format)) notes.push(ON_WHITE)
  const image = await encoded(answer, size, format, () =>
    withPixels(answer, (upright) => encodeAs(upright.resize(size.width, size.height, { fit: 'cover' }), size, format)),
  )
  return { image, notes }
}

function describeFit(from: Size, to: Size): string {
  const scale = Math.max(to.width / from.width, to.height / from.height)
  const cut = Math.round(100 * (1 - areaOf(to) / (areaOf(from) * scale ** 2)))
  const edges = ratioOf(from) > ratioOf(to) ? 'sides' : 'top and bottom'
  const how = scale === 1 ? 'cropped' : `scaled ${scale > 1 ? 'up' : 'down'}`
  return `${how} to ${formatSize(to)}${cut > 0 ? `, with ${cut}% cut from the ${edges}` : ''}`
}

async function blended(answer: Image, wanted: GenerationRequest, edit: Edit): Promise<Finished> {
  const { format = 'png', transparent } = wanted
  const { original, box } = edit
  const { name } = original
  const hasAlpha = original.hasAlpha || transparent
  const colours = await coloursOf(original)
  const kept = format === 'png' ? keptInPng(colours) : { isDeep: false }
  const image = await encoded({ ...original, hasAlpha }, original, format, async () => {
    const bytes = await encodeAs(await blendIn(answer, edit, { ...kept, hasAlpha }), original, format, true)
    return kept.profile ? withProfile(bytes, kept.profile) : bytes
  })

  const notes: Note[] = [
    remark('edit-area', `The edit lies within ${formatRegion(box)}; the rest is from ${name}.`, { name }),
  ]
  if (format === 'jpeg') notes.push(JPEG_EDIT)
  if (await losesTransparency(original, format)) notes.push(ON_WHITE)
  notes.push(...sizeWarnings(answer, edit.window))
  const needsAlpha = original.hasAlpha && format !== 'jpeg' && !transparent
  if (needsAlpha && !(await isSeeThrough(answer)) && (await isSeeThrough(original))) notes.push(OPAQUE_EDIT)
  if ((original.isDeep && !kept.isDeep) || colours.profile !== kept.profile) {
    const text = `${name} has deeper or wider colour than the result, which is 8-bit${kept.profile ? '' : ' sRGB'}.`
    notes.push(warning('less-color', text, { name }))
  }
  return { image, notes }
}

/** Where the answer does not match the part of the original that it replaces. */
function sizeWarnings(answer: Size, window: Size): Note[] {
  const notes: Note[] = []
  if (Math.abs(ratioOf(answer) / ratioOf(window) - 1) > SAME_SHAPE) {
    const text = `The model was shown ${formatSize(window)} but made ${formatSize(answer)}, so the edit may not line up. Check it.`
    notes.push(warning('may-not-line-up', text))
  }
  const enlarged = Math.sqrt(areaOf(window) / areaOf(answer))
  if (enlarged >= VISIBLY_SOFT)
    notes.push(warning('softer', `The edit was enlarged ${enlarged.toFixed(1)} times, so it is softer than the rest.`))
  return notes
}

async function losesTransparency(image: Image, format: FileFormat): Promise<boolean> {
  return format === 'jpeg' && image.hasAlpha && isSeeThrough(image)
}

/** Runs `encode` within the memory budget, and describes its bytes without reading them again. */
async function encoded(source: Image, size: Size, format: FileFormat, encode: () => Promise<Buffer>): Promise<Image> {
  const { name, account } = source
  const hasAlpha = source.hasAlpha && format !== 'jpeg'
  const bytes = await withPixelMemory(account, [source, size], { signal: NEVER_ABORTED }, encode)
  const { width, height } = size
  return { name, account, hasAlpha, width, height, format, bytes, sha256: await hashBytes(bytes), frames: 1 }
}
