import { randomUUID } from 'node:crypto'
import { hashJson } from '@dsh-image/core-image'
import { textAt } from '@dsh-image/core-protocols'

export interface Entry {
  id: string
  /** As it stands in the settings: any value, with fields that we may not know. */
  raw: unknown
}

const server = (raw: unknown) => `${textAt(raw, 'hostProvider')} ${textAt(raw, 'baseUrl')}`

// From the surest sign that two entries are the same endpoint to the weakest. None crosses servers.
const LIKENESSES = [
  (raw: unknown) => hashJson([raw]),
  (raw: unknown) => `${server(raw)} ${textAt(raw, 'model')}`,
  server,
]

/** Gives each endpoint of a list the id it had before, so that an edit finds it even after the file was rearranged. */
export function identify(list: unknown[], before: Entry[]): Entry[] {
  const ids: (string | undefined)[] = []
  for (const likeness of LIKENESSES) {
    for (const [index, raw] of list.entries()) {
      const isLike = (other: unknown) => likeness(other) === likeness(raw)
      const earlier = before.filter((entry) => !ids.includes(entry.id) && isLike(entry.raw))
      const rivals = list.filter((other, place) => !ids[place] && isLike(other))
      const certain = likeness === LIKENESSES[0] || (earlier.length === 1 && rivals.length === 1)
      if (certain) ids[index] ??= earlier[0]?.id
    }
  }
  return list.map((raw, index) => ({ id: ids[index] ?? randomUUID(), raw }))
}
