import { Fragment } from 'react'
import type { CardMeta } from '../../card-data.ts'
import { type ClientContext, type Translations, useWords } from '../page.ts'
import { CARD_WORDS } from '../words/card.ts'
import { useLabelWords } from '../words/notices.ts'
import type { NoticeWords } from '../words/wording.ts'
import { Notices } from './notices.tsx'

interface Props {
  ctx: ClientContext
  card: CardMeta | undefined
  /** The call's arguments, or their text while they are still arriving. */
  request: Record<string, unknown> | string
  own?: Translations<NoticeWords>
}

// An argument may be a data URL.
const MAX_ARGUMENT_LENGTH = 2000

/** What an opened card shows. */
export function CardDetails({ ctx, card, request, own }: Props) {
  const words = useWords(ctx, CARD_WORDS)
  const label = useLabelWords(ctx)
  const { notices = [], answer = '', parts = [] } = card ?? {}
  return (
    <dl className="dshi-card-details">
      <Notices ctx={ctx} notices={notices} own={own} />
      {(answer || parts.length > 0) && (
        <>
          <dt>{words.answer}</dt>
          <dd className="dshi-card-answer">
            {answer.trimEnd()}
            {parts.map(({ name, text }) => (
              <Fragment key={name}>
                <strong>{label(name)}</strong>
                {text}
              </Fragment>
            ))}
          </dd>
        </>
      )}
      <dt>{words.request}</dt>
      <dd className="dshi-card-request">{linesOf(request).join('\n')}</dd>
    </dl>
  )
}

function linesOf(request: Props['request']): string[] {
  const shown = (value: unknown) =>
    (typeof value === 'string' ? value : JSON.stringify(value)).slice(0, MAX_ARGUMENT_LENGTH)
  if (typeof request === 'string') return [shown(request)]
  return Object.entries(request).map(([name, value]) => `${name}: ${shown(value)}`)
}
