import type { Notice } from '@dsh-image/core-image'
import { type ClientContext, type Translations, useWords } from '../page.ts'
import { GENERAL_WORDS } from './general.ts'
import { labelInChinese, READING_WORDS } from './reading.ts'
import type { NoticeWords } from './wording.ts'

export interface WordedNotice {
  /** For a line that it shares with others. */
  brief: string
  /** In whole sentences. */
  full: string
  /** Text that is not ours, or has no translation. */
  quoted?: string
}

const GRAMMAR = {
  en: {
    label: (label: string) => label,
    about: (labels: string[], brief: string) => `${labels.join(', ')}: ${brief}`,
    sentences: (brief: string, more: string) => `${brief}. ${more}`.trim(),
  },
  zh: {
    label: labelInChinese,
    about: (labels: string[], brief: string) => `${labels.join('、')}：${brief}`,
    sentences: (brief: string, more: string) => `${brief}。${more}`,
  },
}

const MAX_LABELS = 3

export function wordNotice({ code, params }: Notice, language: 'en' | 'zh', own?: NoticeWords): WordedNotice {
  const { label, about, sentences } = GRAMMAR[language]
  const words: NoticeWords = { ...GENERAL_WORDS[language], ...READING_WORDS[language], ...own }
  // A conversation may hold a code of a later release.
  const wording = words[code]?.((params ?? {}) as never) ?? code
  const [brief, more = '', quoted] = typeof wording === 'string' ? [wording] : wording
  const labels = (params as { about?: string[] } | undefined)?.about?.map(label)
  if (!labels) return { brief, full: sentences(brief, more), quoted }
  const few = labels.length > MAX_LABELS ? [...labels.slice(0, MAX_LABELS), '…'] : labels
  return { brief: about(few, brief), full: sentences(about(labels, brief), more), quoted }
}

/** Words notices in the host's language. `own` has the plugin's codes, and wins over the shared ones. */
export function useNoticeWords(ctx: ClientContext, own?: Translations<NoticeWords>): (notice: Notice) => WordedNotice {
  const language = useWords<'en' | 'zh'>(ctx, { en: 'en', zh: 'zh' })
  return (notice) => wordNotice(notice, language, own?.[language])
}

/** Words the label of a page or frame in the host's language. */
export function useLabelWords(ctx: ClientContext): (label: string) => string {
  return useWords(ctx, GRAMMAR).label
}
