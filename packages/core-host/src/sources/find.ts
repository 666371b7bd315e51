import { basename, dirname, join } from 'node:path'
import { InputError, MAX_IMAGE_BYTES, oneLine, tooManyBytes } from '@dsh-image/core-image'
import { download } from '@dsh-image/core-protocols'
import { candidatePaths, lookalike, unquote } from './paths.ts'

/** The file system that paths refer to. Relative ones start at the workspace. */
export interface Files {
  stat(path: string): Promise<{ type: 'file' | 'directory' | 'other'; size?: number } | undefined>
  list(folder: string): Promise<string[]>
  read(path: string): Promise<Uint8Array>
}

export interface FindOptions {
  files: Files
  /** Finds the image behind a handle. */
  handle(handle: string): Promise<FoundFile>
  allowHosts: readonly string[]
  signal: AbortSignal
}

/** An image that has been found, and not yet read. */
export interface FoundFile {
  name: string
  size: number
  read(): Promise<Uint8Array>
}

// A download's size is not known until it has begun.
const ASSUMED_DOWNLOAD_BYTES = 16_000_000

/** Finds an image argument: a path, a `file:`, `http(s):` or `data:` URL, or a handle. */
export async function findImage(given: string, sources: FindOptions): Promise<FoundFile> {
  const text = unquote(given)
  if (!text) throw new InputError('An image argument is empty. Give a path, a URL or an image handle.')
  if (/^image:[0-9a-f]+$/i.test(text)) return sources.handle(text.toLowerCase())
  if (/^data:/i.test(text)) return { name: 'the data URL', size: text.length, read: () => readDataUrl(text) }
  if (!/^https?:\/\//i.test(text)) return { ...(await findRegularFile(given, sources.files)), name: text }

  const url = URL.parse(text)
  if (!url) throw new InputError(`${oneLine(text)} is not a valid URL.`)
  // The query may hold a signature, so the name leaves it out.
  return { name: `${url.origin}${url.pathname}`, size: ASSUMED_DOWNLOAD_BYTES, read: () => download(url, sources) }
}

async function readDataUrl(url: string): Promise<Uint8Array> {
  try {
    return new Uint8Array(await (await fetch(url.replaceAll('#', '%23'))).arrayBuffer())
  } catch {
    throw new InputError('The data URL is malformed or cut short. It should look like data:image/png;base64,….')
  }
}

async function findRegularFile(given: string, files: Files): Promise<Omit<FoundFile, 'name'>> {
  const path = await findFile(given, files)
  const { type, size = 0 } = (await files.stat(path)) ?? {}
  if (type === 'directory') throw new InputError(`${oneLine(path)} is a folder. Name the image files in it.`)
  if (type !== 'file') throw new InputError(`${oneLine(path)} is not a regular file.`)
  if (size > MAX_IMAGE_BYTES) throw tooManyBytes(oneLine(path))
  return { size, read: () => files.read(path) }
}

/** The existing path that `given` means. */
export async function findFile(given: string, files: Files): Promise<string> {
  const candidates = candidatePaths(given)
  for (const path of candidates) if (await files.stat(path)) return path
  for (const path of candidates) {
    const twin = lookalike(basename(path), await files.list(dirname(path)).catch(() => []))
    if (twin) return join(dirname(path), twin)
  }
  throw new InputError(
    `${oneLine(candidates[0] ?? '')} was not found. Check the path; a relative one starts at the workspace.`,
  )
}
