import { InputError, loadSharp, oneLine, type Region, type Size } from '@dsh-image/core-image'
import { isObject } from '@dsh-image/core-protocols'
import type { Colour } from '../canvas.ts'

export const FITS = ['cover', 'contain', 'fill'] as const

export interface Resize {
  op: 'resize'
  /** A side that is left out follows from the other. */
  size: Partial<Size>
  fit?: (typeof FITS)[number]
  color?: Colour
}

export interface MarkStep {
  op: 'box' | 'arrow'
  region: Region
  text?: string
  color?: Colour
}

export type EditStep =
  | Resize
  | MarkStep
  | { op: 'crop'; region: Region }
  | { op: 'redact'; region: Region }
  | { op: 'rotate'; degrees: number }
  | { op: 'trim' }
  | { op: 'overlay'; image: string; region: Region }
  | { op: 'remove_background'; color?: Colour }

const MAX_STEPS = 50
const MAX_TEXT_LENGTH = 200
const MAX_QUOTED_LENGTH = 40

const READERS = {
  region: readRegion,
  size: readSize,
  color: readColour,
  text: readText,
  fit: (value: unknown) => FITS.find((fit) => fit === value) ?? refuse(`fit is one of: ${FITS.join(', ')}.`),
  degrees: (value: unknown) => (Number.isFinite(value) ? value : refuse('degrees is a number, clockwise.')),
  image: (value: unknown) => (typeof value === 'string' ? value : refuse('image is a path, a URL or a handle.')),
}

type Field = keyof typeof READERS

const FIELDS: Record<EditStep['op'], { required: Field[]; optional?: Field[] }> = {
  crop: { required: ['region'] },
  resize: { required: ['size'], optional: ['fit', 'color'] },
  rotate: { required: ['degrees'] },
  trim: { required: [] },
  redact: { required: ['region'] },
  box: { required: ['region'], optional: ['text', 'color'] },
  arrow: { required: ['region'], optional: ['text', 'color'] },
  overlay: { required: ['image', 'region'] },
  remove_background: { required: [], optional: ['color'] },
}

export const OPS = Object.keys(FIELDS) as EditStep['op'][]

/** Checks all that can be known of the steps without the image. */
export async function parseSteps(given: unknown): Promise<EditStep[]> {
  const list = given ?? []
  if (!Array.isArray(list)) refuse('steps is a list, such as [{"op":"resize","size":"800x"}].')
  if (list.length > MAX_STEPS) refuse(`A call takes at most ${MAX_STEPS} steps. Go on from its handle in another.`)
  const steps: EditStep[] = []
  for (const [index, step] of list.entries()) steps.push(await inStep(index, step, () => parseStep(step)))
  return steps
}

/** Runs work for one step, and names the step in a refusal. */
export async function inStep<T>(index: number, step: unknown, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw new InputError(`${stepName(index, step)}: ${error.message} Nothing was saved.`)
  }
}

export function stepName(index: number, step: unknown): string {
  const op = opOf(step)
  return `Step ${index + 1}${op ? ` (${op})` : ''}`
}

const opOf = (step: unknown) => OPS.find((op) => isObject(step) && step.op === op)

async function parseStep(given: unknown): Promise<EditStep> {
  const op = opOf(given) ?? refuse(`op is one of: ${OPS.join(', ')}.`)
  const { required, optional = [] } = FIELDS[op]
  const known = [...required, ...optional]
  const step: Record<string, unknown> = { op }
  for (const [name, value] of Object.entries(given as object)) {
    // Some models fill in every field of the schema.
    if (name === 'op' || value === null || value === '') continue
    const field = known.find((each) => each === name)
    if (!field) refuse(`it has no ${quote(name)}. It takes ${known.join(', ') || 'nothing else'}.`)
    step[field] = await READERS[field](value)
  }
  const missing = required.filter((field) => step[field] === undefined)
  if (missing.length > 0) refuse(`it needs ${missing.join(' and ')}.`)
  if (op === 'resize' && step.color && step.fit !== 'contain') refuse('color is the padding of fit "contain".')
  return step as EditStep
}

/** In Code Mode, what `locate` and `compare_images` find has its region in `box`. */
function readRegion(value: unknown): Region {
  const box = isObject(value) && isObject(value.box) ? value.box : value
  const { x, y, width, height } = (isObject(box) ? box : {}) as unknown as Region
  if (![x, y, width, height].every(Number.isFinite)) refuse('region is {x, y, width, height}, each a number of pixels.')
  if (width <= 0 || height <= 0) refuse('region needs a width and a height above 0.')
  return { x, y, width, height }
}

function readSize(value: unknown): Partial<Size> {
  const [, width, height] = /^([1-9]\d*)?[x×*]([1-9]\d*)?$/i.exec(String(value).replace(/\s|px/g, '')) ?? []
  if (!width && !height) refuse(`size ${quote(value)} is not like 1200x630, 800x or x600.`)
  return { width: Number(width) || undefined, height: Number(height) || undefined }
}

async function readColour(value: unknown): Promise<Colour> {
  const sharp = await loadSharp()
  const background = String(value)
    .trim()
    .toLowerCase()
    .replace(/^[\da-f]{6}$/, '#$&')
  try {
    const pixel = sharp({ create: { width: 1, height: 1, channels: 4, background } })
    return [...(await pixel.raw().toBuffer())] as Colour
  } catch {
    return refuse(`color ${quote(value)} is not a CSS colour, such as #2563eb or white.`)
  }
}

function readText(value: unknown): string | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') refuse('text is a string.')
  const text = String(value)
    .toWellFormed()
    .replace(/(?!\n)\p{Cc}/gu, ' ')
    .trim()
  if ([...text].length > MAX_TEXT_LENGTH) refuse(`text is over ${MAX_TEXT_LENGTH} characters. Shorten it.`)
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(text) ? text : undefined
}

function quote(value: unknown): string {
  return oneLine(JSON.stringify(String(value).slice(0, MAX_QUOTED_LENGTH)))
}

function refuse(why: string): never {
  throw new InputError(why)
}
