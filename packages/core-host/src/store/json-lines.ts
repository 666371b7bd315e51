// Append-only logs in JSON Lines. The system appends each write whole, so hosts share a log with no lock.
import { appendFile, mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { isObject, parseJson } from '@dsh-image/core-protocols'
import { evictOccasionally, type FolderBounds, readPrivateText } from './private-files.ts'

/** The line break comes first, so that a line which a crash cut short spoils no other. Up to 512 kB are one write. */
export async function appendLines(path: string, entries: object[]): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 })
  await appendFile(path, entries.map((entry) => `\n${JSON.stringify(entry)}`).join(''), { mode: 0o600 })
}

/** Skips damaged lines. A log that does not exist is empty. */
export async function readLines<T>(path: string): Promise<T[]> {
  const lines = (await readPrivateText(path)).split('\n')
  return lines.map((line) => line.startsWith('{') && parseJson(line)).filter(isObject) as T[]
}

/** Such as `2027-01-31`, in this computer's time zone. */
export function dayOf(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

export const dayLogPath = (folder: string, day: string) => join(folder, `${day}.jsonl`)

/** Appends to today's log in `folder`. The oldest days go when it is past its bounds. */
export async function appendToDayLog(folder: string, entries: object[], bounds: FolderBounds): Promise<void> {
  await appendLines(dayLogPath(folder, dayOf(new Date())), entries)
  evictOccasionally(folder, bounds)
}
