import { startVisionServer } from '@dsh-image/testkit'
import sharp from 'sharp'
import { bothSides, type Contest, type Side, type Step, startContest } from '../contest.ts'
import { startSlowProvider } from '../link.ts'
import { type BenchOptions, duration, median, medianOf, megabytes, type Row } from '../measure.ts'
import { SIX_IMAGES, workloadImage } from '../workload.ts'

const PHOTO = 'photo-12mp.jpg'

/** Time, bytes and memory. The baseline's time is set by the link, so it is run once. */
export default async function* ({ folder, runs }: BenchOptions): AsyncIterable<Row> {
  const contest = await startContest(await startSlowProvider())
  try {
    for (const name of [...SIX_IMAGES, 'page-long.png'] as const) {
      await contest.host.writeFile(name, (await workloadImage(name, folder)).data)
    }
    const six = SIX_IMAGES.map((name) => [name])
    const first = await bothSides((side) => answered(contest, side, six))
    const warm = await medianOf(runs, async () => (await answered(contest, 'ours', six)).ms)
    const cold = await medianOf(runs, async () => {
      await contest.host.restart()
      return (await answered(contest, 'ours', six)).ms
    })
    const baseline = duration(first.baseline.ms)
    yield {
      measure: 'Six images, bytes',
      ...(await bothSides(async (side) => megabytes(first[side].bytes))),
      target: '≤ 2.0 MB',
    }
    yield { measure: 'Six images in one step', ours: duration(warm), baseline, target: '≤ 2.0 s' }
    yield { measure: 'The same, as the first step after boot', ours: duration(cold), baseline, target: '≤ 2.0 s' }

    for (const name of [PHOTO, 'desktop-4k.png', 'error-1080p.png', 'page-long.png']) {
      const sides = await bothSides(async (side) => {
        const step = await answered(contest, side, [[name]])
        const ms =
          side === 'ours' ? await medianOf(runs, async () => (await answered(contest, side, [[name]])).ms) : step.ms
        return [megabytes(step.bytes), duration(ms), ...(name === PHOTO ? await judgePhoto(step) : [])].join(', ')
      })
      yield { measure: name, ...sides, target: name === PHOTO ? '≤ 0.34 MB, upright, no GPS' : undefined }
    }
  } finally {
    await contest.close()
  }
  yield await tenPhotos((await workloadImage(PHOTO, folder)).data, runs)
}

async function answered(contest: Contest, side: Side, calls: string[][]): Promise<Step> {
  const step = await contest.ask(side, calls)
  if (step.answered < calls.length) throw new Error(`${side}: only ${step.answered} of ${calls.length} calls answered`)
  return step
}

/** Upright, the photo has blue sky at the top and none at the bottom. */
async function judgePhoto({ requests }: Step): Promise<string[]> {
  const upload = sharp(requests[0]?.images[0]?.data)
  const { exif } = await upload.metadata()
  const corners = await upload.resize(2, 2, { fit: 'fill' }).raw().toBuffer()
  const blueness = (corner: number) => (corners[corner * 3 + 2] as number) - (corners[corner * 3] as number)
  const upright = Math.min(blueness(0), blueness(1)) > Math.max(blueness(2), blueness(3)) + 20
  return [upright ? 'upright' : 'sideways', exif ? 'with its EXIF tags' : 'no GPS']
}

/** In a host that has done nothing else, so that loading the libraries counts too. */
async function tenPhotos(photo: Buffer, runs: number): Promise<Row> {
  const contest = await startContest(await startVisionServer({ anySize: true }))
  const { host } = contest
  const strain = async () => JSON.parse((await host.call('strain', {})).text)
  try {
    // Bytes after a JPEG's end make it another file with the same picture.
    const copy = (index: number) => host.writeFile(`${index}.jpg`, Buffer.concat([photo, Buffer.from([index])]))
    const names = await Promise.all(Array.from({ length: 10 }, (_, index) => copy(index)))
    const sides = await bothSides(async (side) => {
      const added: number[] = []
      const stalls: number[] = []
      for (let run = 0; run < runs; run++) {
        await host.restart()
        const before = await strain()
        await answered(contest, side, [names])
        const { peakBytes, stallMs } = await strain()
        added.push(Math.round((peakBytes - before.bytes) / 1e6))
        stalls.push(stallMs)
      }
      return `${median(added)} MB added (${Math.max(...added)} at most), longest stall ${duration(Math.max(...stalls))}`
    })
    return { measure: 'Ten 12 MP photos in one call', ...sides, target: '≤ 400 MB, ≤ 100 ms' }
  } finally {
    await contest.close()
  }
}
