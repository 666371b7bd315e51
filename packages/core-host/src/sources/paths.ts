import { homedir } from 'node:os'
import { fileURLToPath } from 'node:url'
import { InputError, messageOf, oneLine } from '@dsh-image/core-image'

export const IMAGE_EXTENSION = /\.(png|jpe?g|webp|gif|avif|hei[cf]|tiff?|bmp|ico|svg)$/i

export interface Machine {
  windows: boolean
  wsl: boolean
  home: string
}

const thisMachine = (): Machine => ({
  windows: process.platform === 'win32',
  wsl: Boolean(process.env.WSL_DISTRO_NAME || process.env.WSL_INTEROP),
  home: homedir(),
})

/** Drops the spaces and quotes that copying a path or URL leaves around it. */
export function unquote(text: string): string {
  const trimmed = text.replace(/^[\s\u202a]+|(?<![\s\u202c])[\s\u202c]+$/g, '')
  return /^(".*"|'.*'|`.*`|“.*”|‘.*’|「.*」|<.*>)$/s.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed
}

/** Splits `a.pdf#page=2` into the file and `page=2`. Undefined if it has no such fragment. */
export function splitFragment(text: string): { file: string; fragment: string } | undefined {
  const [, file, fragment] = /^(?!data:)(.+)#((?:page|t)=[^#/\\]*)$/is.exec(text) ?? []
  return file && fragment ? { file, fragment } : undefined
}

/** What results call an image argument. A URL's login and query may hold a secret, so they are left out. */
export function nameOfArgument(given: string): string {
  const text = unquote(given)
  if (/^data:/i.test(text)) return 'the data URL'
  const url = /^https?:\/\//i.test(text) && URL.parse(text)
  return url ? `${url.origin}${url.pathname}${splitFragment(text) ? url.hash : ''}` : text
}

/** The paths that someone who typed `given` may mean, the likeliest first. */
export function candidatePaths(given: string, machine = thisMachine()): string[] {
  const text = unquote(given)
  if (/^file:/i.test(text)) return [onThisMachine(fromFileUrl(text, machine), machine)]
  const expanded = text.replace(/^~(?=$|[\\/])/, () => machine.home)
  const path = onThisMachine(expanded, machine)
  // A file dragged into a terminal has its spaces escaped.
  const unescaped = machine.windows ? path : path.replace(/\\([ ()'&[\]])/g, '$1')
  return [...new Set([path, unescaped, given])]
}

function fromFileUrl(url: string, { windows }: Machine): string {
  try {
    return fileURLToPath(url, { windows: windows || /^file:\/*[a-z]:/i.test(url) })
  } catch (error) {
    throw new InputError(oneLine(`${url} is not a usable file URL: ${messageOf(error)}`))
  }
}

function onThisMachine(path: string, { wsl }: Machine): string {
  if (!wsl) return path
  const [, drive, rest = ''] = /^([a-z]):[\\/](.*)$/i.exec(path) ?? []
  if (drive) return `/mnt/${drive.toLowerCase()}/${rest.replaceAll('\\', '/')}`
  return /^\\\\wsl(?:\$|\.localhost)\\[^\\]+(\\.*)$/i.exec(path)?.[1]?.replaceAll('\\', '/') ?? path
}

/** The one name among `siblings` that looks the same as `name`: macOS puts U+202F where a model types a space. */
export function lookalike(name: string, siblings: string[]): string | undefined {
  const plain = (text: string) => text.normalize('NFKC').replace(/[‘’]/g, "'")
  const matches = siblings.filter((sibling) => plain(sibling) === plain(name))
  return matches.length === 1 ? matches[0] : undefined
}
