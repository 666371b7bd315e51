// The images that can be shown, from the history and the store. Other plugins and hosts write both, so each call looks
// at what has changed on disk.
import { readdir, stat } from 'node:fs/promises'
import { type HistoryEntry, historyLogs, privateFolder, readLines } from '@dsh-image/core-host'
import { createQueue } from '@dsh-image/core-image'
import { adoptHandles } from './adopt.ts'

/** By id, each image that is still available, with its entries in the history, oldest first. */
export type Catalogue = Map<string, HistoryEntry[]>

export const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => [])

/** Differs after any change to a file, or to the names in a folder. */
async function changeStampOf(path: string): Promise<string> {
  const info = await stat(path).catch(() => undefined)
  return `${info?.ctimeMs} ${info?.size}`
}

export function createCatalogue(): () => Promise<Catalogue> {
  const inTurn = createQueue()
  let days = new Map<string, { version: string; entries: HistoryEntry[] }>()
  let latest: { version: string; catalogue: Catalogue } | undefined

  async function readHistory(logs: string[], versions: string[]): Promise<HistoryEntry[]> {
    const read = logs.map(async (path, index) => {
      const [known, version = ''] = [days.get(path), versions[index]]
      const entries = known?.version === version ? known.entries : await readLines<HistoryEntry>(path)
      return [path, { version, entries }] as const
    })
    days = new Map(await Promise.all(read))
    return [...days.values()].flatMap(({ entries }) => entries)
  }

  async function refresh(): Promise<Catalogue> {
    const logs = await historyLogs()
    const folders = [privateFolder('handles'), privateFolder('images'), privateFolder('paid')]
    // Taken before reading, so that a change meanwhile is seen by the next call.
    const versions = await Promise.all([...logs, ...folders].map(changeStampOf))
    if (latest?.version === versions.join()) return latest.catalogue

    const [history, [records = [], ...copies]] = await Promise.all([
      readHistory(logs, versions),
      Promise.all(folders.map(namesIn)),
    ])
    const stored = new Set(copies.flat())
    const known = new Set(history.map(({ id }) => id))
    const all = [...history, ...(await adoptHandles(records, known, stored))]
    const elsewhere = new Set(all.filter(({ hasCopy }) => hasCopy).map(({ id }) => id))
    const available = all.filter(({ id }) => stored.has(id) || elsewhere.has(id)).sort((a, b) => a.time - b.time)
    const catalogue = Map.groupBy(available, ({ id }) => id)
    latest = { version: versions.join(), catalogue }
    return catalogue
  }

  return () => inTurn(refresh)
}
