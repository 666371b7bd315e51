import { DESKTOP, type Emulation } from './emulation.ts'
import { createGate } from './gate.ts'
import { reportInitiators } from './initiators.ts'
import { openLocalSite } from './local-site.ts'
import { guardOpenConnections } from './open-connections.ts'
import type { Tab } from './tab.ts'
import { type Activity, watch } from './watch.ts'

/** A tab in use, for one capture or for a session. It has one gate for life, which never forgets a public page. */
export interface Visit {
  tab: Tab
  activity: Activity
  emulation: Emulation
  /** The gate reads this list, so a session follows the settings. */
  allowHosts: string[]
  /** Keeps a typed password out of all that is reported from now on. */
  conceal(password: string): void
  /** The page's text as it may be reported: with no password, and with local files under their own names. */
  clean(text: string): string
}

const MASK = '••••'
/** Shorter passwords are masked only as whole words, or little of the page's text would be left. */
const SHORT_PASSWORD = 4

export async function startVisit(tab: Tab): Promise<Visit> {
  const allowHosts: string[] = []
  const passwords: RegExp[] = []
  function clean(given: string): string {
    let text = given
    for (const { origin, base, folder } of tab.proxy.sites)
      text = text.replaceAll(origin + base, () => folder).replaceAll(origin, () => folder)
    for (const password of passwords) text = text.replace(password, MASK)
    return text
  }
  tab.proxy.gate = createGate(allowHosts)
  reportInitiators(tab, tab.proxy.gate)
  await guardOpenConnections(tab, tab.proxy.gate)
  return {
    tab,
    activity: watch(tab, clean),
    emulation: DESKTOP,
    allowHosts,
    clean,
    conceal(password) {
      if (!password.trim()) return
      const inForm = new URLSearchParams({ '': password }).toString().slice(1)
      const inUrl = [encodeURIComponent, encodeURI].map((encode) => encode(password.toWellFormed()))
      const forms = [inForm, ...inUrl, JSON.stringify(password).slice(1, -1), password]
      const pattern = forms.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|')
      passwords.push(new RegExp(password.length < SHORT_PASSWORD ? `(?<!\\w)(${pattern})(?!\\w)` : pattern, 'g'))
    },
  }
}

/** What the browser opens for `url`. A local file is given an origin, which it keeps for the session. */
export async function servedAddress({ tab }: Visit, url: string, workspace?: string): Promise<string> {
  if (!url.startsWith('file:')) return url
  const [page = url] = url.split(/[?#]/)
  const known = tab.proxy.sites.find((site) => site.page === page)
  const fresh = known ?? (await openLocalSite(page, workspace))
  // Pages of one folder share their cookies and storage.
  const origin = tab.proxy.sites.find(({ folder }) => folder === fresh.folder)?.origin ?? fresh.origin
  tab.proxy.sites = [{ ...fresh, origin }, ...tab.proxy.sites.filter((site) => site !== known)]
  return origin + fresh.path + url.slice(page.length)
}
