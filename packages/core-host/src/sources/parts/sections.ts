import { forPerson, messageOf, notesOf, noteText, reworded, type Size, warning } from '@dsh-image/core-image'
import type { Reading } from '@dsh-image/core-vision'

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

const namesOf = (sections: ReadingSection[]) => sections.map(({ name, label }) => name ?? label)

/**
 * Puts each section under its heading, and says each note once. Throws if none was read.
 * A `name` may come from a folder, so it stays in the text, and notes use the `label`.
 */
export function joinSections(sections: ReadingSection[]): JoinedReading {
  const read = sections.filter((section) => 'reading' in section)
  const failed = sections.filter((section) => 'error' in section)
  if (read.length === 0) throw failed[0]?.error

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

  const images: JoinedReading['images'] = []
  // Boxes, and any other findings that point into `images`.
  const findings: Record<string, object[]> = {}
  for (const { reading } of read) {
    for (const [field, list] of Object.entries(reading)) {
      if (!Array.isArray(list) || !list.every((item) => typeof item.image === 'number')) continue
      findings[field] = [
        ...(findings[field] ?? []),
        ...list.map((item) => ({ ...item, image: item.image + images.length })),
      ]
    }
    images.push(...reading.images)
  }
  const textPages = read.flatMap(({ reading }) => reading.textPages ?? [])
  const headingOf = ({ label, name }: ReadingSection) => (name ? `${label}: ${JSON.stringify(name)}` : label)
  return {
    ...findings,
    text: sections.map((section) => `[${headingOf(section)}]\n${textOfSection(section)}`).join('\n\n'),
    parts: sections.map((section) => ({
      name: section.name ?? section.label,
      text: textOfSection(section),
      ...('error' in section
        ? { failed: true }
        : section.reading.structure && { structure: section.reading.structure }),
    })),
    images,
    ...(textPages.length > 0 && { textPages }),
    readBy: [...new Set(read.flatMap(({ reading }) => reading.readBy.split(' and ')))].join(' and '),
    ocr: read.some(({ reading }) => reading.ocr),
    complete: failed.length === 0 && read.every(({ reading }) => reading.complete),
    notes,
  }
}
