import { readRecord, sizeOfFirst, storedPaths, workspaceCopiesOf } from '@dsh-image/core-host'
import type { Catalogue } from './catalogue.ts'
import { firstOriginOf, itemOf } from './list.ts'
import type { Facts, Relative } from './wire.ts'

const MAX_MADE_INTO = 24

export async function factsOf(catalogue: Catalogue, id: string): Promise<Facts> {
  const record = (await readRecord(id)) ?? {}
  const files = (await workspaceCopiesOf(id, record)).map(({ path }) => path)
  const { origin, time } = firstOriginOf(catalogue.get(id) ?? []) ?? {}

  function relative(source: { id: string; name: string }): Relative {
    const entries = catalogue.get(source.id)
    return { name: source.name, item: entries && itemOf(catalogue, entries) }
  }
  const products = [...catalogue].filter(
    ([other, entries]) => other !== id && entries.some((entry) => entry.origin?.from?.some((each) => each.id === id)),
  )
  return {
    origin,
    time,
    bytes: (await sizeOfFirst([...storedPaths(id), ...files])) ?? record.attachment?.bytes,
    files,
    showsScreen: record.screen !== undefined,
    madeFrom: (origin?.from ?? []).filter((source) => source.id !== id).map(relative),
    madeInto: products.slice(-MAX_MADE_INTO).map(([other]) => relative({ id: other, name: `image:${other}` })),
  }
}
