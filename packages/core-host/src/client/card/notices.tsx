import type { Notice } from '@dsh-image/core-image'
import { type ClientContext, type Translations, useWords } from '../page.ts'
import { CARD_WORDS } from '../words/card.ts'
import { useNoticeWords } from '../words/notices.ts'
import type { NoticeWords } from '../words/wording.ts'
import { withoutBoundaries } from './card-of.ts'

interface Props {
  ctx: ClientContext
  notices: Notice[]
  /** The words of the plugin's own codes. */
  own?: Translations<NoticeWords>
}

const MAX_BRIEF_WARNINGS = 3

/** Every notice in full, warnings first, as one entry of a description list. */
export function Notices({ ctx, notices, own }: Props) {
  const word = useNoticeWords(ctx, own)
  const words = useWords(ctx, CARD_WORDS)
  if (notices.length === 0) return null
  return (
    <>
      <dt>{words.notes}</dt>
      <dd>
        <ul className="dshi-notices">
          {notices
            .toSorted((a, b) => Number(b.warns ?? false) - Number(a.warns ?? false))
            .map((notice) => {
              const { full, quoted } = word(notice)
              return (
                <li key={JSON.stringify(notice)} data-code={notice.code}>
                  {notice.warns && <WarningSign ctx={ctx} />}
                  {full}
                  {quoted && <samp>{withoutBoundaries(quoted)}</samp>}
                </li>
              )
            })}
        </ul>
      </dd>
    </>
  )
}

/** The first warnings in brief, for a closed card. */
export function Warnings({ ctx, notices, own }: Props) {
  const word = useNoticeWords(ctx, own)
  const { moreWarnings } = useWords(ctx, CARD_WORDS)
  const briefs = [...new Set(notices.filter(({ warns }) => warns).map((notice) => word(notice).brief))]
  if (briefs.length === 0) return null
  const rest = briefs.splice(MAX_BRIEF_WARNINGS)
  return (
    <span className="dshi-card-warnings">
      <WarningSign ctx={ctx} />
      {[...briefs, ...(rest.length > 0 ? [moreWarnings(rest.length)] : [])].join(' · ')}
    </span>
  )
}

function WarningSign({ ctx }: { ctx: ClientContext }) {
  return (
    <svg className="dshi-warning" viewBox="0 0 16 16" role="img" aria-label={useWords(ctx, CARD_WORDS).warning}>
      <path d="M8 2.25 14.25 13.25H1.75ZM8 6.5v3M8 11.4h.01" />
    </svg>
  )
}
