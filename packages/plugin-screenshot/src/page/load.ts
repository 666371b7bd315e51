import { setTimeout as sleep } from 'node:timers/promises'
import { inputErrorOf, messageOf, type Note, warning } from '@dsh-image/core-image'
import { brief } from '../text.ts'
import { untilFramesStill } from './frames.ts'
import { type StillLimits, untilStill } from './in-page/rest.ts'
import type { Tab } from './tab.ts'
import type { Activity } from './watch.ts'

/** Clocks and pollers never stop. Mock data takes up to 3 s, and chart libraries animate for one or two. */
export const PATIENT: StillLimits = { timeoutsMs: 1200, placeholdersMs: 4000, movingMs: 3000 }
export const HURRIED: StillLimits = { timeoutsMs: 100, placeholdersMs: 0, movingMs: 100 }
// For a page to draw itself once the requests that blocked it have been failed.
const LAST_CHANCE_MS = 2000
// Playwright's words.
const DOWNLOAD = 'Download is starting'
// Kinds of request that keep a page from being drawn.
const BLOCKING = ['stylesheet', 'script', 'font']

export const STILL_CHANGING = warning('still-changing', 'The page was still changing when it was captured.')
export const PDF_ADVICE =
  'A browser capture cannot show it. understand_image reads it, once @dsh-image/plugin-pdf is installed.'

/** Navigates, and returns when the server has begun to send the page. */
export async function navigate(tab: Tab, activity: Activity, url: string, timeout: number): Promise<void> {
  // For the same URL with a fragment the browser would load nothing, and show the page as it was before an edit.
  const options = { waitUntil: 'commit', timeout } as const
  await (tab.page.url() === url ? tab.page.reload(options) : tab.page.goto(url, options)).catch((error) => {
    if (activity.navigation?.isPdf) return
    const silent = error instanceof Error && error.name === 'TimeoutError'
    const cause = new RegExp(`net::\\w+|${DOWNLOAD}`).exec(messageOf(error))?.[0] ?? brief(messageOf(error))
    throw notLoaded(tab, activity, silent ? `it did not answer within ${timeout / 1000} s` : cause)
  })
  if (activity.navigation?.isPdf)
    throw inputErrorOf(warning('pdf-address', `That is a PDF, not a web page. ${PDF_ADVICE}`))
}

export function notLoaded({ proxy }: Tab, { navigation }: Activity, cause: string): Error {
  const url = URL.parse(navigation?.url ?? '')
  const status = navigation?.status ?? 0
  const failure = proxy.failureOf(url?.href ?? '')
  const why = failure?.message ?? (status >= 400 ? `HTTP ${status} with an empty page` : cause)
  const usual = failure?.refused ? '' : ' Check the address, and that its server is running.'
  const advice = why === DOWNLOAD ? ' That address is a download, not a page.' : usual
  const where =
    url?.host && !proxy.sites.some(({ origin }) => origin === url.origin) ? ` from ${brief(url.host, 100)}` : ''
  return inputErrorOf(
    warning('page-not-loaded', `The page could not be loaded${where}: ${why.replace(/\.$/, '')}.${advice}`, {
      text: why,
    }),
  )
}

/** Waits for the page to come to rest. Returns a note if it did not. */
export async function settle(tab: Tab, activity: Activity, maxMs: number): Promise<Note | undefined> {
  const state = await untilQuiet(tab, activity, maxMs)
  if (state !== 'loading') return state === 'still' ? undefined : STILL_CHANGING

  const unfinished = activity.pending.size
  // One unreachable font service would leave the whole page undrawn. Once that request fails, the rest appears.
  const blockers = [...activity.pending].filter((request) => BLOCKING.includes(request.resourceType()))
  for (const request of blockers) tab.proxy.giveUp(request.url())
  if (blockers.length > 0) await untilQuiet(tab, activity, LAST_CHANCE_MS)
  if (await tab.run(() => document.readyState === 'loading')) await tab.devtools.send('Page.stopLoading')
  return warning(
    'still-loading',
    `The page was still loading after ${maxMs / 1000} s and was captured as it stood. Unfinished requests: ${unfinished}.`,
  )
}

async function untilQuiet(tab: Tab, activity: Activity, maxMs: number): Promise<'still' | 'changing' | 'loading'> {
  const end = performance.now() + maxMs
  const inTime = () => performance.now() < end && !tab.page.isClosed()
  for (let round = 0; inTime(); round++) {
    await tab.page.waitForLoadState('load', { timeout: Math.max(1, end - performance.now()) }).catch(() => {})
    while (activity.pending.size > 0 && inTime()) await sleep(4)
    if (!inTime()) break
    const { started } = activity
    // A page that polls always has another timeout, so only the first rounds wait for them.
    const limits = round < 2 ? PATIENT : HURRIED
    // This fails when the page moves on to another.
    const stills = await Promise.all([tab.wait(untilStill, limits), untilFramesStill(tab, limits)]).catch(() =>
      sleep(20, undefined),
    )
    if (stills && activity.started === started) return stills.every(Boolean) ? 'still' : 'changing'
  }
  return 'loading'
}
