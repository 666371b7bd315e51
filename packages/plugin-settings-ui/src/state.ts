import {
  type Context,
  conversationOf,
  hubOf,
  parseSection,
  type RawSection,
  rawSections,
  type Vision,
} from '@dsh-image/core-host'
import { isUnder, type JsonObject, type Problem, parseBaseUrl } from '@dsh-image/core-protocols'
import type { EndpointStore } from './endpoints/store.ts'
import { endpointView } from './endpoints/view.ts'
import { pageOf } from './vision-page.ts'
import { type PageState, type RouteView, type SectionView, VISION } from './wire.ts'

const UNDESCRIBED_ORDER = 500

/** All that the page shows. Only known fields are copied into it, so a key under a misspelt name stays here. */
export async function pageState(
  ctx: Context,
  vision: Vision,
  store: EndpointStore,
  sessionId: string | undefined,
): Promise<PageState> {
  const orderOf = (section: RawSection) => pageOf(ctx, section)?.order ?? UNDESCRIBED_ORDER
  const sections = rawSections(ctx).sort((a, b) => orderOf(a) - orderOf(b))
  return {
    sections: await Promise.all(sections.map((section) => sectionView(ctx, section, store))),
    route: await routeView(ctx, vision, sessionId),
    cache: hubOf(ctx).vision.cache,
  }
}

async function sectionView(ctx: Context, section: RawSection, store: EndpointStore): Promise<SectionView> {
  const { name, fields, edits } = section
  const { value } = parseSection<JsonObject>(section, section.current)
  const entries = store.list(section)
  // An endpoint's card shows its own problems, and one section is enough for a fault in the whole file.
  const isShownElsewhere = (problem: Problem) =>
    problem.code === 'syntax'
      ? name !== VISION
      : !problem.holds && entries.some((_, index) => isUnder(problem, `${name}.endpoints[${index}]`))
  const { endpoints: _withSecrets, ...values } = value
  const { words, advanced, endpoints } = pageOf(ctx, section) ?? {}
  return {
    name,
    fields,
    words,
    advanced,
    presets:
      endpoints?.presets.map(({ name, nameZh, baseUrl, model, values }) => ({
        name,
        nameZh,
        baseUrl,
        model,
        values,
      })) ?? [],
    inPlaceOfModel: endpoints?.inPlaceOfModel,
    values,
    endpoints: await Promise.all(entries.map((entry, index) => endpointView(ctx, section, entry, index))),
    problems: section.problems.filter((problem) => !isShownElsewhere(problem)),
    edited: Object.keys(edits).length > 0,
  }
}

async function routeView(ctx: Context, vision: Vision, sessionId: string | undefined): Promise<RouteView> {
  const {
    value: { endpoints },
    problems,
  } = vision.settings()
  const automatic = endpoints.length === 0 && !problems.some(({ holds }) => holds)
  const { readers, ocr } = await vision.pipeline(automatic ? await conversationOf(ctx, sessionId) : {})
  const chosen = endpoints.flatMap(({ settings }) => {
    if (!settings || readers.length === 0) return []
    const at = settings.hostProvider === undefined ? parseBaseUrl(settings.baseUrl)?.host : settings.hostProvider
    return { model: settings.model, at }
  })
  return { models: automatic ? readers.map(({ model }) => ({ model })) : chosen, automatic, ocr: Boolean(ocr) }
}
