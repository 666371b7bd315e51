import sharp from 'sharp'
import { run } from './checkout.ts'

export interface Uploaded {
  data: Buffer
  /** How wide the part that it shows is in the source. */
  sourceWidth: number
}

export async function tesseract(png: Buffer): Promise<string> {
  const running = run('tesseract', ['-', '-', '--psm', '6'], { env: { ...process.env, OMP_THREAD_LIMIT: '1' } })
  running.child.stdin?.end(png)
  return (await running).stdout
}

/**
 * The codes that Tesseract finds once each upload has been shrunk as a provider would and enlarged back: a proxy for
 * what a vision model can read. It misreads a few clear codes, so if any is missing, it reads again at twice the size.
 */
export async function findLegible(uploads: Uploaded[], codes: string[]): Promise<string[]> {
  let text = ''
  const found = () => codes.filter((code) => text.includes(code.slice(1)))
  for (const enlargement of [1, 2]) {
    if (found().length === codes.length) break
    text += (await Promise.all(uploads.map((upload) => readAsProvider(upload, enlargement)))).join('\n')
  }
  return found()
}

export async function countLegible(uploads: Uploaded[], codes: string[]): Promise<number> {
  return (await findLegible(uploads, codes)).length
}

async function readAsProvider({ data, sourceWidth }: Uploaded, enlargement: number): Promise<string> {
  const { width, height } = await sharp(data).metadata()
  const scale = Math.min(1, 1568 / Math.max(width, height), Math.sqrt(1_150_000 / (width * height)))
  const resized = (image: Buffer, to: number) =>
    sharp(image).resize(Math.round(to)).png({ compressionLevel: 1 }).toBuffer()
  return tesseract(await resized(await resized(data, width * scale), sourceWidth * enlargement))
}
