import { pathToFileURL } from 'node:url'
import {
  type Caller,
  type Context,
  fileSystemOf,
  findFile,
  unquote,
  workingDirectoryOf,
  workspaceFiles,
} from '@dsh-image/core-host'
import { InputError, oneLine } from '@dsh-image/core-image'

const HOST_ALONE = /^(localhost|\d+(\.\d+){3}|\[[\da-f:]+\]|[\w.-]+(?=:\d))(:\d+)?([/?#]|$)/i
const OTHER_SCHEME = /^(?!file:)[a-z][a-z\d+.-]+:/i

/** The web address that `text` means, or undefined where it names a file. */
export function webAddress(text: string): string | undefined {
  const scheme = HOST_ALONE.test(text) ? 'http://' : /^www\./i.test(text) ? 'https://' : ''
  if (!scheme && !OTHER_SCHEME.test(text)) return undefined
  const url = URL.parse(scheme + text)
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.href
  throw new InputError('url must be a valid http or https URL, or the path of an HTML file.')
}

/** What the browser opens for a `url` argument. */
export async function pageAddress(ctx: Context, given: string, caller: Caller): Promise<string> {
  const text = unquote(given)
  const web = webAddress(text)
  if (web) return web

  const files = await workspaceFiles(ctx, caller)
  // `#` and `?` may belong to the file's name, or to the page's own routing.
  const suffix = !/^file:/i.test(text) && (await files.stat(text)) ? '' : (/[?#].*/s.exec(text)?.[0] ?? '')
  const found = await findFile(text.slice(0, text.length - suffix.length), files).catch((error) => {
    throw error instanceof InputError ? new InputError(`${error.message} A web address starts with https://.`) : error
  })
  const path = (await files.stat(found))?.type === 'directory' ? await findFile(`${found}/index.html`, files) : found
  if ((await files.stat(path))?.type !== 'file') throw new InputError(`${oneLine(path)} is not a regular file.`)
  const fs = fileSystemOf(ctx)
  const target = await fs.resolve(path, { cwd: await workingDirectoryOf(ctx, caller) })
  return pathToFileURL(fs.processPath(target)).href + suffix
}
