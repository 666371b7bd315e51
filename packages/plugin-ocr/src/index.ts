import {
  type Context,
  hubOf,
  isHubCompatible,
  loadRegistrar,
  onFirstUse,
  registerWhileLoaded,
  rowSchema,
} from '@dsh-image/core-host'
import type { TextReader } from '@dsh-image/core-vision'
import { section } from './settings.ts'

export const name = section.name

export const Config = rowSchema(section.fields)

// Raise this when a change makes stored results worse than new ones.
const ENGINE_VERSION = 'pp-ocrv4 14'

export async function apply(ctx: Context, config: unknown): Promise<void> {
  if (!isHubCompatible(ctx)) return
  const { useSettings } = await loadRegistrar(ctx)
  const settings = useSettings(ctx, section, config)
  const work = onFirstUse(ctx, async () => (await import('./work.ts')).start(ctx, settings))
  const reader: TextReader = Object.assign(work('read'), {
    readCodes: work('readCodes'),
    current() {
      const { value, problems } = settings()
      return { identity: [ENGINE_VERSION, ...value.languages].join(), problems }
    },
  })
  registerWhileLoaded(ctx, hubOf(ctx).textReaders, 'pp-ocr', reader)
}
