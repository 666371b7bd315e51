import {
  type FilePart,
  InputError,
  type Note,
  type PartList,
  type PartPicture,
  remark,
  type Size,
  type SourceFile,
} from '@dsh-image/core-image'
import type { States } from './states.ts'

/** The frames of a GIF, WebP or PNG. */
export interface AnimatedImage extends Size {
  /** How long each frame shows, in milliseconds. */
  delays: number[]
  /** The frames from `first` to `last` as opaque RGB of `size`. */
  scan(first: number, last: number, size: Size): AsyncIterable<Uint8Array>
  png(index: number): Promise<Uint8Array>
}

// Mid-grey keeps both dark and light artwork visible.
export const SAMPLE_BACKDROP = '#808080'
export const MAX_SECONDS = 30 * 60
// In pixels. A sample is half as wide as its frame, within these bounds. A changed digit of 12-pixel text still shows.
const SAMPLE_SIDE = { least: 480, most: 960 }

const HOW_PICKED = remark(
  'frames-picked',
  'Only distinct states were read. A change smaller than a word, such as one digit, or shorter than half a second can be missed; #t=SECONDS reads any moment.',
)

const rounded = (seconds: number) => Math.round(seconds * 1000) / 1000

export function sampleSizeOf({ width, height }: Size): Size {
  const side = Math.max(width, height)
  const scale = Math.min(1, Math.max(SAMPLE_SIDE.least, Math.min(side / 2, SAMPLE_SIDE.most)) / side)
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) }
}

/** The seconds that a file's fragment picks, or all. */
export function spanOf({ fragment }: SourceFile) {
  const { from, to } = fragment?.kind === 't' ? fragment : { from: 0, to: Infinity }
  return { from, to: to ?? from, isMoment: to === undefined }
}

export function checkTimes(file: SourceFile, duration: number | undefined): void {
  if (duration === undefined) return
  const { from, to } = spanOf(file)
  if (from > duration)
    throw new InputError(`${file.name} has no frame at ${from} s: it is ${rounded(duration)} s long.`)
  if (Math.min(to, duration) - from > MAX_SECONDS) {
    throw new InputError(
      `${file.name} is over the limit of ${MAX_SECONDS / 60} minutes. Pick a part, as with #t=${from},${from + MAX_SECONDS}.`,
    )
  }
}

/** The one frame that `#t=` picks. */
export function momentOf(time: number, picture: FilePart['picture'], notes: Note[]): PartList {
  const fragment = `t=${time}`
  return { parts: [{ label: `${time} s`, fragment, onward: fragment, content: 'picture', picture }], notes }
}

export function framesOf(
  { found, stoppedAt }: States,
  end: number,
  pictureOf: (index: number) => Promise<PartPicture>,
  notes: Note[],
): PartList {
  const onward = (time: number) => `t=${rounded(time)},${end === Infinity ? '' : rounded(end)}`
  return {
    parts: found.map(({ time, since }, index) => ({
      label: `${rounded(time)} s`,
      fragment: `t=${rounded(time)}`,
      onward: onward(since),
      content: 'picture',
      picture: () => pictureOf(index),
    })),
    notes: [HOW_PICKED, ...notes],
    ...(stoppedAt !== undefined && { rest: onward(stoppedAt) }),
  }
}
