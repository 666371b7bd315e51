import type { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import {
  areaOf,
  type Claim,
  InputError,
  loadSharp,
  type PartList,
  remark,
  type Sequence,
  type Size,
  type SourceFile,
  temporaryFile,
  warning,
  withOwnSignal,
} from '@dsh-image/core-image'
import type { Sample } from './details.ts'
import { durationIn, type FfmpegCall, firstError, runFfmpeg } from './ffmpeg.ts'
import { checkTimes, framesOf, MAX_SECONDS, momentOf, sampleSizeOf, spanOf } from './frames.ts'
import { findStates } from './states.ts'

// A toast that shows for one second is in three samples or more.
const SAMPLES_PER_SECOND = 4
const ASSUMED_FRAME_RATE = 30

// Screen recorders write no frames while nothing changes. So the frame at a time is the last one before it, and an
// ordinary seek, which gives the next one, would show a later state.
const seekTo = (time: number) => ['-noaccurate_seek', '-ss', `${time}`]
const AT_RATE = `fps=${SAMPLES_PER_SECOND}:start_time=0:round=up`
// ffmpeg makes all the samples of a still stretch at once. Scaling only the first lets them share its memory.
const DROP_REPEATS = "select='eq(n,0)+gt(scene,0)'"
const HOLD_LAST_FRAME = 'tpad=stop=-1:stop_mode=clone'

export async function openVideo(file: SourceFile, claim: Claim, program: string): Promise<Sequence> {
  const base = { program, format: file.format, claim }

  // ffmpeg has to seek, so a recording that is only in memory, such as a data URL, is written to a file for it.
  const onDisk = <T>(work: (path: string) => Promise<T>) =>
    withOwnSignal(claim.signal, async (signal) => work(file.path ?? (await temporaryFile(file.bytes, signal))))

  async function frameAt(path: string, time: number) {
    const filters = `${HOLD_LAST_FRAME},${AT_RATE},trim=end_frame=1,scale=iw*sar:ih:flags=bicubic+accurate_rnd+full_chroma_int`
    const png = ['-frames:v', '1', '-pix_fmt', 'rgb24', '-c:v', 'png', '-compression_level', '1', '-f', 'image2pipe']
    const { value, log } = await runFfmpeg(
      { ...base, path, before: seekTo(time), after: ['-vf', filters, ...png] },
      buffer,
    )
    checkTimes(file, durationIn(log))
    if (value.length > 0) return { png: value, log }
    if (/matches no streams/.test(log)) throw new InputError(`${file.name} has no picture, only sound or other data.`)
    throw new Error(firstError(log) ?? 'it has no frame there')
  }

  const { from, to, isMoment } = spanOf(file)
  const { png, log } = await onDisk((path) => frameAt(path, from))
  const duration = durationIn(log)
  const end = Math.min(to, duration ?? from + MAX_SECONDS)
  const notes = /Stream #.*: Audio:/.test(log) ? [remark('no-sound', 'The sound was not heard.')] : []

  async function list(path: string): Promise<PartList> {
    const size = await (await loadSharp())(png).metadata()
    const small = sampleSizeOf(size)
    const filters = `${AT_RATE},${DROP_REPEATS},scale=${small.width}:${small.height}:flags=area,format=rgb24,${AT_RATE}`
    const scan: FfmpegCall = {
      ...base,
      path,
      before: seekTo(from),
      after: ['-t', `${end - from}`, '-vf', filters, '-pix_fmt', 'rgb24', '-f', 'rawvideo'],
    }
    const { value: states, log: scanLog } = await runFfmpeg(scan, (output) =>
      findStates(samplesIn(output, small, from), size),
    )
    // A span in which the recorder wrote no frame shows what its start does.
    if (states.found.length === 0) states.found.push({ time: from, since: from })
    const pictures = await Promise.all(states.found.map(({ time }) => frameAt(path, time)))
    const damage = firstError(scanLog) ? [damageWarning(states.until)] : []
    const rest = duration === undefined && to > end && states.until >= end ? `t=${end},` : undefined
    const pictureOf = async (index: number) => ({ png: pictures[index]?.png as Buffer })
    return { rest, ...framesOf(states, duration ? end : to, pictureOf, [...notes, ...damage]) }
  }

  const first = async () => ({ png })
  if (isMoment) return { count: 1, first, list: async () => momentOf(from, first, notes) }
  const rate = Number(/Video:.* ([\d.]+) fps/.exec(log)?.[1] ?? ASSUMED_FRAME_RATE)
  // A recording that does not state its length counts as two frames, which is enough to say that there are more.
  return {
    count: Math.max(2, duration ? Math.round((end - from) * rate) : 0),
    first,
    list: () => onDisk(list),
  }
}

function damageWarning(seconds: number) {
  const text = `The file is damaged or cut short, so frames may be wrong or missing. It was decoded up to ${seconds} s.`
  return warning('damaged', text, { seconds })
}

async function* samplesIn(output: Readable, size: Size, from: number): AsyncIterable<Sample> {
  let [data, filled, count] = [Buffer.allocUnsafe(areaOf(size) * 3), 0, 0]
  for await (const chunk of output as AsyncIterable<Buffer>) {
    for (let offset = 0; offset < chunk.length; ) {
      const copied = chunk.copy(data, filled, offset)
      offset += copied
      filled += copied
      if (filled < data.length) continue
      const time = from + count++ / SAMPLES_PER_SECOND
      yield { ...size, data, time, until: time + 1 / SAMPLES_PER_SECOND }
      data = Buffer.allocUnsafe(data.length)
      filled = 0
    }
  }
}
