import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import {
  detectFormat,
  type Fragment,
  HEAD_BYTES,
  InputError,
  MAX_IMAGE_BYTES,
  oneLine,
  parseFragment,
  tooManyBytes,
  VIDEO_FORMATS,
} from '@dsh-image/core-image'
import { download } from '@dsh-image/core-protocols'
import { candidatePaths, lookalike, unquote } from './paths.ts'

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

/** An image that has been found, and not yet read. */
export interface FoundFile {
  name: string
  size: number
  /** Gives only the start of the file, if there is a `path`. */
  read(): Promise<Uint8Array>
  /** Set for a recording, which its decoder reads from disk. */
  path?: string
  fragment?: Fragment
}

// A download's size is not known until it has begun.
const ASSUMED_DOWNLOAD_BYTES = 16_000_000
// A recording stays on disk, and only the frames that are picked are held.
const ASSUMED_FRAMES_BYTES = 32_000_000
const MAX_RECORDING_BYTES = 2_000_000_000

/** Finds an image argument: a path, a `file:`, `http(s):` or `data:` URL, or a handle, with any fragment. */
export async function findImage(given: string, sources: FindOptions): Promise<FoundFile> {
  const text = unquote(given)
  const [, file, suffix] = /^(?!data:)(.+)#((?:page|t)=[^#/\\]*)$/is.exec(text) ?? []
  if (!file || !suffix) return findWhole(given, sources)
  // A file whose real name holds the `#` wins.
  const isPath = !/^(https?|file|image):/i.test(text)
  if (isPath && (await findFile(given, sources.files).catch(() => undefined))) return findWhole(given, sources)
  const fragment = parseFragment(suffix)
  const found = await findWhole(file, sources)
  return { ...found, name: `${found.name}#${suffix}`, fragment }
}

async function findWhole(given: string, sources: FindOptions): Promise<FoundFile> {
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
  const recording = await asRecording(path, size, files).catch(() => undefined)
  if (recording && size > MAX_RECORDING_BYTES) {
    throw new InputError(`${oneLine(path)} is over the limit of ${MAX_RECORDING_BYTES / 1e9} GB. Trim it first.`)
  }
  if (recording) return recording
  if (size > MAX_IMAGE_BYTES) throw tooManyBytes(oneLine(path))
  return { size, read: () => files.read(path) }
}

/** The host reads only whole files, so the start of this one is read directly. If that fails, the host's read says why. */
async function asRecording(given: string, size: number, files: Files): Promise<Omit<FoundFile, 'name'> | undefined> {
  const path = await files.processPath(given)
  // The host's file system may be another machine's.
  if ((await stat(path)).size !== size) return undefined
  const head = await buffer(createReadStream(path, { end: HEAD_BYTES - 1 }))
  if (!VIDEO_FORMATS.includes((await detectFormat(head)).format)) return undefined
  return { size: ASSUMED_FRAMES_BYTES, path, read: async () => head }
}

/** The existing path that `given` means. */
export async function findFile(given: string, files: Files): Promise<string> {
  const candidates = candidatePaths(given)
  for (const path of candidates) if (await files.stat(path)) return path
  for (const path of candidates) {
    const siblings = await files.list(dirname(path)).catch(() => [])
    const twin = lookalike(
      basename(path),
      siblings.map(({ name }) => name),
    )
    if (twin) return join(dirname(path), twin)
  }
  throw new InputError(
    `${oneLine(candidates[0] ?? '')} was not found. Check the path; a relative one starts at the workspace.`,
  )
}
