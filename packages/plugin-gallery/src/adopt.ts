import { readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { addToHistory, type HandleRecord, type HistoryEntry, privateFolder } from '@dsh-image/core-host'
import { yieldToEventLoop } from '@dsh-image/core-image'

// Small files are read ten times faster synchronously. This many take about 15 ms, and their lines are one write.
const RECORDS_AT_ONCE = 1000

/** Adds the handles that an earlier release made to the history, so that each one's record is read only once. */
export async function adoptHandles(names: string[], known: Set<string>, stored: Set<string>): Promise<HistoryEntry[]> {
  const folder = privateFolder('handles')
  const ids = names.flatMap((name) => (name.endsWith('.json') ? name.slice(0, -'.json'.length) : []))
  const missing = ids.filter((id) => !known.has(id))
  const adopted: HistoryEntry[] = []
  for (let start = 0; start < missing.length; start += RECORDS_AT_ONCE) {
    const batch = missing.slice(start, start + RECORDS_AT_ONCE)
    const entries = batch.flatMap((id) => entryOf(id, join(folder, `${id}.json`), stored.has(id)) ?? [])
    await addToHistory(entries)
    adopted.push(...entries)
    await yieldToEventLoop()
  }
  return adopted
}

/** Undefined for a record that cannot be read now. */
function entryOf(id: string, recordPath: string, isStored: boolean): HistoryEntry | undefined {
  try {
    const { attachment, path, screen, deleted }: HandleRecord = JSON.parse(readFileSync(recordPath, 'utf8'))
    // An attachment with the mark is one tile of a capture, as a model was shown it.
    const hasCopy = !deleted && Boolean(path || (attachment && !screen))
    if (!hasCopy && !isStored) return { id, time: 0, hasCopy }
    const file = path ? basename(path) : attachment?.name
    return {
      id,
      time: statSync(recordPath).mtimeMs,
      width: attachment?.width,
      height: attachment?.height,
      file,
      hasCopy,
    }
  } catch {
    return undefined
  }
}
