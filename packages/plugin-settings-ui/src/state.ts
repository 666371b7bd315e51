import {
  type Context,
  hubOf,
  parseSection,
  type RawSection,
  rawSections,
  SETTINGS_FILE,
  type Vision,
} from '@dsh-image/core-host'
import { isUnder, type JsonObject, type Problem } from '@dsh-image/core-protocols'
import type { EndpointStore } from './endpoints/store.ts'
import { removedComments } from './file/write.ts'
import { routeView } from './route.ts'
import { pageOf } from './vision-page.ts'
import { type PageState, type SectionView, VISION } from './wire.ts'

// A section that gives no page comes after those of our plugins.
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
    removedComments: removedComments(ctx).path,
  }
}

async function sectionView(ctx: Context, section: RawSection, store: EndpointStore): Promise<SectionView> {
  const { name, fields, edits } = section
  const { value } = parseSection<JsonObject>(section, section.current)
  const views = await store.views(section)
  // An endpoint's card shows its own problems, and one section is enough for a fault in the whole file.
  const isShownElsewhere = (problem: Problem) =>
    problem.path === SETTINGS_FILE
      ? name !== VISION
      : !problem.holds && views.some((_, index) => isUnder(problem, `${name}.endpoints[${index}]`))
  const { endpoints: _withSecrets, ...values } = value
  const { words, advanced, endpoints } = pageOf(ctx, section) ?? {}
  return {
    name,
    fields,
    words,
    advanced,
    // A preset may be a row of the provider table, of which the page needs only this much.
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
    endpoints: views,
    problems: section.problems.filter((problem) => !isShownElsewhere(problem)),
    edited: Object.keys(edits).length > 0,
  }
}
