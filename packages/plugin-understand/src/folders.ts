import { posix } from 'node:path'
import { candidatePaths, type Files, findFile, splitFragment, unquote } from '@dsh-image/core-host'
import { InputError, inputErrorOf, type Note, oneLine, remark, warning } from '@dsh-image/core-image'

// What a folder is read for. A glob takes whatever it matches.
const READABLE =
  /\.(a?png|jpe?g|jfif|webp|gif|avif|hei[cf]|tiff?|bmp|ico|svg|psd|jp2|j2[ck]|jxl|exr|tga|qoi|hdr|dds|p[bgnp]m|pdf|mp4|m4v|mov|webm|mkv)$/i
const WILDCARD = /[*?[{]/
const MAX_FOLDERS_SEARCHED = 2000
const MAX_NAMED_FOLDERS = 3

export const inNaturalOrder = (a: string, b: string) => a.localeCompare(b, 'en', { numeric: true })

export interface Expansion {
  paths: string[]
  /** False if a folder could not be searched. */
  complete: boolean
  notes: Note[]
}

/** The files that a folder or glob stands for, in natural order. Undefined for any other argument. */
export async function expandArgument(given: string, files: Files): Promise<Expansion | undefined> {
  const text = unquote(given)
  if (!text || /^(https?|data|image):/i.test(text)) return undefined
  // A file whose real name looks like a glob wins, with or without a fragment.
  const { file = text, fragment } = splitFragment(text) ?? {}
  const find = (path: string) => findFile(path, files).catch(() => undefined)
  const found = await find(given)
  if (found) return (await files.stat(found))?.type === 'directory' ? listFolder(found, files) : undefined
  if (!WILDCARD.test(file) || (fragment && (await find(file)))) return undefined

  const [pattern = ''] = candidatePaths(file)
  const glob = process.platform === 'win32' ? pattern.replaceAll('\\', '/') : pattern
  const { matches, unlisted } = await matchGlob(glob, files)
  const notes = unlisted.length > 0 ? [unlistedNote(text, unlisted)] : []
  if (matches.length > 0) {
    const paths = matches.sort(inNaturalOrder).map((path) => path + text.slice(file.length))
    return { paths, complete: unlisted.length === 0, notes }
  }
  if (!/[*?]/.test(file)) return undefined
  throw inputErrorOf(`No file matches ${oneLine(text)}. A relative pattern starts at the workspace.`, ...notes)
}

/** The names of folders are data, so the text leaves them out. */
function unlistedNote(glob: string, folders: string[]): Note {
  const text = `${oneLine(glob)} may match more files: ${folders.length} of the folders that it reaches could not be listed.`
  return warning('folders-unlisted', text, { about: folders.slice(0, MAX_NAMED_FOLDERS) })
}

async function listFolder(folder: string, files: Files): Promise<Expansion> {
  const entries = (await files.list(folder)).filter(({ name }) => !name.startsWith('.'))
  const names = entries.flatMap(({ name, type }) => (type === 'file' && READABLE.test(name) ? name : []))
  const advice = `A glob such as ${oneLine(posix.join(folder, '**/*.png'))} reaches into subfolders.`
  if (names.length === 0) throw new InputError(`${oneLine(folder)} is a folder with no image files in it. ${advice}`)
  const others = entries.length - names.length
  const text = `Left out of ${oneLine(folder)}: ${others} of its entries, as subfolders or not images by name. ${advice}`
  return {
    paths: names.sort(inNaturalOrder).map((name) => posix.join(folder, name)),
    complete: true,
    notes: others > 0 ? [remark('not-images', text, { folder, count: others })] : [],
  }
}

/** Walks the host's file system, which may not be this machine's, one segment of the pattern at a time. */
async function matchGlob(pattern: string, files: Files): Promise<{ matches: string[]; unlisted: string[] }> {
  const matches = new Set<string>()
  const unlisted = new Set<string>()
  const entered = new Set<string>()
  let searched = 0

  async function walk(folder: string, [segment = '', ...rest]: string[]): Promise<void> {
    const literal = posix.join(folder, segment)
    const isFolder = async () => (await files.stat(literal).catch(() => undefined))?.type === 'directory'
    if (rest.length > 0 && segment !== '**' && (await isFolder())) return walk(literal, rest)
    if (++searched > MAX_FOLDERS_SEARCHED)
      throw new InputError(`${oneLine(pattern)} reaches over ${MAX_FOLDERS_SEARCHED} folders. Start it further down.`)
    if (segment === '**') {
      // A link may lead back to a folder that has been searched.
      const place = `${rest.length} ${await files.processPath(folder)}`
      if (entered.has(place)) return
      entered.add(place)
      await walk(folder, rest.length > 0 ? rest : ['*'])
    }
    const entries = await files.list(folder).catch(() => void unlisted.add(folder))
    for (const { name, type } of entries ?? []) {
      // Cameras write .JPG where people type .jpg.
      if (!posix.matchesGlob(name.toLowerCase(), segment.toLowerCase())) continue
      const path = posix.join(folder, name)
      if (segment === '**') {
        if (type === 'directory' && name !== 'node_modules') await walk(path, [segment, ...rest])
      } else if (rest.length === 0) {
        if (type === 'file') matches.add(path)
      } else if (type === 'directory') await walk(path, rest)
    }
  }

  await walk(pattern.startsWith('/') ? '/' : '.', pattern.split('/').filter(Boolean))
  return { matches: [...matches], unlisted: [...unlisted] }
}
