import type { ContentBlock, ImageBlock } from '@deepseek-ai/dsh-llm'
import type { InferValue } from '@deepseek-ai/dsh-tools'
import {
  type CardImage,
  type CardMeta,
  fieldOf,
  noteFields,
  notesSchema,
  recordOf,
  regionSchema,
  scalars,
} from '@dsh-image/core-host'
import { formatRegion, formatSize, type Note, type Notice, noticesOf, remark, warning } from '@dsh-image/core-image'
import { asImageData } from '@dsh-image/core-vision'
import { describeDisplay, describeWindow } from './desktop/desktop.ts'
import { describeFailedStep, describeInspected, describePage } from './page/report.ts'

const { text, number, flag } = scalars

const display = recordOf({ number, name: text, ...regionSchema.properties, scale: number, primary: flag })
const window = recordOf({ id: number, title: text, app: text, ...regionSchema.properties, minimized: flag })

export const resultSchema = recordOf({
  image: recordOf({ handle: { type: 'string' }, width: number, height: number, path: { type: 'string' } }),
  scale: { type: 'number' },
  region: regionSchema,
  display,
  window,
  page: recordOf({
    url: text,
    title: text,
    status: { type: 'integer' },
    width: number,
    height: number,
    consoleErrors: notesSchema,
    failedRequests: notesSchema,
    /** The lists above hold only the first few. */
    counts: fieldOf({ consoleErrors: number, failedRequests: number }),
    findings: notesSchema,
  }),
  failedStep: recordOf({ number, action: text, target: { type: 'string' }, reason: text, nearest: notesSchema }),
  inspected: {
    type: 'array',
    items: recordOf({
      selector: text,
      box: { ...regionSchema, required: true },
      text,
      styles: { type: 'json', required: true },
    }),
  },
  answer: recordOf({ text, readBy: text, ocr: flag, complete: flag }),
  shown: {
    type: 'array',
    items: recordOf({
      region: { ...regionSchema, required: true },
      scale: number,
      // Newer hosts add fields to this.
      attachment: { type: 'json', required: true },
    }),
  },
  displays: { type: 'array', items: display },
  windows: { type: 'array', items: window },
  ...noteFields,
})

export type Value = InferValue<typeof resultSchema>

/** A value whose notes are not yet split into words and codes. */
export type Result = Omit<Value, 'notes' | 'notices'> & { notes: Note[] }

export function renderResult(result: Value): ContentBlock[] {
  const { failedStep, inspected, answer, shown = [], notes } = result
  const lines = [
    ...(failedStep ? [describeFailedStep(failedStep)] : []),
    ...describeSource(result),
    ...(inspected ? [describeInspected(inspected)] : []),
    ...(answer ? [`Read by ${answer.readBy}.`, asImageData(answer.text)] : []),
    ...shown.map(
      ({ region, scale }, index) =>
        `Attached image ${index + 1} shows ${formatRegion(region)} at ${Math.round(scale * 1000) / 10}%.`,
    ),
    ...notes.map((note) => `Note: ${note}`),
  ]
  const images = shown.map(({ attachment }) => ({ type: 'image', attachment }) as unknown as ImageBlock)
  return [{ type: 'text', text: lines.join('\n') }, ...images]
}

function describeSource({
  image,
  scale,
  region,
  display,
  window,
  page,
  displays = [],
  windows = [],
}: Result): string[] {
  if (!image) {
    const listed = windows.length > 0 ? asImageData(windows.map(describeWindow).join('\n'), 'window titles') : 'none'
    return ['Displays:', ...displays.map(describeDisplay), 'Windows:', listed]
  }
  const part = region ? `, the region ${formatRegion(region)}` : ''
  const lines = [`Captured ${image.handle ?? 'an image'} (${formatSize(image)}, scale ${scale}${part}).`]
  if (image.path) lines.push(`Saved as ${image.path}.`)
  if (display) lines.push(describeDisplay(display))
  if (window) lines.push(asImageData(describeWindow(window), 'a window title'))
  if (page) lines.push(describePage(page))
  return lines
}

export function cardMeta(value: Value): CardMeta {
  const { image, page, failedStep, inspected, answer, displays, windows, notices } = value
  const listed = windows && [...(displays ?? []).map(describeDisplay), ...windows.map(describeWindow)].join('\n')
  const boxes = inspected?.map(({ selector, box }) => ({ ...box, label: selector }))
  const problems = page ? pageProblems(page) : []
  const step = failedStep && { code: 'step-failed', params: failedStep, warns: true }
  return {
    images: cardImages(image).map((each) => ({ ...each, ...(boxes && { boxes }) })),
    outcome: outcomeOf(value),
    notices: [...(step ? [step] : []), ...noticesOf(problems), ...notices],
    answer: answer?.text ?? listed ?? '',
  }
}

export function cardImages(image: Value['image']): CardImage[] {
  if (!image?.handle) return []
  const { handle, width, height, path } = image
  return [{ handle, width, height, ...(path && { caption: path }) }]
}

function outcomeOf({ image, page, answer, displays = [], windows = [] }: Value): Notice[] {
  if (!image) return [{ code: 'listed', params: { displays: displays.length, windows: windows.length } }]
  const counts = { errors: page?.counts.consoleErrors ?? 0, requests: page?.counts.failedRequests ?? 0 }
  return [
    counts.errors + counts.requests > 0 ? { code: 'page-problems', params: counts } : { code: 'captured' },
    ...(answer ? [{ code: 'read-by', params: { reader: answer.readBy } }] : []),
  ]
}

/** The model has these in the page's report. */
function pageProblems({ status = 200, consoleErrors, failedRequests, findings }: NonNullable<Value['page']>): Note[] {
  const lists = { 'console-errors': consoleErrors, 'failed-requests': failedRequests, 'page-findings': findings }
  return [
    ...(status >= 400 ? [warning('http-status', '', { status })] : []),
    ...Object.entries(lists).flatMap(([code, lines]) => (lines.length > 0 ? remark(code, '', { lines }) : [])),
  ]
}
