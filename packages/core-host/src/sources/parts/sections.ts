import {
  forPerson,
  InputError,
  inputErrorOf,
  messageOf,
  notesOf,
  noteText,
  reworded,
  type Size,
  warning,
} from '@dsh-image/core-image'
import { asImageData, type Reading } from '@dsh-image/core-vision'

/** A reading that may be joined from those of several pages, frames or files. */
export interface JoinedReading extends Omit<Reading, 'cached' | 'images'> {
  images: (Size & { name: string; handle?: string })[]
  /** Pages whose stored text was read, and whose pictures were not drawn. */
  textPages?: { name: string; handle: string }[]
  /** The sections of `text`, for programs. */
  parts?: ({ name: string; text: string; failed?: boolean } & Pick<Reading, 'structure'>)[]
}

/** What was learned of one page, frame or file, or of several that were read together. */
export type ReadingSection = { label: string; name?: string } & ({ reading: JoinedReading } | { error: unknown })

/** A failure costs only its own section, unless the call was stopped. */
export async function sectionOf(
  label: string,
  signal: AbortSignal,
  read: () => Promise<JoinedReading>,
): Promise<ReadingSection> {
  try {
    return { label, reading: await read() }
  } catch (error) {
    signal.throwIfAborted()
    return { label, error }
  }
}

export function textOfSection(section: ReadingSection): string {
  return 'error' in section ? `[not read] ${messageOf(section.error)}` : section.reading.text
}

function underHeadings(sections: ReadingSection[]): string {
  const headingOf = ({ label, name }: ReadingSection) => (name ? `${label}: ${JSON.stringify(name)}` : label)
  return sections.map((section) => `[${headingOf(section)}]\n${textOfSection(section)}`).join('\n\n')
}

/** Each bad file of a folder has a cause of its own, which holds its name. Any other failure is the same for all. */
function failureOfAll(failed: (ReadingSection & { error: unknown })[]): unknown {
  const common = failed.find(({ name, error }) => !name || !(error instanceof InputError))
  if (common) return common.error
  const text = `No file could be read.\n${asImageData(underHeadings(failed), 'the files')}`
  const [first = text, ...others] = forPerson(failed.flatMap(({ error }) => notesOf(error)))
  return inputErrorOf(reworded(first, text), ...others)
}

const namesOf = (sections: ReadingSection[]) => sections.map(({ name, label }) => name ?? label)

/** Boxes, colours and any other lists whose items point into `images`, renumbered for the joined list of images. */
function joinFindings(readings: JoinedReading[]): Record<string, object[]> {
  const findings: Record<string, object[]> = {}
  let earlierImages = 0
  for (const reading of readings) {
    for (const [field, list] of Object.entries(reading)) {
      if (!Array.isArray(list) || !list.every((item) => typeof item.image === 'number')) continue
      const renumbered = list.map((item) => ({ ...item, image: item.image + earlierImages }))
      findings[field] = [...(findings[field] ?? []), ...renumbered]
    }
    earlierImages += reading.images.length
  }
  return findings
}

/**
 * Puts each section under its heading, and says each note once. Throws if none was read.
 * A `name` may come from a folder, so it stays in the text, and notes use the `label`.
 */
export function joinSections(sections: ReadingSection[]): JoinedReading {
  const read = sections.filter((section) => 'reading' in section)
  const failed = sections.filter((section) => 'error' in section)
  if (read.length === 0) throw failureOfAll(failed)

  const labelsOf = (some: ReadingSection[]) => some.map(({ label }) => label).join(', ')
  const noted = read.flatMap((section) => section.reading.notes.map((note) => ({ ...section, note })))
  const notes = [...Map.groupBy(noted, ({ note }) => JSON.stringify(note)).values()].map((own) => {
    const { note } = own[0] as (typeof noted)[number]
    const text = noteText(note)
    return own.length === sections.length ? note : reworded(note, text && `For ${labelsOf(own)}: ${text}`, namesOf(own))
  })
  if (failed.length > 0) {
    const text = `Not read: ${labelsOf(failed)}. The cause is under each heading.`
    notes.push(
      warning('parts-unread', text, { about: namesOf(failed) }),
      ...forPerson(failed.flatMap(({ error }) => notesOf(error))),
    )
  }

  const textPages = read.flatMap(({ reading }) => reading.textPages ?? [])
  return {
    ...joinFindings(read.map(({ reading }) => reading)),
    text: underHeadings(sections),
    parts: sections.map((section) => ({
      name: section.name ?? section.label,
      text: textOfSection(section),
      ...('error' in section
        ? { failed: true }
        : section.reading.structure && { structure: section.reading.structure }),
    })),
    images: read.flatMap(({ reading }) => reading.images),
    ...(textPages.length > 0 && { textPages }),
    readBy: [...new Set(read.flatMap(({ reading }) => reading.readBy.split(' and ')))].join(' and '),
    ocr: read.some(({ reading }) => reading.ocr),
    complete: failed.length === 0 && read.every(({ reading }) => reading.complete),
    notes,
  }
}
