import { type Context, hubOf, isHubCompatible, registerWhileLoaded, rowSchema, useSettings } from '@dsh-image/core-host'
import { createReader } from './reader.ts'
import { section } from './settings.ts'

export const name = section.name

export const Config = rowSchema(section.fields)

export function apply(ctx: Context, config: unknown): void {
  if (!isHubCompatible(ctx)) return
  const { reader, close } = createReader(useSettings(ctx, section, config))
  ctx.effect(() => close)
  registerWhileLoaded(ctx, hubOf(ctx).textReaders, 'pp-ocr', reader)
}
