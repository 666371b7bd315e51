import { readRecord, workspaceCopiesOf } from '@dsh-image/core-host'
import type { Copies } from './wire.ts'

export async function copiesOf(ids: string[]): Promise<Copies> {
  const copies: Copies = { files: [], attached: 0, alone: 0 }
  for (const id of ids) {
    const record = (await readRecord(id)) ?? {}
    const files = await workspaceCopiesOf(id, record)
    copies.files.push(...files.map(({ path }) => path))
    if (record.attachment) copies.attached++
    else if (files.length === 0) copies.alone++
  }
  return copies
}
