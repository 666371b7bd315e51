import {
  type Bilingual,
  type Check,
  type Context,
  type EndpointEntry,
  parseSection,
  type RawSection,
  rawSections,
  type Vision,
} from '@dsh-image/core-host'
import {
  describeProblem,
  describeProblemInChinese,
  type HttpEndpoint,
  type JsonObject,
  listAt,
  type Problem,
} from '@dsh-image/core-protocols'
import { keyProblem } from '../endpoints/view.ts'
import { routeView } from '../route.ts'

const SETTINGS = { en: 'Settings', zh: '设置' }
const ROUTE = { en: 'Route', zh: '图片去向' }

const worded = (problem: Problem): Bilingual => ({
  en: describeProblem(problem),
  zh: `${describeProblemInChinese(problem)}。`,
})

/** The problems of every section, and the keys that its endpoints name but this machine lacks. */
export async function checkSettings(ctx: Context): Promise<Check[]> {
  const problems: Problem[] = []
  for (const section of rawSections(ctx)) {
    problems.push(...section.problems)
    const ofKeys = await Promise.all(
      httpEndpointsOf(section).map(({ apiKey, field }) => keyProblem(ctx, apiKey, field)),
    )
    problems.push(...ofKeys.filter((problem) => problem !== undefined))
  }
  // Every section reports the same syntax error, and it is listed once.
  const findings = new Map(problems.map(worded).map((finding) => [finding.en, finding]))
  if (findings.size > 0) return [...findings.values()].map((finding) => ({ level: 'fault', topic: SETTINGS, finding }))
  return [{ level: 'ok', topic: SETTINGS, finding: { en: 'No problem found.', zh: '未发现问题。' } }]
}

/** The valid endpoints of a section that have an address of their own. */
export function httpEndpointsOf(section: RawSection): (HttpEndpoint & { field: string })[] {
  const { value } = parseSection<JsonObject>(section, section.current)
  const endpoints = listAt(value, 'endpoints') as EndpointEntry<HttpEndpoint>[]
  return endpoints.flatMap(({ settings, field }) => (settings?.baseUrl ? { ...settings, field } : []))
}

export async function checkRoute(ctx: Context, vision: Vision): Promise<Check> {
  if (!vision.settings().value.enabled)
    return { level: 'note', topic: ROUTE, finding: { en: 'Reading images is turned off.', zh: '图片读取已关闭。' } }
  const { models, automatic, ocr } = await routeView(ctx, vision, undefined)
  const steps = models.map(({ model, at }) => (at ? `${model} (${at})` : model))
  if (steps.length > 0) {
    const finding = {
      en: `Images go to ${[...steps, ...(ocr ? ['offline OCR'] : [])].join(', then ')}.`,
      zh: `图片依次交给：${[...steps, ...(ocr ? ['离线 OCR'] : [])].join('、')}。`,
    }
    return { level: 'ok', topic: ROUTE, finding }
  }
  return {
    // With no endpoint, another conversation's model may still see.
    level: automatic ? 'note' : 'fault',
    topic: ROUTE,
    finding: ocr
      ? { en: 'No model reads images. Offline OCR reads their text.', zh: '没有模型读取图片，仅由离线 OCR 识别文字。' }
      : { en: 'Nothing reads images.', zh: '目前无法读取图片。' },
    fix: automatic
      ? { en: 'Add an endpoint in Settings → Images.', zh: '请在“设置 → 图片”中添加端点。' }
      : { en: 'Correct the endpoints or settings above.', zh: '请修正上面列出的端点或设置。' },
  }
}
