import { stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import {
  type Fragment,
  InputError,
  inputErrorOf,
  MAX_IMAGE_BYTES,
  oneLine,
  parseFragment,
  tooManyBytes,
  warning,
} from '@dsh-image/core-image'
import { candidatePaths, IMAGE_EXTENSION, lookalike, nameOfArgument, splitFragment, unquote } from './paths.ts'
import { downloadContent, type FileContent, MAX_RECORDING_BYTES, recordingAt } from './recordings.ts'

/** The file system that paths refer to. Relative ones start at the workspace. */
export interface Files {
  stat(path: string): Promise<{ type: 'file' | 'directory' | 'other'; size?: number } | undefined>
  list(folder: string): Promise<{ name: string; type: 'file' | 'directory' | 'other' }[]>
  /** The path by which another program opens the file. */
  processPath(path: string): Promise<string>
  read(path: string): Promise<Uint8Array>
}

export interface FindOptions {
  files: Files
  /** Finds the image behind a handle. */
  handle(handle: string): Promise<FoundFile>
  allowHosts: readonly string[]
  signal: AbortSignal
}

/** A file that has been found, and not yet read. */
export interface FoundFile {
  name: string
  size: number
  read(): Promise<Uint8Array>
  /** Where it may be on this machine. */
  paths?: string[]
}

/** An image argument that has been found. `size` is the memory that it will take. */
export interface FoundImage {
  name: string
  size: number
  open(): Promise<FileContent>
  fragment?: Fragment
}

// A download's size is not known until it has begun.
const ASSUMED_DOWNLOAD_BYTES = 16_000_000
// A recording stays on disk, and only the frames that are picked are held.
const ASSUMED_FRAMES_BYTES = 32_000_000

/** Finds an image argument: a path, a `file:`, `http(s):` or `data:` URL, or a handle, with any fragment. */
export async function findImage(given: string, sources: FindOptions): Promise<FoundImage> {
  const text = unquote(given)
  const split = splitFragment(text)
  if (!split) return findWhole(given, sources)
  // A file whose real name holds the `#` wins.
  const isPath = !/^(https?|file|image):/i.test(text)
  if (isPath && (await findFile(given, sources.files).catch(() => undefined))) return findWhole(given, sources)
  const fragment = parseFragment(split.fragment)
  const found = await findWhole(split.file, sources)
  return { ...found, name: `${found.name}#${split.fragment}`, fragment }
}

async function findWhole(given: string, sources: FindOptions): Promise<FoundImage> {
  const text = unquote(given)
  if (!text) throw new InputError('An image argument is empty. Give a path, a URL or an image handle.')
  if (/^image:[0-9a-f]+$/i.test(text)) return asImage(await sources.handle(text.toLowerCase()))
  const name = nameOfArgument(given)
  if (/^data:/i.test(text)) return asImage({ name, size: text.length, read: () => readDataUrl(text) })
  if (!/^https?:\/\//i.test(text)) return asImage({ ...(await findRegularFile(given, sources.files)), name })

  const url = URL.parse(text)
  if (!url) throw new InputError(`${oneLine(text)} is not a valid URL.`)
  return { name, size: ASSUMED_DOWNLOAD_BYTES, open: () => downloadContent(url, sources) }
}

async function asImage({ name, size, read, paths = [] }: FoundFile): Promise<FoundImage> {
  const [recording] = (await Promise.all(paths.map(recordingAt))).filter(Boolean)
  if (recording && size > MAX_RECORDING_BYTES) {
    throw new InputError(`${oneLine(name)} is over the limit of ${MAX_RECORDING_BYTES / 1e9} GB. Trim it first.`)
  }
  if (recording) return { name, size: ASSUMED_FRAMES_BYTES, open: async () => recording }
  if (size > MAX_IMAGE_BYTES) throw tooManyBytes(oneLine(name))
  return { name, size, open: async () => ({ bytes: await read() }) }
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
  const file = { size, read: () => files.read(path) }
  // This saves opening an image twice. A recording under such a name still works, from memory.
  if (IMAGE_EXTENSION.test(path) && size <= MAX_IMAGE_BYTES) return file
  const local = await files.processPath(path).catch(() => '')
  // The host's file system may be another machine's.
  const isHere = (await stat(local).catch(() => undefined))?.size === size
  return { ...file, paths: isHere ? [local] : [] }
}

/** The existing path that `given` means. */
export async function findFile(given: string, files: Files): Promise<string> {
  const candidates = candidatePaths(given)
  for (const path of candidates) if (await files.stat(path)) return path
  for (const path of candidates) {
    const siblings = (await files.list(dirname(path)).catch(() => [])).map(({ name }) => name)
    const twin = lookalike(basename(path), siblings)
    if (twin) return join(dirname(path), twin)
  }
  const [name = ''] = candidates
  const text = `${oneLine(name)} was not found. Check the path; a relative one starts at the workspace.`
  throw inputErrorOf(warning('file-not-found', text, { name }))
}
