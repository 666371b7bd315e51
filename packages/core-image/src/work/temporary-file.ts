import { addAbortListener } from 'node:events'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Writes an owner-only file, and returns its path. It is removed when `lifetime` fires. */
export async function temporaryFile(
  data: Uint8Array | AsyncIterable<Uint8Array>,
  lifetime: AbortSignal,
): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'dsh-image-file-'))
  // Windows keeps a file for as long as a program has it open.
  const remove = () => rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {})
  addAbortListener(lifetime, remove)
  const path = join(folder, 'content')
  await writeFile(path, data, { signal: lifetime })
  return path
}
