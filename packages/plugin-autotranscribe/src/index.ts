import {
  type Caller,
  type Context,
  canRead,
  type Feature,
  isHubCompatible,
  isTextOnly,
  type Requester,
  recordPastes,
  routeOf,
  rowSchema,
  serveBrowser,
  startFeature,
  transcribeImages,
  useSettings,
  useVision,
  visionRowFields,
} from '@dsh-image/core-host'
import { restoreMcpImages } from './mcp-images.ts'
import { openPasteGate } from './paste-gate.ts'
import { instructionOf, section } from './settings.ts'

export const name = section.name

export const Config = rowSchema({ ...section.fields, ...visionRowFields })

const PASTES: Feature = {
  name: { en: 'pasting to text-only models', zh: '向纯文本模型粘贴图片的功能' },
  seams: ['llm.resolveModelInfo', 'llm.stream'],
}

export function apply(ctx: Context, config: unknown): void {
  if (!isHubCompatible(ctx)) return
  const vision = useVision(ctx, config)
  const settings = useSettings(ctx, section, config)
  const isReady = async (caller: Requester) => settings().value.enabled && canRead(vision, caller)
  const willTranscribe = async (caller: Caller) => (await isTextOnly(ctx, routeOf(ctx, caller))) && isReady(caller)

  recordPastes(ctx)
  const lineOperations = transcribeImages(ctx, {
    code: 'DSH_IMAGE_TO_TEXT',
    serves: (route) => isTextOnly(ctx, route),
    subject: 'pastes',
    vision,
    instruction: () => instructionOf(settings(), vision.settings().value.prompt),
  })
  restoreMcpImages(ctx, willTranscribe)
  startFeature(ctx, PASTES, (scope) => openPasteGate(scope, (route) => isReady({ route })))
  serveBrowser(ctx, name, lineOperations)
}
