import { access, chmod, constants, copyFile, link, mkdir, rename, stat, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { FsTarget, FsVersion, FsWriteIntent } from '@deepseek-ai/dsh-fs'
import { codeOf } from '@dsh-image/core-image'
import type { Caller } from '../caller.ts'
import type { Agent, Context } from '../host-types.ts'
import { withPartialFile } from '../store/private-files.ts'

interface WorkingDirectory {
  ensure(agent: Agent, signal: AbortSignal): Promise<string>
}

/** Where the caller's relative paths start. Newer hosts let it move during a conversation. */
export async function workingDirectoryOf(ctx: Context, { agent, signal }: Caller): Promise<string | undefined> {
  const service: WorkingDirectory | undefined = ctx.get('workingDirectory')
  return agent && service ? service.ensure(agent, signal) : agent?.session.header.cwd
}

export type Policy = ReturnType<Context['sandboxPolicy']['resolve']>

/** Newer hosts write binary files themselves. */
type FileSystem = Context['fs'] & {
  writeBytes?(file: FsTarget, data: Uint8Array, intent: FsWriteIntent, signal?: never, policy?: Policy): Promise<void>
}

/** Writes a new file, whole or not at all. */
export async function createFile(fs: FileSystem, target: FsTarget, bytes: Uint8Array, policy?: Policy): Promise<void> {
  if (fs.writeBytes) return fs.writeBytes(target, bytes, { kind: 'createIfAbsent' }, undefined, policy)
  const path = fs.processPath(target)
  await mkdir(dirname(path), { recursive: true })
  await withPartialFile(path, async (partial) => {
    await writeFile(partial, bytes, { flag: 'wx' })
    // Unlike a rename, a link never replaces a file. Some file systems have no links.
    await link(partial, path).catch((error) =>
      codeOf(error) === 'EEXIST' ? Promise.reject(error) : copyFile(partial, path, constants.COPYFILE_EXCL),
    )
  })
}

/** Replaces a file in one step, unless it has changed since it had `version`. */
export async function replaceFile(
  fs: FileSystem,
  target: FsTarget,
  bytes: Uint8Array,
  version: FsVersion,
  policy?: Policy,
): Promise<void> {
  if (fs.writeBytes) return fs.writeBytes(target, bytes, { kind: 'replaceIfVersion', version }, undefined, policy)
  const path = fs.processPath(target)
  // A rename would replace a read-only file too.
  await access(path, constants.W_OK)
  const { mode } = await stat(path)
  await withPartialFile(path, async (partial) => {
    await writeFile(partial, bytes, { flag: 'wx', mode, flush: true })
    await chmod(partial, mode)
    if ((await fs.stat(target))?.version !== version)
      throw new Error('the file was changed by something else meanwhile')
    await rename(partial, path)
  })
}
