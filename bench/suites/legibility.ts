import { countLegible, startVisionServer, type VisionRequest } from '@dsh-image/testkit'
import sharp from 'sharp'
import { bothSides, startContest } from '../contest.ts'
import type { BenchOptions, Row } from '../measure.ts'
import { workloadImage } from '../workload.ts'

const TARGETS = [
  ['desktop-4k.png', '≥ 58 of 60'],
  ['chat-long.png', '≥ 79 of 80'],
  ['page-long.png', '≥ 198 of 200'],
  ['error-1080p.png', undefined],
] as const

/** How many of the codes on an image can still be read from what the provider receives. Needs Tesseract. */
export default async function* ({ folder }: BenchOptions): AsyncIterable<Row> {
  const contest = await startContest(await startVisionServer({ anySize: true }))
  try {
    for (const [name, target] of TARGETS) {
      const { data, codes } = await workloadImage(name, folder)
      await contest.host.writeFile(name, data)
      const { width } = await sharp(data).metadata()
      const sides = await bothSides(async (side) => {
        const { requests, answered } = await contest.ask(side, [[name]])
        if (answered === 0) throw new Error(`${side}: ${name} was not answered`)
        const uploads = requests.flatMap((request) => uploadsOf(request, width))
        return `${await countLegible(uploads, codes)} of ${codes.length}`
      })
      yield { measure: `Codes legible: ${name}`, ...sides, target }
    }
  } finally {
    await contest.close()
  }
}

/** A tile's caption gives its width in the source. An image with no caption is the whole. */
function uploadsOf({ images, text }: VisionRequest, wholeWidth: number) {
  const widths = [...text.matchAll(/"width":(\d+)/g)].map(([, width]) => Number(width))
  return images.map(({ data }, index) => ({ data, sourceWidth: widths[index] ?? wholeWidth }))
}
