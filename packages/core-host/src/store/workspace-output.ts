import { access, constants, stat } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import type { FsTarget } from '@deepseek-ai/dsh-fs'
import { detectFormat, InputError, inputErrorOf, MAX_IMAGE_BYTES, oneLine, warning } from '@dsh-image/core-image'
import type { Caller } from '../caller.ts'
import { createFile, type Policy, replaceFile, workingDirectoryOf } from '../compat/files.ts'
import type { Context } from '../host-types.ts'
import { fileSystemOf } from '../sources/open-images.ts'
import { candidatePaths, IMAGE_EXTENSION } from '../sources/paths.ts'

export interface SavedFile {
  /** As the caller would write it: relative where the path given was. */
  path: string
  absolutePath: string
}

/** A place in the workspace that has passed the sandbox's checks. */
export interface Output {
  /** The file that was asked for, or the default one in the folder that was. */
  path: string
  /** Writes a file, whole or not at all. The extension follows the bytes, and a taken name gets `-2`, `-3`, …. */
  save(bytes: Buffer): Promise<SavedFile>
}

export interface OutputOptions {
  /** With this, a taken name is overwritten. It is given the old content first, and if it fails the file stays. */
  keepReplaced?(bytes: Uint8Array): Promise<void>
}

export function sandboxPolicyOf(ctx: Context, { agent }: Pick<Caller, 'agent'>): Policy | undefined {
  return ctx.get('sandboxPolicy')?.resolve({ session: agent?.session })
}

/**
 * Checks that an image may be saved at `given`, before any work is done or paid for.
 * Where `given` is a folder, the file is called `defaultName`.
 */
export async function prepareOutput(
  ctx: Context,
  given: string,
  defaultName: string,
  caller: Caller,
  { keepReplaced }: OutputOptions = {},
): Promise<Output> {
  const fs = fileSystemOf(ctx)
  const cwd = await workingDirectoryOf(ctx, caller)

  // Asked again for the name that is finally written: it may be a link, and the user may have changed the mode.
  async function permitted(path: string): Promise<FsTarget> {
    const policy = sandboxPolicyOf(ctx, caller)
    if (policy?.mode === 'read-only') {
      const text = 'The sandbox is read-only, so no image can be saved. The user can switch to workspace-write.'
      throw inputErrorOf(warning('read-only', text))
    }
    const root = await fs.resolve(policy?.workspaceRoot ?? '.', { cwd })
    const target = await fs.resolve(path, { cwd })
    if (policy?.mode === 'danger-full-access' || fs.contains(root, target)) return target
    const text = `${path} is outside the workspace, which the sandbox mode does not allow. Use a path inside it.`
    throw inputErrorOf(warning('outside-workspace', text, { name: path }))
  }

  const [typed = given] = candidatePaths(given)
  if (oneLine(typed) !== typed)
    throw new InputError('The path to save at holds a line break or another control character.')
  const isFolder = /[\\/]$/.test(typed) || (await fs.stat(await permitted(typed)))?.type === 'directory'
  const wanted = isFolder ? join(typed, defaultName) : typed
  await checkWritable(fs.processPath(await permitted(wanted)), wanted)

  /** Undefined if there is no file to replace. */
  async function replace(path: string, bytes: Buffer): Promise<SavedFile | undefined> {
    const target = await permitted(path)
    const old = keepReplaced && (await fs.stat(target))
    if (!old) return undefined
    await keepReplaced(await fs.readBytes(target, undefined, MAX_IMAGE_BYTES))
    await replaceFile(fs, target, bytes, old.version, sandboxPolicyOf(ctx, caller))
    return { path, absolutePath: fs.processPath(target) }
  }

  // Shared, so that images saved at once do not contend for a name.
  let copies = 0
  return {
    path: wanted,
    async save(bytes) {
      const stem = wanted.replace(IMAGE_EXTENSION, '')
      const extension = extensionFor((await detectFormat(bytes)).format, extname(wanted))
      const replaced = keepReplaced && (await replace(`${stem}${extension}`, bytes))
      if (replaced) return replaced
      for (;;) {
        const copy = ++copies
        const path = `${stem}${copy > 1 ? `-${copy}` : ''}${extension}`
        if (await fs.lstat(path, { cwd })) continue
        const target = await permitted(path)
        const absolutePath = fs.processPath(target)
        try {
          await createFile(fs, target, bytes, sandboxPolicyOf(ctx, caller))
          return { path, absolutePath }
        } catch (error) {
          // Another call may have taken the name meanwhile.
          if (!(await fs.lstat(path, { cwd }))) throw error
        }
      }
    },
  }
}

function extensionFor(format: string, wanted: string): string {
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
