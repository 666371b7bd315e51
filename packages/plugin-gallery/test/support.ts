import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { hashBytes, writeChunk } from '@dsh-image/core-image'

const PNG_END_BYTES = 12
const MINUTES_APART = 20

/**
 * Fills a home as months of use would: `records` handles, of which the newest `images` are still stored. Each is `png`
 * with a comment of its own, and its prompt begins with `Picture N.`. With `formatOne`, there is no history.
 */
export async function fillHome(
  home: string,
  png: Buffer,
  { records = 0, images = 0, formatOne = false },
): Promise<void> {
  const folder = (name: string) => join(home, 'dsh-image', name)
  for (const name of ['handles', 'images', 'history']) mkdirSync(folder(name), { recursive: true })
  const days = new Map<string, string>()
  for (let number = 1; number <= records; number++) {
    const comment = writeChunk('tEXt', Buffer.from(`Comment\0${number}`))
    const bytes =
      number > records - images &&
      Buffer.concat([png.subarray(0, -PNG_END_BYTES), comment, png.subarray(-PNG_END_BYTES)])
    const id = (await hashBytes(bytes || comment)).slice(0, 16)
    if (bytes) writeFileSync(join(folder('images'), id), bytes)
    writeFileSync(join(folder('handles'), `${id}.json`), '{"format":1}')
    if (formatOne) continue
    writeFileSync(join(folder('handles'), `${id}.jsonl`), '\n{"deleted":false}')
    const time = Date.now() - (records - number) * MINUTES_APART * 60_000
    const prompt = `Picture ${number}. A lighthouse on a rocky coast at dawn, soft light, watercolour, 海边的灯塔`
    const origin = { kind: 'generated', prompt, conversation: `session-${number >> 5}`, workspace: '/projects/shop' }
    const size = { width: png.readUInt32BE(16), height: png.readUInt32BE(20) }
    const day = new Date(time).toISOString().slice(0, 10)
    days.set(day, `${days.get(day) ?? ''}\n${JSON.stringify({ id, time, origin, ...size, hasCopy: false })}`)
  }
  for (const [day, lines] of days) writeFileSync(join(folder('history'), `${day}.jsonl`), lines, { flag: 'a' })
}
