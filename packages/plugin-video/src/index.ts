import {
  type Context,
  hubOf,
  isHubCompatible,
  offerCheck,
  registerWhileLoaded,
  rowSchema,
  useSettings,
} from '@dsh-image/core-host'
import { animationDecoder } from './animation.ts'
import { checkFfmpeg } from './check.ts'
import { section } from './settings.ts'
import { videoDecoder } from './video.ts'

export const name = section.name

export const Config = rowSchema(section.fields)

export function apply(ctx: Context, config: unknown): void {
  if (!isHubCompatible(ctx)) return
  const settings = useSettings(ctx, section, config)
  const ffmpegPath = () => settings().value.ffmpegPath
  offerCheck(ctx, 'ffmpeg', (signal) => checkFfmpeg(ffmpegPath(), signal))
  const { decoders } = hubOf(ctx)
  registerWhileLoaded(ctx, decoders, 'video', videoDecoder(ffmpegPath))
  registerWhileLoaded(ctx, decoders, 'video-animations', animationDecoder)
}
