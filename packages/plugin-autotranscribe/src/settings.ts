import { holdsAll, type Instruction, type Section, type Settings } from '@dsh-image/core-host'
import { errorOf, warning } from '@dsh-image/core-image'
import { problemNote } from '@dsh-image/core-protocols'

export interface TranscribeSettings {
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

const TURNED_OFF = 'Reading images for this model is turned off (image-autotranscribe.enabled is false).'

/** What the settings add to a reading. Throws while they forbid one. */
export function instructionOf({ value, problems }: Settings<TranscribeSettings>, defaultPrompt: string): Instruction {
  const notes = problems.map(problemNote)
  if (!value.enabled) throw errorOf(warning('pastes-off', TURNED_OFF), ...notes)
  if (holdsAll({ value, problems })) throw errorOf(...notes)
  return { prompt: value.prompt.trim() || defaultPrompt, notes }
}
