import type { PageElements } from '@dsh-image/core-host'
import {
  errorOf,
  InputError,
  type Note,
  notesOf,
  noteText,
  type Region,
  reworded,
  warning,
} from '@dsh-image/core-image'
import { brief } from '../text.ts'
import type { WarmBrowser } from './browser.ts'
import { inspected } from './elements.ts'
import { type EmulationRequest, emulate, setViewport } from './emulation.ts'
import { queryAll } from './frames.ts'
import { checkSelector, measurePage } from './framing.ts'
import { restore, sidewaysCause } from './in-page/layout.ts'
import { untilShown } from './in-page/rest.ts'
import { TIMEOUTS, type Timeouts } from './limits.ts'
import { navigate, notLoaded, PDF_ADVICE, settle } from './load.ts'
import { photograph } from './photograph.ts'
import { describePage, type FailedStep, type InspectedElement, type PageReport } from './report.ts'
import { type SessionName, withVisit } from './sessions.ts'
import { type Pause, runSteps, type StepsRequest, warmUpLocators } from './steps.ts'
import { servedAddress, type Visit } from './visit.ts'

export interface PageRequest extends EmulationRequest, StepsRequest, SessionName {
  /** Without it, the session's page is taken as it is. */
  url?: string
  /** A local page inside it may load its other files. */
  workspace?: string
  /** The call named no session. This one only keeps its page while the user is asked for approval. */
  isTemporary?: boolean
  fullPage?: boolean
  selector?: string
  inspect?: string
  region?: Region
  allowHosts: readonly string[]
  browserPath: string
}

export interface PageShot {
  png: Uint8Array
  /** Pixels of the image for each CSS pixel. */
  scale: number
  page: PageReport
  elements: PageElements
  inspected?: InspectedElement[]
  failedStep?: FailedStep
  region?: Region
  notes: Note[]
}

export function capturePage(
  browser: WarmBrowser,
  request: PageRequest,
  signal: AbortSignal,
  timeouts = TIMEOUTS,
): Promise<PageShot | Pause> {
  const { browserPath, owner, session, url, steps, isTemporary } = request
  const deadlineMs = timeouts.whole + (steps?.length ? timeouts.steps : 0)
  const stuck = `The page did not respond within ${deadlineMs / 1000} s. Look for an endless loop in it.`
  const keeps = (result?: PageShot | Pause) => Boolean(session && (!isTemporary || (result && 'site' in result)))
  const limits = { browserPath, owner, session, deadlineMs, stuck, signal, needsPage: !url, keeps }
  return withVisit(browser, limits, (visit) =>
    loadAndCapture(visit, request, timeouts).catch((error) => {
      // An error may quote the page, so every text in its notes is cleaned.
      const clean = (key: string, value: unknown) =>
        typeof value === 'string' && key !== 'code' ? visit.clean(value) : value
      throw errorOf(...JSON.parse(JSON.stringify(notesOf(error)), clean))
    }),
  )
}

async function loadAndCapture(visit: Visit, request: PageRequest, timeouts: Timeouts): Promise<PageShot | Pause> {
  const { tab, activity } = visit
  const { url, steps = [], inspect } = request
  visit.allowHosts.splice(0, Infinity, ...request.allowHosts)
  tab.proxy.forgetFailures()
  visit.emulation = await emulate(tab, visit.emulation, request)
  if (inspect) await checkSelector(tab.page.locator(inspect), 'inspect')
  if (url) await navigate(tab, activity, await servedAddress(visit, url, request.workspace), timeouts.answer)
  if (steps.length > 0) warmUpLocators(tab)
  let unsettled = url || steps.length === 0 ? await settle(tab, activity, timeouts.settle) : undefined
  if (tab.page.url().startsWith('chrome-error:')) throw notLoaded(tab, activity, 'it moved to an address that failed')

  activity.isActing = steps.length > 0
  const { pause, failedStep } = await runSteps(visit, request, timeouts)
  if (pause) return pause
  const last = failedStep ? undefined : steps.at(-1)?.action
  const atOnce = last === 'wait' || last === 'hover'
  // The page may move on meanwhile.
  if (atOnce) await tab.wait(untilShown, last === 'hover').catch(() => {})
  if (steps.length > 0) unsettled = atOnce ? stillLoading(visit) : await settle(tab, activity, timeouts.settle)
  activity.isActing = false

  const notes: Note[] = []
  if (tab.page.url().startsWith('chrome-error:'))
    notes.push(warning('error-page', "A step led to the browser's error page."))
  if (activity.navigation?.isPdf) notes.push(warning('pdf-address', `A step led to a PDF. ${PDF_ADVICE}`))
  // Where a step failed, the element may never have come. The page shows why.
  const selector = failedStep ? undefined : request.selector
  const framing = { ...request, selector, keepShown: atOnce, isHovering: last === 'hover', unsettled }
  const { navigation } = activity
  try {
    const { found, findings, ...picture } = await photograph(visit, framing, timeouts, notes).catch(async (error) => {
      if (activity.navigation === navigation) throw error
      // The page moved on to another while it was being captured.
      return photograph(visit, { ...framing, unsettled: await settle(tab, activity, timeouts.settle) }, timeouts, notes)
    })
    const { matches: _, ...elements } = found
    return {
      ...picture,
      elements,
      ...(inspect && { inspected: inspected(found, await tab.page.locator(inspect).count(), notes) }),
      ...(failedStep && { failedStep }),
      page: await report(visit, findings),
      notes,
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const page = describePage(await report(visit, []))
    throw errorOf(...notesOf(error).map((note) => reworded(note, `${noteText(note)}\n${page}`)))
  } finally {
    if (request.session && !request.isTemporary && (selector || request.fullPage)) {
      await setViewport(tab, visit.emulation.viewport, visit.emulation)
      await queryAll(tab, restore)
    }
  }
}

function stillLoading({ activity: { pending } }: Visit): Note | undefined {
  return pending.size > 0
    ? warning('still-loading', `The page was still loading after the last step. Unfinished requests: ${pending.size}.`)
    : undefined
}

async function report({ tab, activity, clean }: Visit, findings: string[]): Promise<PageReport> {
  const [{ document: size }, title, sideways] = await Promise.all([
    measurePage(tab),
    tab.run(() => String(document.title)),
    tab.query(sidewaysCause),
  ])
  const url = clean(tab.page.url())
  const status = url.startsWith('http') && activity.navigation?.status
  const { events, ...problems } = await activity.takeProblems()
  return {
    url: brief(url),
    title: brief(clean(title)),
    ...(status && { status }),
    width: size.width,
    height: size.height,
    ...problems,
    findings: [...(sideways ? [sideways] : []), ...findings, ...events].map((line) => brief(clean(line), 400)),
  }
}
