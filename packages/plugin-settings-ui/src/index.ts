import {
  type Context,
  isHubCompatible,
  loadRegistrar,
  onFirstUse,
  rowSchema,
  type Section,
  visionRowFields,
} from '@dsh-image/core-host'
import { CHANNEL } from './wire.ts'

export const name = 'image-settings-ui'

const section: Section<{ floatingButton: boolean }> = {
  name,
  fields: { floatingButton: { kind: 'switch', default: true } },
  page: {
    order: 1000,
    words: {
      en: {
        title: 'Interface',
        fields: { floatingButton: ['Floating button', 'Send an image or change endpoints from any conversation.'] },
      },
      zh: { title: '界面', fields: { floatingButton: ['悬浮按钮', '在任意会话中发送图片或调整端点。'] } },
    },
  },
}

export const Config = rowSchema({ ...section.fields, ...visionRowFields })

// A newer host must know every route when the plugin loads.
// biome-ignore format: those of the settings page, then those of Send image
const OPERATIONS = [
  'state', 'setField', 'reset', 'saveEndpoint', 'moveEndpoint', 'removeEndpoint', 'hostModels', 'models', 'test',
  'stopTest', 'dismissComments', 'checks', 'clearCache',
  'readableKinds', 'addChunk', 'dropUpload', 'storeUpload', 'sendFiles',
] as const

export async function apply(ctx: Context, config: unknown): Promise<void> {
  if (!isHubCompatible(ctx)) return
  const { serveBrowser, transcribeImages, useSettings, useVisionSettings } = await loadRegistrar(ctx)
  useSettings(ctx, section, config)
  const visionSettings = useVisionSettings(ctx, config)
  const work = onFirstUse(ctx, async () => (await import('./work.ts')).start(ctx, visionSettings))
  const lineOperations = transcribeImages(ctx, {
    code: 'DSH_IMAGE_SENT_TO_TEXT',
    serves: async () => true,
    subject: 'sent files',
    transcribe: work('transcribe'),
  })
  const operations = Object.fromEntries(OPERATIONS.map((operation) => [operation, work(operation)]))
  serveBrowser(ctx, CHANNEL, { ...operations, ...lineOperations })
}
