import { access, constants, copyFile, link, mkdir, rm, stat, writeFile } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import type { FsTarget, FsWriteIntent } from '@deepseek-ai/dsh-fs'
import {
  candidatePaths,
  codeOf,
  detectFormat,
  type ImageFormat,
  InputError,
  oneLine,
  partialPath,
} from '@dsh-image/core-protocols'
import { type Caller, workingDirectoryOf } from '../caller.ts'
import type { Context } from '../host-types.ts'
import { fileSystemOf } from './open-images.ts'

export interface SavedFile {
  /** As the caller would write it: relative where the path given was. */
  path: string
  absolutePath: string
}

/** A place in the workspace that has passed the sandbox's checks. */
export interface Output {
  /** Writes a new file, whole or not at all. The extension follows the bytes, and a taken name gets `-2`, `-3`, …. */
  save(bytes: Buffer): Promise<SavedFile>
}

const IMAGE_EXTENSION = /\.(png|jpe?g|webp|gif|avif|hei[cf]|tiff?|bmp|ico|svg)$/i

type Policy = ReturnType<Context['sandboxPolicy']['resolve']>

/** Newer hosts write binary files themselves. */
interface BinaryWrites {
  writeBytes?(
    target: FsTarget,
    data: Uint8Array,
    expected: FsWriteIntent,
    signal?: AbortSignal,
    policy?: Policy,
  ): Promise<unknown>
}

export function sandboxPolicyOf(ctx: Context, { agent }: Pick<Caller, 'agent'>): Policy | undefined {
  return ctx.get('sandboxPolicy')?.resolve({ session: agent?.session })
}

/**
 * Checks that an image may be saved at `given`, before any work is done or paid for.
 * Where `given` is a folder, the file is called `defaultName`.
 */
export async function prepareOutput(ctx: Context, given: string, defaultName: string, caller: Caller): Promise<Output> {
  const fs: Context['fs'] & BinaryWrites = fileSystemOf(ctx)
  const cwd = await workingDirectoryOf(ctx, caller)

  // Asked again for the name that is finally written: it may be a link, and the user may have changed the mode.
  async function permitted(path: string): Promise<FsTarget> {
    const policy = sandboxPolicyOf(ctx, caller)
    if (policy?.mode === 'read-only') {
      throw new InputError(
        'The sandbox is read-only, so no image can be saved. The user can switch to workspace-write.',
      )
    }
    const root = await fs.resolve(policy?.workspaceRoot ?? '.', { cwd })
    const target = await fs.resolve(path, { cwd })
    if (policy?.mode === 'danger-full-access' || fs.contains(root, target)) return target
    throw new InputError(
      `${path} is outside the workspace, which the sandbox mode does not allow. Use a path inside it.`,
    )
  }

  const [typed = given] = candidatePaths(given)
  if (oneLine(typed) !== typed)
    throw new InputError('The path to save at holds a line break or another control character.')
  const isFolder = /[\\/]$/.test(typed) || (await fs.stat(await permitted(typed)))?.type === 'directory'
  const wanted = isFolder ? join(typed, defaultName) : typed
  await checkWritable(fs.processPath(await permitted(wanted)), wanted)

  // Shared, so that images saved at once do not contend for a name.
  let copies = 0
  return {
    async save(bytes) {
      const stem = wanted.replace(IMAGE_EXTENSION, '')
      const extension = extensionFor((await detectFormat(bytes)).format, extname(wanted))
      for (;;) {
        const copy = ++copies
        const path = `${stem}${copy > 1 ? `-${copy}` : ''}${extension}`
        if (await fs.lstat(path, { cwd })) continue
        const target = await permitted(path)
        const absolutePath = fs.processPath(target)
        try {
          await (fs.writeBytes?.(target, bytes, { kind: 'createIfAbsent' }, undefined, sandboxPolicyOf(ctx, caller)) ??
            writeNew(absolutePath, bytes))
          return { path, absolutePath }
        } catch (error) {
          // Another call may have taken the name meanwhile.
          if (!(await fs.lstat(path, { cwd }))) throw error
        }
      }
    },
  }
}

function extensionFor(format: ImageFormat | undefined, wanted: string): string {
  if (format === 'jpeg') return /^\.jpe?g$/i.test(wanted) ? wanted : '.jpg'
  return !format || wanted.toLowerCase() === `.${format}` ? wanted : `.${format}`
}

// Leaves room for a number and an extension within the usual 255 bytes.
const MAX_NAME_BYTES = 240

async function checkWritable(file: string, shown: string): Promise<void> {
  const refuse = (why: string) => new InputError(`Cannot save ${shown}: ${why}.`)
  if (Buffer.byteLength(basename(file)) > MAX_NAME_BYTES) throw refuse('the name is too long')
  let folder = dirname(file)
  while (folder !== dirname(folder) && !(await stat(folder).catch(() => undefined))) folder = dirname(folder)
  if (!(await stat(folder)).isDirectory()) throw refuse(`${folder} is a file, not a folder`)
  await access(folder, constants.W_OK).catch(() => Promise.reject(refuse(`${folder} is not writable`)))
}

async function writeNew(path: string, bytes: Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
  const partial = partialPath(dirname(path))
  try {
    await writeFile(partial, bytes, { flag: 'wx' })
    // Unlike a rename, a link never replaces a file. Some file systems have no links.
    await link(partial, path).catch((error) =>
      codeOf(error) === 'EEXIST' ? Promise.reject(error) : copyFile(partial, path, constants.COPYFILE_EXCL),
    )
  } finally {
    await rm(partial, { force: true })
  }
}
