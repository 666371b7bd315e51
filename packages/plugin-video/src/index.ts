import {
  type Context,
  hubOf,
  isHubCompatible,
  loadRegistrar,
  offerCheck,
  onFirstUse,
  registerWhileLoaded,
  rowSchema,
} from '@dsh-image/core-host'
import { VIDEO_FORMATS } from '@dsh-image/core-image'
import { section } from './settings.ts'

export const name = section.name

export const Config = rowSchema(section.fields)

export async function apply(ctx: Context, config: unknown): Promise<void> {
  if (!isHubCompatible(ctx)) return
  const { useSettings } = await loadRegistrar(ctx)
  const settings = useSettings(ctx, section, config)
  const ffmpegPath = () => settings().value.ffmpegPath
  const work = onFirstUse(ctx, () => import('./work.ts'))
  offerCheck(ctx, 'ffmpeg', (signal) => work('checkFfmpeg')(ffmpegPath(), signal))
  const { decoders } = hubOf(ctx)
  registerWhileLoaded(ctx, decoders, 'video', {
    formats: VIDEO_FORMATS,
    summary: 'video and GIF frames (a.mp4#t=12.5, #t=10,25)',
    open: (file, claim) => work('openVideo')(file, claim, ffmpegPath()),
  })
  registerWhileLoaded(ctx, decoders, 'video-animations', {
    formats: ['gif', 'webp', 'png'],
    open: work('openAnimation'),
  })
}
