import { setTimeout as sleep } from 'node:timers/promises'
import { InputError, messageOf } from '@dsh-image/core-image'
import type { Locator } from 'playwright-core'
import type { Step } from '../step-list.ts'
import { brief } from '../text.ts'
import { matchesInFrames, remoteSiteOf } from './frames.ts'
import { nearestElements } from './in-page/elements.ts'
import type { Timeouts } from './limits.ts'
import { navigate, settle } from './load.ts'
import type { FailedStep } from './report.ts'
import type { Tab } from './tab.ts'
import type { Visit } from './visit.ts'

export interface StepsRequest {
  steps?: Step[]
  /** How many of them an earlier call has run. */
  stepsDone?: number
  /** The origins beyond this machine on which steps may run. */
  approvedSites?: string[]
}

/** The next step would act on `site`, which the user has not approved. */
export interface Pause {
  site: string
  stepsDone: number
}

const MAX_NEAREST = 5
/** Playwright's own wait looks only every 500 ms, by when most of a toast's time is over. */
const POLL_MS = 25
const FIELDS = 'input, textarea, select, [contenteditable]'
const CONTROLS = `${FIELDS}, a, button, summary, label, [role], [onclick], [tabindex], [data-testid]`
const LANDMARKS = `${CONTROLS}, [id], [class], h1, h2, h3`

/** Has Playwright compile its scripts in the page, which takes 40 ms, while the page is coming to rest. */
export function warmUpLocators({ page }: Tab): void {
  page
    .locator(':root')
    .evaluate(() => {})
    .catch(() => {})
}

/** Runs the steps in order, up to the first that fails or needs approval. */
export async function runSteps(
  visit: Visit,
  { steps = [], stepsDone = 0, approvedSites = [] }: StepsRequest,
  timeouts: Timeouts,
): Promise<{ failedStep?: FailedStep; pause?: Pause }> {
  const end = performance.now() + timeouts.steps
  for (const [index, step] of [...steps.entries()].slice(stepsDone)) {
    const { action, target } = step
    const left = Math.ceil(end - performance.now())
    const timeout = Math.min(left, action === 'wait' ? timeouts.wait : timeouts.step)
    const unapproved = (site?: string) => site && !approvedSites.includes(site) && { site, stepsDone: index }
    try {
      if (left <= 0) throw new InputError(`the steps took over ${timeouts.steps / 1000} s in all`)
      let pause = unapproved(remoteSiteOf(visit.tab.page.mainFrame()))
      if (pause) return { pause }
      const element = target ? await findTarget(visit, step, target, timeout) : undefined
      // The page may have moved on while the target was awaited.
      pause = unapproved(await siteActedOn(visit, step, element, timeout))
      if (pause) return { pause }
      await act(visit, step, element, { ...timeouts, step: timeout })
    } catch (error) {
      const kinds = action === 'fill' || action === 'select' ? FIELDS : action === 'click' ? CONTROLS : LANDMARKS
      const nearest = target ? await visit.tab.query(nearestElements, target, kinds, MAX_NEAREST).catch(() => []) : []
      const tidy = (text: string) => brief(visit.clean(text))
      const named = { number: index + 1, action, ...(target && { target: tidy(target) }) }
      return { failedStep: { ...named, reason: tidy(reasonOf(error)), nearest: nearest.map(tidy) } }
    }
  }
  return {}
}

async function siteActedOn({ tab: { page } }: Visit, { action }: Step, element: Locator | undefined, timeout: number) {
  const top = remoteSiteOf(page.mainFrame())
  if (!page.frames().some((frame) => remoteSiteOf(frame) !== top) || !/click|fill|select|press/.test(action)) return top
  // A click on a frame, or a key while it has the focus, goes to the frame's site.
  const handle = await (element?.elementHandle({ timeout }) ?? page.evaluateHandle(() => document.activeElement))
  const node = handle.asElement()
  return remoteSiteOf((await node?.contentFrame()) ?? (await node?.ownerFrame()) ?? null) ?? top
}

async function findTarget({ tab }: Visit, { action }: Step, target: string, timeout: number): Promise<Locator> {
  const end = performance.now() + timeout
  for (; ; await sleep(POLL_MS)) {
    const [first, ...others] = await visibleMatches(tab, target)
    // Looking at the first of several does no harm. Clicking the wrong "Delete" does.
    if (others.length > 0 && !['wait', 'scroll', 'hover'].includes(action))
      throw new InputError(
        `its target matches ${others.length + 1} visible elements. Name one, or add " >> nth=0" for the first`,
      )
    if (first) return first
    if (performance.now() > end || tab.page.isClosed()) {
      const problem = (await tab.page.locator(target).count()) > 0 ? 'matches only hidden elements' : 'matches nothing'
      throw new InputError(`after ${timeout / 1000} s its target ${problem}`)
    }
  }
}

/** Those in the page, or if it has none, those in its frames. */
async function visibleMatches(tab: Tab, target: string): Promise<Locator[]> {
  const visible = tab.page.locator(target).filter({ visible: true })
  // This fails while the page moves on to another, which a second try tells from a wrong selector.
  const inPage = await visible.all().catch(() => sleep(POLL_MS).then(() => visible.all()))
  return inPage.length > 0 ? inPage : matchesInFrames(tab, target)
}

async function act(visit: Visit, { action, value = '' }: Step, element: Locator | undefined, timeouts: Timeouts) {
  const { page } = visit.tab
  const options = { timeout: timeouts.step }
  if (action === 'goto') {
    const url = URL.parse(value, page.url())
    if (!url || !/^https?:$/.test(url.protocol)) throw new InputError('its value is not an http(s) URL or a path')
    await navigate(visit.tab, visit.activity, url.href, timeouts.answer)
    await settle(visit.tab, visit.activity, timeouts.settle)
  } else if (!element) await (action === 'press' ? page.keyboard.press(value) : sleep(Number(value)))
  else if (action === 'click') await element.click(options)
  else if (action === 'hover') await element.hover(options)
  else if (action === 'press') await element.press(value, options)
  else if (action === 'select') await element.selectOption(value, options)
  else if (action === 'scroll') await element.evaluate(scrollToMiddle, undefined, options)
  else if (action === 'fill') {
    if (await element.evaluate(isPasswordField, undefined, options)) visit.conceal(value)
    await element.fill(value, options)
  }
}

/** Runs in the page. A tall element is shown from its top. */
function scrollToMiddle(element: Element): void {
  const block = element.getBoundingClientRect().height > innerHeight ? 'start' : 'center'
  element.scrollIntoView({ block, behavior: 'instant' })
}

/** Runs in the page. Filling a label fills its field, and a field that shows its password is still one. */
function isPasswordField(element: Element): boolean {
  const field = element.matches('input, textarea') ? element : (element.closest('label')?.control ?? element)
  const names = ['type', 'autocomplete', 'name', 'id'].map((name) => field.getAttribute(name)).join(' ')
  return /passw|pwd/i.test(names) || getComputedStyle(field).getPropertyValue('-webkit-text-security') !== 'none'
}

/** Playwright's message has a log of attempts, which quotes what was typed. Only the cause is taken from it. */
function reasonOf(error: unknown): string {
  const [first = '', ...log] = messageOf(error).split('\n')
  const causes =
    /element is not \w+|element is outside of the viewport|<.* intercepts pointer events|did not find some options/
  const cause = log.map((line) => causes.exec(line)?.[0]).findLast(Boolean)
  return cause ?? first.replace(/^\w+\.\w+: (Error: )?/, '')
}
