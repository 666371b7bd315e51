import {
  type Caller,
  type ContentBlock,
  holdsAll,
  type Section,
  type Settings,
  type Vision,
} from '@dsh-image/core-host'
import { type Image, settingNote } from '@dsh-image/core-protocols'
import { questionFor } from './question.ts'
import { type Label, transcript, unreadNote } from './wording.ts'

interface TranscribeSettings {
  enabled: boolean
  prompt: string
}

export const section: Section<TranscribeSettings> = {
  name: 'image-autotranscribe',
  fields: { enabled: { kind: 'switch', default: true }, prompt: { kind: 'text', default: '' } },
}

export interface Transcriber {
  /** Whether it is on, and something can read the caller's images. */
  isReady(caller: Omit<Caller, 'signal'>): Promise<boolean>
  /** `words` steer the reading. Throws why the image could not be read. */
  transcribe(image: Image, label: Label, words: string, caller: Caller): Promise<ContentBlock>
}

const TURNED_OFF = 'Reading images for this model is turned off (image-autotranscribe.enabled is false).'

export function createTranscriber(vision: Vision, settings: () => Settings<TranscribeSettings>): Transcriber {
  return {
    async isReady(caller) {
      if (!settings().value.enabled) return false
      const { readers, ocr } = await vision.road(caller)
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
