import { areaOf, enclosing, formatRegion, intersect, type Note, type Region, warning } from '@dsh-image/core-image'
import { problemNote } from '@dsh-image/core-protocols'
import type { Cache } from '../cache.ts'
import { subjectName } from '../fit/fit.ts'
import { MODES } from '../modes/index.ts'
import { aboutImage, type Joined, type Located, NOT_READ } from '../modes/mode.ts'
import { joinTranscripts } from '../modes/text.ts'
import type { Job } from '../session/plan.ts'
import type { Answer } from '../session/session.ts'
import type { Scan } from './codes.ts'
import { findWords } from './find-words.ts'
import { type LocalWork, runLocally } from './local-work.ts'
import { DOUBTFUL_MARK, type FoundCode, type PageText, type TextReader, UNREADABLE_MARK } from './text-reader.ts'

// 120 MB as RGB. A 32,000 px page is still read at full size.
const MAX_PIXELS = 42_000_000
// More unreadable lines than this are given as one region.
const MAX_REGIONS = 5
const NO_TEXT = '[no text found]'
const NAMES_A_CODE = /\bqr\b|\bbar ?code|二维码|条形?码/i

const TEXT_ONLY = warning(
  'ocr-only',
  'This is OCR: text only, and characters may be misread. No model saw the image, so nothing is known of its pictures or colours, and no question was answered.',
)
const WORDS_ONLY = warning(
  'ocr-words-only',
  'This is OCR, which finds only written words: each box is around the words, not the control that holds them. Finding anything else needs a vision model in image-vision.endpoints.',
)
const NOT_LOCATED = warning(
  'ocr-not-located',
  'Nothing was located: no text matches, and OCR cannot locate anything else, so this says nothing of whether it is there. Quote words from the text above, or add a vision model to image-vision.endpoints.',
)

/** Answers a job as far as its images' text allows. */
export async function readByOcr(
  job: Job,
  { ocr, cache, scan }: { ocr: TextReader; cache: Cache<unknown>; scan: Promise<Scan> },
  signal: AbortSignal,
): Promise<Answer & { cached: boolean }> {
  let { identity, problems = [] } = ocr.current?.() ?? {}
  // Without its scan, a reading may hold the squares of a code as text, so it is not stored.
  let lacksScan = false
  const workFor = (image: number): LocalWork<PageText> => ({
    identity,
    pool: 'ocr',
    maxPixels: MAX_PIXELS,
    isFinal: ({ unread }) => !unread && !lacksScan,
    async run(pixels, claim, place) {
      async function isInCode(box: Region): Promise<boolean> {
        const codes = (await scan).codes[image]
        lacksScan ||= !codes
        return liesOn(place(box), codes ?? [])
      }
      const { text, lines = [], unread, problems: own } = await ocr(pixels, claim, isInCode)
      problems = own
      const placed = lines.map((line) => ({ ...line, box: place(line.box), characters: line.characters.map(place) }))
      return { text, lines: placed, ...(unread && { unread: place(unread) }) }
    },
  })
  const results = []
  for (const [image, subject] of job.subjects.entries())
    results.push(await runLocally(workFor(image), subject, cache, signal))
  const pages = results.map(({ result }) => result)

  const transcript = joinTranscripts(pages.map(({ text, unread }) => text || (unread ? NOT_READ : NO_TEXT)))
  const flaws = pages.flatMap((page, index) => flawsOf(page, index, pages.length))
  const located = job.mode === MODES.locate ? locate(job.prompt ?? '', pages, await scan) : undefined
  const answer = job.mode === MODES.structure ? structureOf(transcript, pages) : { text: transcript, ...located }
  const caveat = located ? (located.text ? WORDS_ONLY : NOT_LOCATED) : TEXT_ONLY
  return {
    ...answer,
    cached: results.every(({ cached }) => cached),
    complete: job.mode === MODES.text && !job.prompt && flaws.length === 0,
    notes: [caveat, ...flaws, ...problems.map(problemNote)],
  }
}

function liesOn(box: Region, codes: FoundCode[]): boolean {
  const shared = codes.flatMap((code) => intersect(code.box, box) ?? [])
  return shared.some((part) => areaOf(part) > areaOf(box) / 2)
}

function flawsOf({ lines = [], unread }: PageText, index: number, count: number): Note[] {
  const flaw = (code: string, text: string) =>
    warning(code, `${subjectName(index, count)} ${text}`, { about: aboutImage(index, count) })
  const unreadable = lines.filter(({ verdict }) => verdict === 'unreadable').map(({ box }) => box)
  const regions = (unreadable.length > MAX_REGIONS ? [enclosing(unreadable)] : unreadable).map(formatRegion)
  return [
    lines.some(({ verdict }) => verdict === 'doubtful') &&
      flaw('ocr-doubtful', `has text that may be misread or lack characters. It is followed by ${DOUBTFUL_MARK}.`),
    regions.length > 0 &&
      flaw(
        'ocr-unreadable',
        `has text that could not be read, marked ${UNREADABLE_MARK}, at ${regions.join(' ')}. It may be blurred, or in a script other than those of image-ocr.languages. A vision model may read it.`,
      ),
    unread &&
      flaw(
        'ocr-unfinished',
        `was not read to its end in time. Pass ${formatRegion(unread)} as region to read the rest.`,
      ),
  ].filter((note) => typeof note === 'object')
}

function locate(request: string, pages: PageText[], { codes }: Scan): Partial<Joined> {
  const found = pages.flatMap(({ lines = [] }, image): (Located & { within?: string })[] => [
    ...(NAMES_A_CODE.test(request) ? (codes[image] ?? []) : []).map(({ format, box }) => ({
      image,
      label: format,
      box,
    })),
    ...findWords(request, lines).map(({ words, line, box }) => ({ image, label: words, box, within: line.text })),
  ])
  const entries = found.map(({ image, label, box, within = label }, index) => {
    const where =
      (within === label ? '' : ` in ${JSON.stringify(within)}`) + (pages.length > 1 ? ` in image ${image + 1}` : '')
    return `${index + 1}. ${JSON.stringify(label)}${where}: ${formatRegion(box)}`
  })
  if (found.length === 0) return {}
  return { text: entries.join('\n'), boxes: found.map(({ image, label, box }) => ({ image, label, box })) }
}

function structureOf(text: string, pages: PageText[]): Joined {
  const layout = pages.flatMap(({ lines = [] }, image) =>
    lines.map((line) => ({
      type: line.verdict === 'sure' ? 'line' : `${line.verdict} line`,
      position: (pages.length > 1 ? `image ${image + 1} ` : '') + formatRegion(line.box),
      text: line.text,
    })),
  )
  const structure = { summary: '', text, layout, entities: [] }
  return { text: JSON.stringify(structure), structure }
}
