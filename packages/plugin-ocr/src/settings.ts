import type { Section } from '@dsh-image/core-host'

export interface OcrSettings {
  languages: string[]
}

export const LANGUAGES = ['eng', 'chi_sim']

export const section: Section<OcrSettings> = {
  name: 'image-ocr',
  fields: { languages: { kind: 'list', default: LANGUAGES, of: LANGUAGES } },
  page: {
    order: 40,
    words: {
      en: {
        title: 'Offline OCR',
        fields: { languages: ['Languages', 'Read on this computer when no model answers.'] },
        choices: { eng: 'English', chi_sim: 'Simplified Chinese' },
      },
      zh: {
        title: '离线 OCR',
        fields: { languages: ['语言', '没有模型可用时，在本机识别文字。'] },
        choices: { eng: '英文', chi_sim: '简体中文' },
      },
    },
  },
}
