import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { run, startHost } from '@dsh-image/testkit'
import { duration, medianOf, megabytes, type Suite, timeCall } from '../measure.ts'
import { workloadImage } from '../workload.ts'

const region = { x: 700, y: 400, width: 600, height: 60 }
const JOBS = [
  {
    measure: 'Crop, resize and save a 12 MP photo',
    image: 'photo-12mp.jpg',
    output: 'out.jpg',
    steps: [
      { op: 'crop', region: { x: 200, y: 200, width: 2600, height: 2600 } },
      { op: 'resize', size: '1200x' },
    ],
    magick: '-auto-orient -crop 2600x2600+200+200 +repage -resize 1200x -strip -quality 90'.split(' '),
  },
  {
    measure: 'Redact and arrow on a 4K screenshot',
    image: 'desktop-4k.png',
    output: 'out.png',
    steps: [
      { op: 'redact', region },
      { op: 'arrow', region },
    ],
    magick: ['-draw', 'rectangle 700,400 1299,459 fill red polygon 1220,470 1272,482 1380,586 1246,516'],
  },
] as const

const suite: Suite = async function* ({ folder, runs }) {
  const host = await startHost({ plugins: ['edit'] })
  try {
    const chat = await host.chat()
    // Weaker compression is faster, so each time stands beside the size of its file.
    const withSize = async (ms: number, name: string) =>
      `${duration(ms)}, ${megabytes((await stat(join(host.workspace, name))).size)}`
    for (const { measure, image, output, steps, magick } of JOBS) {
      await host.writeFile(image, (await workloadImage(image, folder)).data)
      const args = { image, steps, output_path: output }
      const ours = await medianOf(runs, async () => (await timeCall(chat, ['edit_image', args])).ms)
      const baseline = await medianOf(runs, async () => {
        const start = performance.now()
        await run('convert', [image, ...magick, `magick-${output}`], { cwd: host.workspace })
        return performance.now() - start
      }).then(
        (ms) => withSize(ms, `magick-${output}`),
        (error) => (error.code === 'ENOENT' ? 'convert is not installed' : Promise.reject(error)),
      )
      yield { measure, ours: await withSize(ours, output), baseline, target: "≤ half of ImageMagick's convert" }
    }
  } finally {
    await host.close()
  }
}

export default suite
