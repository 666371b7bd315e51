// Fragments follow RFC 8118 (`#page=`) and W3C Media Fragments (`#t=`).
import { InputError, oneLine } from '../errors.ts'
import { VIDEO_FORMATS } from './format.ts'

/** Ranges of pages from 1, or seconds. An open end is `Infinity`, and a single moment has no `to`. */
export type Fragment = { kind: 'page'; ranges: [number, number][] } | { kind: 't'; from: number; to?: number }

export const MAX_PARTS_PER_CALL = 200
/** The most pages or frames that go to a model as pictures for one answer. */
export const MAX_PICTURES_PER_CALL = 24

const PAGED_FORMATS = ['pdf', 'ai', 'tiff']
const TIMED_FORMATS = [...VIDEO_FORMATS, 'gif', 'webp', 'png']

/** Parses what follows the `#`. */
export function parseFragment(text: string): Fragment {
  const [key = '', value = ''] = text.toLowerCase().replace(/\s/g, '').split('=')
  const fragment = key === 'page' ? parsePages(value) : parseTimes(value)
  if (fragment) return fragment
  const forms = key === 'page' ? '#page=3 or #page=2-5,9, counting from 1' : '#t=12.5 or #t=10,25, in seconds'
  throw new InputError(`#${oneLine(text)} is not a valid fragment. Write ${forms}.`)
}

function parsePages(value: string): Fragment | undefined {
  const ranges = value.split(/[,，]/).map((range): [number, number] => {
    const [, from, to = from] = /^(\d+)(?:[-–](\d*))?$/.exec(range) ?? []
    return [Number(from), to === '' ? Infinity : Number(to)]
  })
  return ranges.every(([from, to]) => from >= 1 && to >= from) ? { kind: 'page', ranges } : undefined
}

function parseTimes(value: string): Fragment | undefined {
  const [start = '', end, extra] = value.split(/[,，]/)
  if (end === undefined) return secondsOf(start) >= 0 ? { kind: 't', from: secondsOf(start) } : undefined
  const [from, to] = [start ? secondsOf(start) : 0, end ? secondsOf(end) : Infinity]
  return extra === undefined && to > from ? { kind: 't', from, to } : undefined
}

/** From `75.5`, `75.5s` or `1:15.5`. */
function secondsOf(time: string): number {
  if (!/^(\d+:){0,2}\d+(\.\d+)?s?$/.test(time)) return Number.NaN
  return time.split(':').reduce((sum, field) => sum * 60 + Number.parseFloat(field), 0)
}

/** Throws unless the fragment can be applied. Ignoring it would give another page than was asked for. */
export function checkFragment(
  { name, format }: { name: string; format: string },
  { kind }: Fragment,
  hasDecoder: boolean,
): void {
  const [formats, files, plugin] =
    kind === 'page' ? [PAGED_FORMATS, 'a PDF or TIFF', 'pdf'] : [TIMED_FORMATS, 'a video or animation', 'video']
  if (!formats.includes(format))
    throw new InputError(`${name} holds ${format.toUpperCase()} data, and #${kind}= is only for ${files}.`)
  if (!hasDecoder) throw new InputError(`${name} needs @dsh-image/plugin-${plugin} for #${kind}=. The user can add it.`)
}

/** Numbers in the form of a fragment, such as `2-5,9`. */
export function formatRanges(numbers: number[]): string {
  const runs: number[][] = []
  for (const number of numbers) {
    const run = runs.at(-1)
    if (run?.at(-1) === number - 1) run.push(number)
    else runs.push([number])
  }
  return runs.map((run) => (run.length > 1 ? `${run[0]}-${run.at(-1)}` : run[0])).join(',')
}
