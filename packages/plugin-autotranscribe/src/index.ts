import {
  type Caller,
  type Context,
  type Feature,
  isHubCompatible,
  isTextOnly,
  loadRegistrar,
  type ModelRoute,
  onFirstUse,
  type Requester,
  routeOf,
  rowSchema,
  visionRowFields,
} from '@dsh-image/core-host'
import { restoreMcpImages } from './mcp-images.ts'
import { openPasteGate } from './paste-gate.ts'
import { section } from './settings.ts'

export const name = section.name

export const Config = rowSchema({ ...section.fields, ...visionRowFields })

const PASTES: Feature = {
  name: { en: 'pasting to text-only models', zh: '向纯文本模型粘贴图片的功能' },
  seams: ['llm.resolveModelInfo', 'llm.stream'],
}

export async function apply(ctx: Context, config: unknown): Promise<void> {
  if (!isHubCompatible(ctx)) return
  const { recordPastes, serveBrowser, startFeature, transcribeImages, useSettings, useVisionSettings } =
    await loadRegistrar(ctx)
  const visionSettings = useVisionSettings(ctx, config)
  const settings = useSettings(ctx, section, config)
  const work = onFirstUse(ctx, async () => (await import('./work.ts')).start(ctx, settings, visionSettings))
  const isReady = async (caller: Requester) => settings().value.enabled && work('canRead')(caller)
  const willTranscribe = async (caller: Caller) =>
    (await isTextOnly(ctx, routeOf(ctx, caller))) && isReady(caller).catch(() => false)
  // If the check itself fails, the paste is accepted, and its note says why it was not read.
  const admits = (route: ModelRoute) => isReady({ route }).catch(() => true)

  recordPastes(ctx)
  const lineOperations = transcribeImages(ctx, {
    code: 'DSH_IMAGE_TO_TEXT',
    serves: (route) => isTextOnly(ctx, route),
    subject: 'pastes',
    transcribe: work('transcribe'),
  })
  restoreMcpImages(ctx, willTranscribe, work('toolImage'))
  startFeature(ctx, PASTES, (scope) => openPasteGate(scope, admits))
  serveBrowser(ctx, name, lineOperations)
}
