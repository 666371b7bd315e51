import { inputErrorOf, orAbort, warning } from '@dsh-image/core-image'
import type { WarmBrowser } from './browser.ts'
import { SESSION_IDLE_MS } from './limits.ts'
import { watchMemory } from './memory.ts'
import { startVisit, type Visit } from './visit.ts'
import { discard, supervise, type TabLimits, withTabSlot } from './with-tab.ts'

export interface SessionName {
  /** The conversation that asks. */
  owner?: string
  session?: string
}

interface IdleSession {
  owner?: string
  visit: Visit
  /** Stops the idle timer, and the watches that run while it is idle. */
  wake(): void
}

// Each holds a browser process or more.
const MAX_PER_CONVERSATION = 4
const MAX_SESSIONS = 12
/** The host is about to work on the picture, so opening the next tab waits this long. */
const PREPARE_AFTER_MS = 200

/** Idle sessions, the longest idle first. */
const idle = new Map<string, IdleSession>()
/** By session, the end of its latest call. The next one waits for it. */
const lastCalls = new Map<string, Promise<void>>()

const keyOf = ({ owner, session }: SessionName) => JSON.stringify([owner, session])

/**
 * Runs `work` on the session's page, or on a fresh one. Calls of one session take turns. The page is kept if `keeps`
 * says so, unless it was stopped, stuck or crashed.
 */
export function withVisit<T>(
  browser: WarmBrowser,
  limits: TabLimits & SessionName & { needsPage: boolean; keeps(result?: T): boolean },
  work: (visit: Visit) => Promise<T>,
): Promise<T> {
  const key = keyOf(limits)

  async function run(): Promise<T> {
    let visit = take(key)
    if (!visit && limits.needsPage) {
      throw inputErrorOf(
        warning(
          'no-session',
          `This conversation has no open session of that name. Pass url to start it. A session ends after ${SESSION_IDLE_MS / 60_000} idle minutes, when its call is stopped, or to make room for newer ones.`,
        ),
      )
    }
    const tab = visit?.tab ?? (await browser.takeTab(limits.browserPath))
    let hasFinished = false
    let result: T | undefined
    try {
      result = await supervise(tab, limits, async () => {
        visit ??= await startVisit(tab)
        return work(visit).finally(() => {
          hasFinished = true
        })
      })
      return result
    } finally {
      const hasPage = hasFinished && !tab.page.isClosed() && tab.page.url() !== 'about:blank'
      if (visit && hasPage && limits.keeps(result)) keep(browser, key, limits.owner, visit)
      else discard(browser, tab)
    }
  }

  if (!limits.session) return withTabSlot(limits, run)
  const call = Promise.resolve(lastCalls.get(key)).then(() => withTabSlot(limits, run))
  const ended: Promise<void> = Promise.allSettled([call]).then(() => {
    if (lastCalls.get(key) === ended) lastCalls.delete(key)
  })
  lastCalls.set(key, ended)
  return orAbort(limits.signal, call)
}

export function endSession(browser: WarmBrowser, name: SessionName): void {
  end(browser, keyOf(name))
}

function take(key: string): Visit | undefined {
  const kept = idle.get(key)
  idle.delete(key)
  kept?.wake()
  return kept?.visit
}

function end(browser: WarmBrowser, key: string): void {
  const visit = take(key)
  if (visit) discard(browser, visit.tab)
}

function keep(browser: WarmBrowser, key: string, owner: string | undefined, visit: Visit): void {
  const { page } = visit.tab
  const close = () => end(browser, key)
  const timer = setTimeout(close, SESSION_IDLE_MS).unref()
  const stopWatching = watchMemory(visit.tab.browser)
  page.on('crash', close).on('close', close)
  const wake = () => {
    clearTimeout(timer)
    stopWatching()
    page.off('crash', close).off('close', close)
  }
  idle.set(key, { owner, visit, wake })

  // Room is made in the conversation that holds the most.
  const [most = []] = [...Map.groupBy(idle, ([, kept]) => kept.owner).values()].sort((a, b) => b.length - a.length)
  if (most[0] && (most.length > MAX_PER_CONVERSATION || idle.size > MAX_SESSIONS)) end(browser, most[0][0])
  setTimeout(browser.prepareTab, PREPARE_AFTER_MS).unref()
}
