import { drawLandscape, drawPage, startHost, type ToolCall } from '@dsh-image/testkit'
import sharp from 'sharp'
import { startSlowProvider } from '../link.ts'
import { type BenchOptions, duration, medianOf, megabytes, type Row, sumOf, timeCall } from '../measure.ts'

const page = (height: number) => drawPage({ width: 1280, height, fontSize: 18, leading: 2.5, seed: 11 })

/** The same work on a small input and on one ten times as large. */
export default async function* ({ runs }: BenchOptions): AsyncIterable<Row> {
  const provider = await startSlowProvider()
  const vision = { endpoints: [provider.endpoint()], cache: { enabled: false } }
  const host = await startHost({ plugins: ['understand', 'compare', 'ocr'], settings: { 'image-vision': vision } })

  async function row(measure: string, call: ToolCall, codes?: string[]): Promise<Row> {
    let text = ''
    const ms = await medianOf(Math.min(runs, 3), async () => {
      provider.requests.length = 0
      const step = await timeCall(await host.chat(), call)
      text = step.text
      return step.ms
    })
    const bytes = sumOf(provider.requests, 'bytes')
    const found = codes && `${codes.filter((code) => text.includes(code.slice(1))).length} of ${codes.length} codes`
    return { measure, ours: [duration(ms), bytes && megabytes(bytes), found].filter(Boolean).join(', ') }
  }

  try {
    const photo = await (await drawLandscape({ width: 4000, height: 3000, seed: 11 })).jpeg({ quality: 90 }).toBuffer()
    for (const width of [3600, 11_400]) {
      const images = [await host.writeFile('photo.jpg', await sharp(photo).resize(width).jpeg().toBuffer())]
      yield await row(`Describe a ${Math.round((width ** 2 * 0.75) / 1e6)} MP photo`, ['understand_image', { images }])
    }
    for (const height of [3200, 32_000]) {
      const { data } = await page(height)
      const before = await host.writeFile('page.png', data)
      const stain = { create: { width: 30, height: 30, channels: 3, background: 'red' } } as const
      const after = await host.writeFile(
        'stained.png',
        await sharp(data)
          .composite([{ input: stain }])
          .toBuffer(),
      )
      yield await row(`Describe a 1280x${height} page`, ['understand_image', { images: [before] }])
      yield await row(`Transcribe a 1280x${height} page`, ['understand_image', { images: [before], mode: 'text' }])
      yield await row(`Compare two 1280x${height} pages`, ['compare_images', { before, after }])
    }
    await host.changeSettings({ 'image-vision': { cache: vision.cache } })
    for (const height of [800, 8000]) {
      const { data, codes } = await page(height)
      yield await row(
        `OCR of a 1280x${height} page`,
        ['understand_image', { images: [await host.writeFile('page.png', data)] }],
        codes,
      )
    }
  } finally {
    await Promise.all([host.close(), provider.close()])
  }
}
