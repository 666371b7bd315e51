import type { Section } from '@dsh-image/core-host'

export const section: Section<{ ffmpegPath: string }> = {
  name: 'image-video',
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
