import {
  type ClientContext,
  type NoticeWords,
  showTranscriptLines,
  type Translations,
} from '@dsh-image/core-host/client'

const NOTICES: Translations<NoticeWords> = {
  en: { 'pastes-off': () => ['Turning pasted images into text is off', 'Turn it on in Settings → Images.'] },
  zh: { 'pastes-off': () => ['“把粘贴的图片转成文字”已关闭', '可在“设置 → 图片”中开启。'] },
}

export function apply(page: ClientContext): void {
  const packageName = '@dsh-image/plugin-autotranscribe'
  showTranscriptLines(page, { packageName, channel: 'image-autotranscribe', notices: NOTICES })
}
