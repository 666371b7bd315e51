import {
  formatSize,
  forPerson,
  type Image,
  InputError,
  MAX_PARTS_PER_CALL,
  MAX_PICTURES_PER_CALL,
  messageOf,
  type Note,
  notesOf,
  noteTexts,
  remark,
  warning,
} from '@dsh-image/core-image'
import { asImageData, type ReadRequest } from '@dsh-image/core-vision'
import { labelOfAll, listEntries, nameWithoutFragment, type PartEntry } from './entries.ts'
import { type JoinedReading, joinSections, type ReadingSection, sectionOf, textOfSection } from './sections.ts'

/** How the pages and frames of a call are read. */
export interface PartsRequest extends Pick<ReadRequest, 'prompt' | 'region'> {
  /** Any mode other than `describe`, `text` and `record` looks at the picture of each part. */
  mode: string
  /** Whether a vision model is set up. */
  hasModel: boolean
  /** For the text of the result. */
  maxBytes?: number
  signal: AbortSignal
  /** Reads pictures in the call's mode and region. */
  read(images: Image[], prompt: string | undefined): Promise<JoinedReading>
  /** Gives a whole file a handle, by which a card can draw the pages that were read as text. */
  keep?(file: { name: string; bytes: Buffer }): Promise<string | undefined>
}

/** The host cuts the middle out of a result over 50,000 bytes. The rest is room for notes. */
export const MAX_RESULT_BYTES = 46_000
// The text that goes with a question, as a multiple of the result's limit: about 30,000 tokens of English.
const QUESTION_TEXT_FACTOR = 2.5
// A guess at the transcript of a picture, so that few are paid for and then left out.
const BYTES_PER_PICTURE = 1500

const TEXT_MODES = ['describe', 'text', 'record']
const TEXT_LAYER = "the file's own text"
const DEFAULT_QUESTION = 'Describe what is shown, in order, and anything that looks wrong. Quote the text that matters.'

const bytesOf = (label: string, text = '') => Buffer.byteLength(`[${label}]\n${text}\n\n`)

/** Whether `files` have pages or frames to go through. If not, they are read as plain images. */
export function hasParts(files: Image[], mode: string): boolean {
  return files.some(({ sequence }) => sequence && (sequence.count > 1 || TEXT_MODES.includes(mode)))
}

/** Reads every picked page or distinct frame of `files`. Text that a file stores is used first, and costs no upload. */
export async function readParts(files: Image[], request: PartsRequest): Promise<JoinedReading> {
  const { mode, hasModel, maxBytes = MAX_RESULT_BYTES, signal } = request
  const room = mode === 'text' ? maxBytes : maxBytes * QUESTION_TEXT_FACTOR
  const { entries: listed, notes, isCut, leftOut } = await listEntries(files, room, signal)
  const usesText = TEXT_MODES.includes(mode) && !request.region
  const entries = usesText
    ? listed
    : listed.map((entry) => ({ ...entry, text: undefined, content: 'picture' as const }))

  async function finish(sections: ReadingSection[], count: number, more: Note[] = []): Promise<JoinedReading> {
    const joined = joinSections(sections)
    const rest = leftOut(count)
    const unseen = entries.slice(0, count).filter(({ name }) => !joined.images.some((image) => image.name === name))
    const textPages = request.keep ? await withHandles(unseen, request.keep) : []
    return {
      ...joined,
      ...(textPages.length > 0 && { textPages }),
      complete: joined.complete && rest.length === 0 && !isCut,
      notes: [...joined.notes, ...more, ...notes, ...rest],
    }
  }

  const causes: Note[] = []
  const asked = firstThatFit(entries, room, ({ content }) => content !== 'text', 0)
  const needsModel = Boolean(request.prompt?.trim()) || asked.some(({ content }) => content !== 'text')
  if (mode === 'describe' && hasModel && needsModel) {
    const sections = await askAbout(asked, request)
    const failure = sections.find((section) => 'error' in section || section.reading.ocr)
    if (!failure || !asked.some(({ text }) => text)) return finish(sections, asked.length)
    const reported = 'error' in failure ? notesOf(failure.error) : failure.reading.notes
    const text = `No vision model answered, so stored text is given instead. That attempt reported: ${noteTexts(reported).join(' ')}`
    causes.push(warning('stored-text-instead', text), ...forPerson(reported))
  }

  const isLookedAt = ({ content }: PartEntry) =>
    content === 'picture' || (content === 'figures' && mode === 'record' && hasModel)
  const taken = firstThatFit(entries, maxBytes, isLookedAt, BYTES_PER_PICTURE)
  const all = await Promise.all(taken.map((entry) => readOne(entry, isLookedAt(entry), request)))
  let total = 0
  const sections = all.filter((section, index) => {
    total += bytesOf(section.label, textOfSection(section))
    return index === 0 || total <= maxBytes
  })

  const fromText = taken.slice(0, sections.length).filter((entry) => !isLookedAt(entry))
  const result = await finish(sections, sections.length, [...causes, ...storedTextNotes(fromText, request)])
  return { ...result, complete: result.complete && !fromText.some(({ content }) => content === 'figures') }
}

/** Says what the caller misses because `entries` were given as their stored text. */
function storedTextNotes(entries: PartEntry[], { mode, prompt, hasModel }: PartsRequest): Note[] {
  const notes: Note[] = []
  const [first] = entries
  if (first && (mode === 'describe' || prompt)) {
    const text = `Stored text is given as it is, and no model was asked about it. To have a page looked at, pass a region; the first page is ${formatSize(first.file)}.`
    notes.push(remark('stored-text', text))
  }
  const withFigures = entries.filter(({ content }) => content === 'figures')
  if (withFigures.length > 0) {
    const remedy = hasModel
      ? 'Ask about them in mode "describe".'
      : 'That needs a vision model in image-vision.endpoints.'
    const label = labelOfAll(withFigures)
    notes.push(warning('figures-unseen', `The figures on ${label} were not seen. ${remedy}`, { about: [label] }))
  }
  return notes
}

/** The pages with stored text among `entries`, each with a handle that is its file's and its own fragment. */
async function withHandles(entries: PartEntry[], keep: NonNullable<PartsRequest['keep']>) {
  const pages = entries.filter(({ content }) => content !== 'picture')
  const lists = [...Map.groupBy(pages, ({ file }) => file)].map(async ([file, own]) => {
    const name = nameWithoutFragment(file)
    const handle = file.sequence && (await keep({ name, bytes: file.sequence.file.bytes }))
    return handle ? own.map((page) => ({ name: page.name, handle: handle + page.name.slice(name.length) })) : []
  })
  return (await Promise.all(lists)).flat()
}

/** As many entries as one call takes, and at least one. */
function firstThatFit(
  entries: PartEntry[],
  maxBytes: number,
  isPicture: (entry: PartEntry) => boolean,
  pictureBytes: number,
): PartEntry[] {
  let [bytes, pictures] = [0, 0]
  return entries.filter((entry, index) => {
    bytes += isPicture(entry) && !entry.text ? pictureBytes : bytesOf(entry.label, entry.text)
    pictures += Number(isPicture(entry))
    return index === 0 || (bytes <= maxBytes && pictures <= MAX_PICTURES_PER_CALL && index < MAX_PARTS_PER_CALL)
  })
}

async function readOne(entry: PartEntry, isLookedAt: boolean, request: PartsRequest): Promise<ReadingSection> {
  const { label, text } = entry
  const stored = { text: text || '[no text]', images: [], readBy: TEXT_LAYER, ocr: false, complete: true, notes: [] }
  if (!isLookedAt) return { label, reading: stored }
  const section = await sectionOf(label, request.signal, () => look([entry], request.prompt, request))
  if (!text) return section
  if ('error' in section) {
    const note = `Only the stored text is given. It may be a scanner's guess, or only a part of the page. ${messageOf(section.error)}`
    const notes = [warning('stored-text-instead', note), ...forPerson(notesOf(section.error))]
    return { label, reading: { ...stored, complete: false, notes } }
  }
  if (entry.content === 'picture') return section
  return { label, reading: { ...section.reading, text: `${text}\n[as a picture]\n${section.reading.text}` } }
}

/** One question about all the entries, with the text of each and the pictures that add to it. */
async function askAbout(entries: PartEntry[], request: PartsRequest): Promise<ReadingSection[]> {
  const shown = entries.filter(({ content }) => content !== 'text')
  const stored = entries.flatMap(({ label, text, content }) => (content === 'picture' ? [] : `[${label}]\n${text}`))
  const legend = `${shown.map(({ label }, index) => `Image ${index + 1} is ${label}`).join('; ')}.`
  const prompt = [
    ...(stored.length > 0 ? [asImageData(stored.join('\n\n'), 'the pages of the document')] : []),
    `${shown.length > 0 ? `${legend} ` : ''}Say which page or time each part of your answer comes from.`,
    request.prompt?.trim() || DEFAULT_QUESTION,
  ].join('\n\n')
  const section = await sectionOf(labelOfAll(entries), request.signal, async () => {
    const reading = await look(shown, prompt, request)
    return shown.length > 0 && /\bImage \d/.test([reading.text, ...noteTexts(reading.notes)].join())
      ? { ...reading, notes: [...reading.notes, remark('legend', legend, { labels: shown.map(({ label }) => label) })] }
      : reading
  })
  // Together they may pass the limit on tiles, or one may be damaged. Both are found before anything is sent.
  if (!('error' in section && section.error instanceof InputError) || shown.length <= 1) return [section]
  const middle = entries.indexOf(shown[Math.floor(shown.length / 2)] as PartEntry)
  return (
    await Promise.all([entries.slice(0, middle), entries.slice(middle)].map((half) => askAbout(half, request)))
  ).flat()
}

async function look(entries: PartEntry[], prompt: string | undefined, { read }: PartsRequest): Promise<JoinedReading> {
  return read(await Promise.all(entries.map(({ open }) => open())), prompt)
}
