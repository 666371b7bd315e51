import { isUtf8 } from 'node:buffer'
import { randomUUID } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { readFile, realpath, stat } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { basename, dirname, extname, isAbsolute, join, relative, sep } from 'node:path'
import { unescape as unescapePath } from 'node:querystring'
import { pipeline } from 'node:stream/promises'
import { fileURLToPath, pathToFileURL } from 'node:url'

/**
 * A local page, served from an origin of its own. As a `file:` URL it could run no module scripts, and could show any
 * file on the disk. The origin has no port: it exists only inside one tab's proxy.
 */
export interface LocalSite {
  /** The `file:` URL of the page, with no query or fragment. */
  page: string
  origin: string
  /** The page's path at that origin. */
  path: string
  /** The path at which the folder is served: empty, or such as `/shop` for an app that was built for that. */
  base: string
  /** The `file:` URL of that folder. */
  folder: string
  /** Returns why the request was refused, if it was. */
  serve(url: URL, request: IncomingMessage, response: ServerResponse): Promise<string | undefined>
}

/** Larger files are streamed, and not searched. */
const MAX_TEXT_BYTES = 20_000_000
const MAX_LINKS = 20
const ROOT_LINK = /<(?:script|link|img)\b[^<>]{0,500}?\b(?:src|href)=["']?(\/[^/"'\s>?#][^"'\s>?#]*)/gi

const isInside = (folder: string, path: string) =>
  relative(folder, path).split(sep)[0] !== '..' && !isAbsolute(relative(folder, path))
const statOf = (path: string) => stat(path).catch(() => undefined)

export async function openLocalSite(pageUrl: string, workspace: string | undefined): Promise<LocalSite> {
  const page = await realpath(fileURLToPath(pageUrl))
  const home = dirname(page)
  const project = workspace && (await realpath(workspace).catch(() => undefined))
  const limit = project && isInside(project, page) ? project : home
  const built = await builtRoot(page, limit)
  const { root = limit, base = '' } = built ?? {}

  function refusalOf(file: string): string | undefined {
    if (!isInside(limit, file)) return `it is outside ${limit === project ? 'the workspace' : "the page's folder"}`
    // Such as `.env`, `.git` and `.ssh`. pnpm keeps a project's libraries in `.pnpm`.
    const isHidden = relative(home, file)
      .split(sep)
      .some((name) => /^\.(?!\.$|pnpm$)/.test(name))
    return isHidden && file !== page ? 'hidden files are not served' : undefined
  }

  async function find(asked: string, isNavigation: boolean): Promise<string | undefined> {
    const path = asked.startsWith(`${base}/`) ? asked.slice(base.length) : asked
    const name = path.endsWith('/') ? `${path}index.html` : path
    // A path from the root may also mean the page's folder, the workspace, or a place on the disk inside it.
    const places = [join(root, name), join(home, name), join(limit, name), name].filter((each) => isInside(limit, each))
    // The routes of a built app are not files.
    if (isNavigation && built && !extname(path)) places.push(join(root, `${path}.html`), page)
    for (const place of places) if (await statOf(place)) return realpath(place)
    return undefined
  }

  const path = relative(root, page).split(sep).map(encodeURIComponent).join('/')
  return {
    page: pageUrl,
    origin: `http://${randomUUID()}.localhost`,
    // An app's router knows `/`, and not `/index.html`.
    path: `${encodeURI(base)}/${built && basename(page) === 'index.html' ? path.slice(0, -'index.html'.length) : path}`,
    base: encodeURI(base),
    folder: pathToFileURL(root).href.replace(/\/$/, ''),
    async serve(url, request, response) {
      const isNavigation = request.headers.accept?.startsWith('text/html') ?? false
      const file = await find(unescapePath(url.pathname), isNavigation)
      const refusal = file && refusalOf(file)
      if (refusal) return refusal
      const info = file ? await statOf(file) : undefined
      if (info?.isDirectory()) response.writeHead(302, { location: `${url.origin}${url.pathname}/${url.search}` }).end()
      else if (file && info?.isFile()) await sendFile(file, info.size, response)
      else response.writeHead(404).end()
      return undefined
    },
  }
}

/** Where the page's links such as `/assets/main.js` lead to files: the nearest such folder, or its own under a base path. */
async function builtRoot(page: string, limit: string): Promise<{ root: string; base?: string } | undefined> {
  if ((await stat(page)).size > MAX_TEXT_BYTES) return undefined
  const written = [...(await readFile(page, 'utf8')).matchAll(ROOT_LINK)].slice(0, MAX_LINKS)
  const links = written.map(([, link = '']) => unescapePath(link))
  const home = dirname(page)
  for (let root = home; ; root = dirname(root)) {
    for (const link of links) if (await statOf(join(root, link))) return { root }
    if (root === limit || root === dirname(root)) break
  }
  for (const link of links) {
    for (let end = link.indexOf('/', 1); end > 0; end = link.indexOf('/', end + 1))
      if (await statOf(join(home, link.slice(end)))) return { root: home, base: link.slice(0, end) }
  }
  return undefined
}

async function sendFile(file: string, size: number, response: ServerResponse): Promise<void> {
  const type = (await import('mime')).default.getType(file) ?? ''
  const text = type.startsWith('text/') && size <= MAX_TEXT_BYTES ? await readFile(file) : undefined
  // Over HTTP a browser never guesses UTF-8. It does find other encodings by itself.
  const charset = text && isUtf8(text) ? '; charset=utf-8' : ''
  response.writeHead(200, { ...(type && { 'content-type': type + charset }), 'cache-control': 'no-store' })
  if (text) response.end(text)
  else await pipeline(createReadStream(file), response)
}
