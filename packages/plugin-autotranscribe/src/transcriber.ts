import {
  type Caller,
  type ContentBlock,
  holdsAll,
  type ImageLabel,
  type Section,
  type Settings,
  transcript,
  type Vision,
} from '@dsh-image/core-host'
import type { Image } from '@dsh-image/core-image'
import { settingNote } from '@dsh-image/core-protocols'
import { questionFor } from './question.ts'
import { unreadNote } from './wording.ts'

interface TranscribeSettings {
  enabled: boolean
  prompt: string
}

export const section: Section<TranscribeSettings> = {
  name: 'image-autotranscribe',
  fields: { enabled: { kind: 'switch', default: true }, prompt: { kind: 'text', default: '' } },
  page: {
    order: 30,
    words: {
      en: {
        title: 'Pasted images',
        fields: {
          enabled: ['Turn pasted images into text', 'Only for models that cannot see.'],
          prompt: ['Prompt for pasted images', undefined, 'Leave empty for the built-in prompt.'],
        },
      },
      zh: {
        title: '粘贴的图片',
        fields: {
          enabled: ['把粘贴的图片转成文字', '仅用于不支持图片的模型。'],
          prompt: ['转写提示词', undefined, '留空则使用内置提示词。'],
        },
      },
    },
  },
}

export interface Transcriber {
  /** Whether it is on, and something can read the caller's images. */
  isReady(caller: Omit<Caller, 'signal'>): Promise<boolean>
  /** `words` steer the reading. Throws why the image could not be read. */
  transcribe(image: Image, label: ImageLabel, words: string, caller: Caller): Promise<ContentBlock>
}

const TURNED_OFF = 'Reading images for this model is turned off (image-autotranscribe.enabled is false).'

export function createTranscriber(vision: Vision, settings: () => Settings<TranscribeSettings>): Transcriber {
  return {
    async isReady(caller) {
      if (!settings().value.enabled) return false
      const { readers, ocr } = await vision.pipeline(caller)
      return readers.length > 0 || ocr !== undefined
    },
    async transcribe(image, label, words, caller) {
      const { value, problems } = settings()
      const notes = problems.map(settingNote)
      if (!value.enabled) return unreadNote(label, [TURNED_OFF, ...notes].join('\n'))
      if (holdsAll({ value, problems })) return unreadNote(label, notes.join('\n'))
      const prompt = questionFor(words, value.prompt.trim() || vision.settings().value.prompt)
      return transcript(label, await vision.read({ images: [image], mode: 'record', prompt, notes }, caller))
    },
  }
}
