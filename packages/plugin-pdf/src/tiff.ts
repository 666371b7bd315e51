import { loadSharp, MAX_IMAGE_PIXELS, type PartPicture, type Sequence, type SourceFile } from '@dsh-image/core-image'
import { namePages, pickPages } from './pages.ts'

const DEADLINE_SECONDS = 30

export async function openTiff(file: SourceFile): Promise<Sequence> {
  const sharp = await loadSharp()
  const { pages: count = 1 } = await sharp(file.bytes, { limitInputPixels: false }).metadata()
  const pages = pickPages(file, count)

  async function picture(page: number): Promise<PartPicture> {
    const options = { page: page - 1, autoOrient: true, failOn: 'error', limitInputPixels: MAX_IMAGE_PIXELS } as const
    const pixels = sharp(file.bytes, options).timeout({ seconds: DEADLINE_SECONDS })
    return { png: await pixels.png({ compressionLevel: 2 }).toBuffer() }
  }

  return {
    count: pages.length,
    first: () => picture(pages[0] as number),
    list: async () => ({
      parts: namePages(file, pages).map(({ page, ...names }) => ({
        ...names,
        content: 'picture',
        picture: () => picture(page),
      })),
      notes: [],
    }),
  }
}
