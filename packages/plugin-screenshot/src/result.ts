import type { ContentBlock, ImageBlock } from '@deepseek-ai/dsh-llm'
import type { InferValue } from '@deepseek-ai/dsh-tools'
import { type CardMeta, notesSchema, recordOf, regionSchema, scalars } from '@dsh-image/core-host'
import { formatRegion, formatSize } from '@dsh-image/core-image'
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
  notes: notesSchema,
})

export type Result = InferValue<typeof resultSchema>

export function renderResult(result: Result): ContentBlock[] {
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

export function cardMeta({ image, failedStep }: Result): CardMeta {
  if (!image?.handle) return { images: [] }
  const { handle, width, height, path } = image
  // A sign and the step's own words read the same in every language.
  const failure = failedStep && `✗ ${failedStep.number}. ${failedStep.action} ${failedStep.target ?? ''}`
  const caption = [failure, path].filter(Boolean).join(' · ')
  return { images: [{ handle, width, height, ...(caption && { caption }) }] }
}
