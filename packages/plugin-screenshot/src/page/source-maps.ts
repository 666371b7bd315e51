import { SourceMap } from 'node:module'
import type { Tab } from './tab.ts'

const FRAME = /(https?:\/\/\S+?):(\d+):(\d+)\)?$/gm
const MAX_FRAMES = 6
const FETCH_MS = 1500

/** Returns a function that finds where a stack trace points in the sources, preferring the user's own code. */
export function sourceFinder(tab: Tab): (stack: string) => Promise<string | undefined> {
  const maps = new Map<string, ReturnType<typeof loadMap>>()

  async function locate([, script = '', line, column]: string[]): Promise<string | undefined> {
    if (!maps.has(script)) maps.set(script, loadMap(tab, script))
    // Most scripts have no map that can be read.
    const loaded = await maps.get(script)?.catch(() => undefined)
    const entry = loaded?.map.findEntry(Number(line) - 1, Number(column) - 1)
    if (!loaded || !entry || !('originalSource' in entry) || entry.generatedLine !== Number(line) - 1) return undefined
    const source = URL.parse(loaded.root + entry.originalSource, loaded.base)?.pathname ?? entry.originalSource
    return `${source.replace(/^\//, '')}:${entry.originalLine + 1}:${entry.originalColumn + 1}`
  }

  return async (stack) => {
    const places = await Promise.all([...stack.matchAll(FRAME)].slice(0, MAX_FRAMES).map(locate))
    // A frame with no map may be the culprit, so the search never goes past one.
    const own = places.findIndex((place) => !place?.includes('node_modules'))
    return places[own] ?? places[0]
  }
}

async function loadMap(tab: Tab, script: string) {
  const found = await tab.run(fetchMap, script, FETCH_MS)
  if (!found) return undefined
  const payload = JSON.parse(found.json)
  const root: string = payload.sourceRoot ? payload.sourceRoot.replace(/\/?$/, '/') : ''
  return { map: new SourceMap(payload), root, base: found.base }
}

/** Runs in the page, so that a map's address passes the URL rule as the page's own request. */
async function fetchMap(script: string, timeoutMs: number) {
  const signal = AbortSignal.timeout(timeoutMs)
  const reply = await fetch(script, { signal })
  const named = [...(await reply.text()).matchAll(/\/\/# sourceMappingURL=(\S+)/g)].at(-1)?.[1]
  const link = reply.headers.get('sourcemap') ?? named
  if (!link) return undefined
  const url = new URL(link, script)
  const { sourcesContent: _, ...map } = await (await fetch(url, { signal })).json()
  return { json: JSON.stringify(map), base: url.protocol === 'data:' ? script : url.href }
}
