import {
  type Context,
  hubOf,
  isHubCompatible,
  offerCheck,
  registerWhileLoaded,
  rowSchema,
  type Section,
  useSettings,
} from '@dsh-image/core-host'
import { animationDecoder } from './animation.ts'
import { checkFfmpeg } from './check.ts'
import { videoDecoder } from './video.ts'

export const name = 'image-video'

const section: Section<{ ffmpegPath: string }> = {
  name,
  fields: { ffmpegPath: { kind: 'text', default: '' } },
  page: {
    order: 45,
    words: {
      en: {
        title: 'Recordings',
        fields: { ffmpegPath: ['Path of ffmpeg', 'Reads mp4, mov, webm and mkv files.', 'Found on PATH'] },
      },
      zh: {
        title: '录屏与视频',
        fields: { ffmpegPath: ['ffmpeg 路径', '用于读取 mp4、mov、webm 和 mkv 文件。', '在 PATH 中查找'] },
      },
    },
  },
}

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
