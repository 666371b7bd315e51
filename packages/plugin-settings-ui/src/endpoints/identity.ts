// The settings give endpoints no ids, and the page needs them. So an endpoint is recognised by what it says.
import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { isDeepStrictEqual } from 'node:util'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import { writePrivateFile } from '@dsh-image/core-host'
import { hashJson, lazy } from '@dsh-image/core-image'
import { isObject, parseJson, textAt } from '@dsh-image/core-protocols'

export interface Entry {
  id: string
  /** As it stands in the settings: any value, with fields that we may not know. */
  raw: unknown
}

/** An endpoint that was seen before, without its secrets. */
interface Known {
  id: string
  /** Hashes, from the surest sign that two entries are the same endpoint to the weakest. None crosses servers. */
  signs: string[]
}

function signsOf(raw: unknown): string[] {
  const server = [textAt(raw, 'hostProvider'), textAt(raw, 'baseUrl')]
  return [[raw], [server, textAt(raw, 'model')], server].map((sign) => hashJson(sign))
}

export const knownAs = ({ id, raw }: Entry): Known => ({ id, signs: signsOf(raw) })

/** Gives each endpoint of a list the id it had before, so that an edit finds it even after the file was rearranged. */
export function identify(list: unknown[], before: Known[]): Entry[] {
  const signs = list.map(signsOf)
  const ids: (string | undefined)[] = []
  for (const rank of signs[0]?.keys() ?? []) {
    for (const [index, own] of signs.entries()) {
      const earlier = before.filter((known) => !ids.includes(known.id) && known.signs[rank] === own[rank])
      const rivals = signs.filter((other, place) => !ids[place] && other[rank] === own[rank])
      if (rank === 0 || (earlier.length === 1 && rivals.length === 1)) ids[index] ??= earlier[0]?.id
    }
  }
  return list.map((raw, index) => ({ id: ids[index] ?? randomUUID(), raw }))
}

/** The ids of each section's endpoints. They are kept on disk, since an open page outlives a restart of the host. */
export function createIds() {
  const path = dshHomePath('dsh-image', 'endpoint-ids.json')
  const bySection = lazy(async () => {
    const saved = parseJson(await readFile(path, 'utf8').catch(() => ''))
    return (isObject(saved) ? saved : {}) as Record<string, Known[] | undefined>
  })

  async function remember(section: string, entries: Entry[]): Promise<void> {
    const all = await bySection()
    const known = entries.map(knownAs)
    // A list is also empty for a moment while the host starts.
    if (known.length === 0 || isDeepStrictEqual(known, all[section])) return
    all[section] = known
    // The page works without the file until the next restart.
    await writePrivateFile(path, JSON.stringify(all)).catch(() => {})
  }

  async function assign(section: string, list: unknown[]): Promise<Entry[]> {
    const entries = identify(list, (await bySection())[section] ?? [])
    await remember(section, entries)
    return entries
  }

  return { assign, remember }
}
