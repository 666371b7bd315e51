import { readFile } from 'node:fs/promises'
import {
  drawLandscape,
  findProgram,
  type Host,
  run,
  startGenerationServer,
  startHost,
  startVisionServer,
  type ToolCall,
} from '@dsh-image/testkit'
import { ImageMagick, initializeImageMagick, type MagickFormat } from '@imagemagick/magick-wasm'
import sharp from 'sharp'
import { duration, medianOf, type Suite, timeCall } from '../measure.ts'

// 1.2 and 12 megapixels.
const SIZES = [
  { width: 1264, height: 948 },
  { width: 4000, height: 3000 },
]
const BY_SHARP = ['jpeg', 'png', 'webp', 'gif', 'tiff', 'avif'] as const
const BY_MAGICK = ['bmp', 'psd', 'jp2', 'jxl', 'exr', 'hdr', 'tga', 'qoi', 'dds', 'ppm']
// Only the system's ImageMagick writes HEIC.
const BY_CONVERT = findProgram('convert') ? ['heic'] : []

const region = { x: 400, y: 300, width: 400, height: 300 }
const CALLS: Record<string, (image: string, other: string) => ToolCall> = {
  Transcribe: (image) => ['understand_image', { images: [image], mode: 'text' }],
  'Locate in': (image) => ['understand_image', { images: [image], mode: 'locate', prompt: 'the sun' }],
  'List the colours of': (image) => ['understand_image', { images: [image], mode: 'colors' }],
  'Compare with another': (before, after) => ['compare_images', { before, after }],
  Redact: (image) => ['edit_image', { image, steps: [{ op: 'redact', region }], output_path: 'out.jpg' }],
  'Rotate by 7°': (image) => ['edit_image', { image, steps: [{ op: 'rotate', degrees: 7 }], output_path: 'out.jpg' }],
  ...Object.fromEntries(
    ['png', 'webp', 'avif', 'gif'].map((to) => [
      `Save as ${to.toUpperCase()}`,
      (image: string): ToolCall => ['edit_image', { image, output_path: `out.${to}` }],
    ]),
  ),
  'Generate from': (image) => ['generate_image', { prompt: 'At night', reference_images: [image] }],
}

/** Every format and tool on a small photo and on one ten times as large. The providers answer at once. */
const suite: Suite = async function* ({ runs }) {
  const [vision, painter] = await Promise.all([startVisionServer(), startGenerationServer()])
  const host = await startHost({
    plugins: ['understand', 'compare', 'edit', 'generate'],
    settings: {
      'image-vision': { endpoints: [vision.endpoint()], cache: { enabled: false } },
      'image-generate': { endpoints: [painter.endpoint()] },
    },
  })
  const time = (call: ToolCall) => medianOf(Math.min(runs, 3), async () => (await timeCall(await host.chat(), call)).ms)
  async function row(measure: string, callOf: (width: number) => ToolCall) {
    const times: number[] = []
    for (const { width } of SIZES) times.push(await time(callOf(width)))
    return { measure, ours: times.map(duration).join('; ') }
  }

  try {
    await initializeImageMagick(await readFile(new URL(import.meta.resolve('@imagemagick/magick-wasm/magick.wasm'))))
    for (const size of SIZES) await writePhoto(host, size)
    for (const format of [...BY_SHARP, ...BY_CONVERT, ...BY_MAGICK])
      yield await row(`Describe: ${format}`, (width) => ['understand_image', { images: [`${width}.${format}`] }])
    vision.respond = () => '[]'
    for (const [measure, callOf] of Object.entries(CALLS))
      yield await row(`${measure}: jpeg`, (width) => callOf(`${width}.jpeg`, `${width}-other.jpeg`))
  } finally {
    await Promise.all([host.close(), vision.close(), painter.close()])
  }
}

/** Writes one photo in every format, named for its width. */
async function writePhoto(host: Host, size: (typeof SIZES)[number]): Promise<void> {
  const photo = await (await drawLandscape({ ...size, seed: 23 })).jpeg({ quality: 95 }).toBuffer()
  const write = (ending: string, data: Uint8Array) => host.writeFile(`${size.width}${ending}`, data)
  for (const format of BY_SHARP)
    await write(`.${format}`, await sharp(photo).toFormat(format, { effort: 1 }).toBuffer())
  for (const format of BY_MAGICK) {
    const data = ImageMagick.read(photo, (image) => image.write(format.toUpperCase() as MagickFormat, Buffer.from))
    await write(`.${format}`, data)
  }
  for (const format of BY_CONVERT)
    await run('convert', [`${size.width}.jpeg`, `${size.width}.${format}`], { cwd: host.workspace })
  const stain = { create: { width: 80, height: 80, channels: 3, background: 'red' } } as const
  await write(
    '-other.jpeg',
    await sharp(photo)
      .composite([{ input: stain }])
      .jpeg()
      .toBuffer(),
  )
}

export default suite
