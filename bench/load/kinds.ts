import { drawText, type ToolCall } from '@dsh-image/testkit'
import sharp from 'sharp'
import { textAt, writePdf } from '../../packages/plugin-pdf/test/support.ts'
import { answerFor, HEIGHT, imageFor, RECORDING, type Rig, widthFor } from './rig.ts'

/** One kind of call in the traffic. */
export interface Kind {
  /** How often it is drawn, against the others. */
  weight: number
  /** It has no provider that could fail. */
  isLocal?: true
  /** Absent for a paste. */
  call?(rig: Rig, id: number, prompt: string): Promise<ToolCall>
  /** What the result of call `id` must hold. */
  expected(id: number): string[]
}

const ownFile = async ({ host }: Rig, id: number, name = `${id}.png`) => host.writeFile(name, await imageFor(id))
const ownAnswer = (id: number) => [answerFor(id, widthFor(id))]
const ownSize = (id: number) => [`${widthFor(id)}x${HEIGHT}`]
const colourFor = (id: number) => `#${(0x808080 + id).toString(16)}`
const capture = ({ site }: Rig, id: number) => ({ url: site.url, viewport: `${widthFor(id)}x300` })

const kinds = {
  understand: {
    weight: 10,
    call: async (rig, id, prompt) => ['understand_image', { images: [await ownFile(rig, id)], prompt }],
    expected: ownAnswer,
  },
  generate: { weight: 4, call: async (_rig, _id, prompt) => ['generate_image', { prompt }], expected: ownSize },
  paste: { weight: 2, expected: ownAnswer },
  screenshot: {
    weight: 1,
    call: async (rig, id, prompt) => ['screenshot', { ...capture(rig, id), prompt }],
    expected: ownAnswer,
  },
  'page steps': {
    weight: 1,
    async call(rig, id, prompt) {
      const steps = [
        { action: 'fill', target: 'input', value: `${id}` },
        { action: 'click', target: 'button' },
      ]
      return ['screenshot', { ...capture(rig, id), steps, prompt }]
    },
    expected: (id) => [...ownAnswer(id), `clicked-${id}!`],
  },
  compare: {
    weight: 3,
    isLocal: true,
    async call(rig, id) {
      return ['compare_images', { before: await ownFile(rig, id), after: await ownFile(rig, id + 500, `${id}b.png`) }]
    },
    expected: ownSize,
  },
  edit: {
    weight: 2,
    isLocal: true,
    async call(rig, id) {
      const steps = [{ op: 'remove_background' }, { op: 'rotate', degrees: 90 }]
      return ['edit_image', { image: await ownFile(rig, id), steps, output_path: `${id}.webp` }]
    },
    expected: (id) => [`Saved ${id}.webp: ${HEIGHT}x${widthFor(id)} WEBP with transparency`],
  },
  colors: {
    weight: 1,
    isLocal: true,
    async call({ host }, id) {
      const image = await host.writeFile(`${id}.png`, await drawText(['Colours'], { background: colourFor(id) }))
      return ['understand_image', { images: [image], mode: 'colors' }]
    },
    // The background covers 90% or more.
    expected: (id) => [`\n${colourFor(id)} 9`],
  },
  locate: {
    weight: 1,
    call: async (rig, id, prompt) => ['understand_image', { images: [await ownFile(rig, id)], mode: 'locate', prompt }],
    expected: (id) => [`"${ownAnswer(id)}": {"x":0,"y":0,"width":${widthFor(id)},"height":${HEIGHT / 2}}`],
  },
  folder: {
    weight: 1,
    async call(rig, id, prompt) {
      for (const each of [id, id + 500]) await ownFile(rig, each, `${id}/${each}.png`)
      return ['understand_image', { images: [`${id}`], prompt }]
    },
    expected: (id) => [id, id + 500].map((each) => `"${id}/${each}.png"]\n${ownAnswer(id)}`),
  },
  pdf: {
    weight: 1,
    isLocal: true,
    async call({ host }, id) {
      const pdf = writePdf([1, 2].map((page) => textAt(72, 700, `Clause ${page} of ${id}.`)))
      return ['understand_image', { images: [await host.writeFile(`${id}.pdf`, pdf)], mode: 'text' }]
    },
    expected: (id) => [1, 2].map((page) => `[page ${page}]\nClause ${page} of ${id}.`),
  },
  tiff: {
    weight: 1,
    async call({ host }, id, prompt) {
      const pages = sharp(await Promise.all([id, id + 500].map(imageFor)), { join: { animated: true } })
      const tiff = await pages.tiff({ compression: 'deflate' }).toBuffer()
      return ['understand_image', { images: [await host.writeFile(`${id}.tiff`, tiff)], prompt }]
    },
    expected: (id) => [answerFor(id, widthFor(id), 2)],
  },
  recording: {
    weight: 1,
    call: async (_rig, _id, prompt) => ['understand_image', { images: [RECORDING.name], prompt }],
    expected: (id) => [answerFor(id, RECORDING.width, RECORDING.states)],
  },
} satisfies Record<string, Kind>

export type KindName = keyof typeof kinds

export const KINDS: Record<KindName, Kind> = kinds
