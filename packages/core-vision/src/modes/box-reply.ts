import { isObject, type JsonObject } from '@dsh-image/core-protocols'
import type { Convention, WrittenBox } from './box-conventions.ts'
import { parseLooseJson } from './loose-json.ts'

export interface BoxReply {
  boxes: WrittenBox[]
  /** False when some or all of the reply is neither a box nor an empty list. */
  understood: boolean
}

const NUMBER = /-?\d+(?:\.\d+)?/g
const BOX_KEY = /box|^(rect|region|coordinates|coords|position|location)$/i
const LABEL_KEYS = ['label', 'name', 'category', 'description', 'text']
const CORNER_NAMES = [
  ['x1', 'y1', 'x2', 'y2'],
  ['xmin', 'ymin', 'xmax', 'ymax'],
  ['x_min', 'y_min', 'x_max', 'y_max'],
  ['left', 'top', 'right', 'bottom'],
]
// Four numbers in tags or brackets, such as <bbox>1 2 3 4</bbox>, <box>(1,2),(3,4)</box> or [[1,2,3,4]].
const BOX_IN_TEXT =
  /(<b?box>|<\|box_start\|>|\[)[\s[(]{0,40}((?:-?\d{1,9}(?:\.\d{1,20})?[\s,()[\]]{1,40}){3}-?\d{1,9}(?:\.\d{1,20})?)[\s)]{0,40}(?:<[/|][\w|]{1,20}>|\]+)/g
const EMPTY_LIST = /^(\[\]|\{"[^"]*":\[\]\})$/
const MAX_LABEL_LENGTH = 200
// For one picture. Merging compares every box with every other.
const MAX_BOXES = 1000

/** Reads the boxes in a reply, whether it is JSON of any usual shape or text with boxes in it. */
export async function parseBoxes(reply: string, convention: Convention): Promise<BoxReply> {
  const value = await parseLooseJson(reply)
  // The first bracket in prose may parse as JSON, though more boxes follow.
  const inText = /[{}]/.test(reply) ? [] : boxesInText(reply, convention)
  const found = inText.length > 0 ? inText : boxesIn(value, '', convention)
  const boxes = found.filter((box) => box !== undefined).slice(0, MAX_BOXES)
  // Repairing makes an empty list of a reply that was cut short, so the reply itself must hold one.
  const isEmptyList = EMPTY_LIST.test(JSON.stringify(value) ?? '') && /\[\s*\]/.test(reply) && found.length === 0
  return { boxes, understood: isEmptyList || (boxes.length > 0 && boxes.length === found.length) }
}

/** `undefined` stands for an entry that should hold a box and does not. */
function boxesIn(value: unknown, label: string, convention: Convention, key = ''): (WrittenBox | undefined)[] {
  if (typeof value === 'string' || isNumbers(value)) {
    const numbers = (String(value).match(NUMBER) ?? []).map(Number)
    const yFirst = key === 'box_2d' || (key !== 'bbox_2d' && !/<b?box>/.test(String(value)) && convention.yFirst)
    return [toBox(numbers, label, { yFirst, gridded: key === 'box_2d' || String(value).includes('<bbox>') })]
  }
  if (Array.isArray(value)) return value.flatMap((item) => boxesIn(item, label, convention, key))
  if (!isObject(value)) return [undefined]

  const own = LABEL_KEYS.map((name) => value[name]).find((text) => typeof text === 'string')
  const corners = namedCorners(value)
  if (corners) return [toBox(corners, own ?? label)]
  const entries = Object.entries(value)
  const boxed = entries.filter(([name, item]) => BOX_KEY.test(name) && holdsNumbers(item))
  if (boxed.length > 0) return boxed.flatMap(([name, item]) => boxesIn(item, own ?? label, convention, name))
  const nested = entries.filter(([, item]) => typeof item === 'object' && item !== null)
  return nested.length > 0 ? nested.flatMap(([name, item]) => boxesIn(item, own ?? name, convention)) : [undefined]
}

/** Four numbers, or two corners. */
function isNumbers(value: unknown): boolean {
  if (!Array.isArray(value) || value.length === 0) return false
  const isScalar = (item: unknown) => typeof item === 'number' || /^[\d.]+$/.test(String(item))
  return value.every(isScalar) || (value.flat().length === 4 && value.flat().every(isScalar))
}

function holdsNumbers(value: unknown): boolean {
  return /\d/.test(JSON.stringify(value))
}

function namedCorners(value: JsonObject): number[] | undefined {
  const read = (names: string[]) => names.map((name) => Number(value[name] ?? Number.NaN))
  const [x = 0, y = 0, width = 0, height = 0] = read(['x', 'y', 'width', 'height'])
  return [...CORNER_NAMES.map(read), [x, y, x + width, y + height]].find((corners) => corners.every(Number.isFinite))
}

function boxesInText(reply: string, convention: Convention): (WrittenBox | undefined)[] {
  let label = ''
  let end = 0
  return [...reply.matchAll(BOX_IN_TEXT)].map(({ 0: whole, 1: opening, 2: numbers = '', index }) => {
    const words =
      reply
        .slice(Math.max(end, index - 2 * MAX_LABEL_LENGTH), index)
        .replace(/<[^>]*>|```\w*/g, '')
        .trim()
        .split('\n')
        .at(-1) ?? ''
    // Boxes in a row share the words before the first.
    label = words.replace(/^(\d+[.)]|[\s*,，、;.-])+|[\s*:：,=([-]+$/g, '') || label
    end = index + whole.length
    const form = opening === '[' ? { yFirst: convention.yFirst } : { gridded: true }
    return toBox((numbers.match(NUMBER) ?? []).map(Number), label, form)
  })
}

function toBox(
  numbers: number[],
  label: string,
  form: { yFirst?: boolean; gridded?: boolean } = {},
): WrittenBox | undefined {
  if (numbers.length !== 4) return undefined
  const [a, b, c, d] = numbers as WrittenBox['corners']
  if (c < a || d < b || c + d <= 0) return undefined
  return {
    label: label.trim().slice(0, MAX_LABEL_LENGTH),
    corners: form.yFirst ? [b, a, d, c] : [a, b, c, d],
    gridded: form.gridded ?? false,
  }
}
