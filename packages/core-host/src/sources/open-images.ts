import type { FsTarget } from '@deepseek-ai/dsh-fs'
import {
  codeOf,
  createQueue,
  type Image,
  InputError,
  MAX_IMAGE_BYTES,
  messageOf,
  type OpenOptions,
  oneLine,
  openImage,
  withOwnSignal,
  withSlot,
} from '@dsh-image/core-image'
import type { Caller } from '../caller.ts'
import { workingDirectoryOf } from '../compat/files.ts'
import type { Context } from '../host-types.ts'
import { hubOf, registered } from '../hub.ts'
import { findHandle } from '../store/handles.ts'
import { type Files, type FoundImage, findImage } from './find.ts'

const ABSENT = /^FS_NOT_(FOUND|DIRECTORY)$/

/**
 * Opens image arguments (paths, URLs and handles) for `work`, once the host's memory budget has room for their bytes.
 * One bad argument stops the others.
 */
export function withImages<T>(
  ctx: Context,
  given: readonly string[],
  allowHosts: readonly string[],
  caller: Caller,
  work: (images: Image[], signal: AbortSignal) => Promise<T>,
): Promise<T> {
  return withOwnSignal(caller.signal, async (signal) => {
    const options = openOptions(ctx, { ...caller, signal })
    const files = await workspaceFiles(ctx, { ...caller, signal })
    const handle = (text: string) => findHandle(ctx, text, signal)
    const sources = await Promise.all(
      given.map((argument) => findImage(argument, { files, handle, allowHosts, signal })),
    )
    const { budget, owner } = options.account
    const amount = sources.reduce((sum, { size }) => sum + size, 0)
    async function opened({ name, open, fragment }: FoundImage): Promise<Image> {
      const { bytes, path } = await open()
      return openImage(bytes, name, { ...options, path, fragment })
    }
    return withSlot(budget.files, { signal, owner, amount }, async () =>
      work(await Promise.all(sources.map(opened)), signal),
    )
  })
}

/** For `openImage`: whose image it is, and the decoders that plugins offer. */
export function openOptions(ctx: Context, { agent, signal }: Caller) {
  const { budget, decoders } = hubOf(ctx)
  return { decoders: registered(decoders), account: { budget, owner: agent?.session.id }, signal } satisfies OpenOptions
}

export function fileSystemOf(ctx: Context): Context['fs'] {
  const fs = ctx.get('fs')
  if (!fs) throw new Error('This host has no file system service, so paths cannot be used.')
  return fs
}

/** The host's file system as the caller sees it. */
export async function workspaceFiles(ctx: Context, caller: Caller): Promise<Files> {
  const { signal } = caller
  // The host holds a file twice while it reads it, so a call's files take turns.
  const reading = createQueue()
  const cwd = await workingDirectoryOf(ctx, caller)
  async function withTarget<T>(path: string, use: (fs: Context['fs'], target: FsTarget) => T): Promise<Awaited<T>> {
    const fs = fileSystemOf(ctx)
    return await use(fs, await fs.resolve(path, { cwd, signal }))
  }
  // The host's messages quote the path.
  function asInputError(error: unknown): never {
    signal.throwIfAborted()
    throw new InputError(oneLine(messageOf(error)))
  }
  const unlessAbsent = (error: unknown) => (ABSENT.test(codeOf(error) ?? '') ? undefined : asInputError(error))
  const read = (path: string) => withTarget(path, (fs, target) => fs.readBytes(target, signal, MAX_IMAGE_BYTES))
  return {
    stat: (path) => withTarget(path, (fs, target) => fs.stat(target, signal)).catch(unlessAbsent),
    list: (folder) => withTarget(folder, (fs, target) => fs.listDir(target, signal)).catch(asInputError),
    processPath: (path) => withTarget(path, (fs, target) => fs.processPath(target)),
    read: (path) => reading(() => read(path)).catch(asInputError),
  }
}
