// What a result says beside its answer. Each note has words for the model, and a code that the page words for the person.
import { InputError, messageOf } from './errors.ts'

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json }

/** A note as data. Conversations store these, so a code keeps its meaning and its parameters. */
export type Notice = { code: string; params?: Json; warns?: boolean }

/** `text` is for the model, and is empty where the model is told in another way. A bare string has no translation. */
export type Note = string | (Notice & { text: string })

/** Something worth knowing about a good result. */
export function remark(code: string, text: string, params?: object): Notice & { text: string } {
  // The host refuses a result that holds `undefined`.
  return { code, text, ...(params && { params: JSON.parse(JSON.stringify(params)) }) }
}

/** A failure, a fallback, a partial result or a possible charge. The closed card shows these. */
export function warning(code: string, text: string, params?: object): Notice & { text: string } {
  return { ...remark(code, text, params), warns: true }
}

export function noteText(note: Note): string {
  return typeof note === 'string' ? note : note.text
}

/** What the model is told, each thing once. */
export function noteTexts(notes: readonly Note[]): string[] {
  return [...new Set(notes.map(noteText))].filter(Boolean)
}

/** What the person is told, each thing once. */
export function noticesOf(notes: readonly Note[]): Notice[] {
  const notices = notes.map(withCode).map(({ text: _text, ...notice }) => notice)
  return [...new Map(notices.map((notice) => [JSON.stringify(notice), notice])).values()]
}

/** The two fields of a tool's value. */
export function splitNotes(notes: readonly Note[]): { notes: string[]; notices: Notice[] } {
  return { notes: noteTexts(notes), notices: noticesOf(notes) }
}

/** The same note with other words for the model. `about` names the pages, files or steps that it concerns. */
export function reworded(note: Note, text: string, about?: string[]): Note {
  const coded = withCode(note)
  return { ...coded, text, ...(about && { params: { ...(coded.params as object), about } }) }
}

/** Notes whose words the model already has from elsewhere. */
export function forPerson(notes: readonly Note[]): Note[] {
  return notes.map((note) => reworded(note, ''))
}

function withCode(note: Note): Notice & { text: string } {
  return typeof note === 'string' ? remark('untranslated', note, { text: note }) : note
}

/** An error whose message is the notes' text, and which keeps their codes. */
export function errorOf(...notes: Note[]): Error {
  return Object.assign(new Error(noteTexts(notes).join('\n')), { notes })
}

export function inputErrorOf(...notes: Note[]): InputError {
  return Object.assign(new InputError(noteTexts(notes).join('\n')), { notes })
}

/** Why something failed, whatever was thrown. */
export function notesOf(error: unknown): Note[] {
  const text = messageOf(error)
  const own = (error as { notes?: Note[] } | undefined)?.notes
  return own ?? [warning(error instanceof InputError ? 'bad-input' : 'error', text, { text })]
}
