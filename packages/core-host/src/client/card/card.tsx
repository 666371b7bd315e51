import type { ToolCallBlock } from '@deepseek-ai/dsh-client-runtime/client'
import type {} from '@deepseek-ai/dsh-client-ui-tool/client'
import { type ComponentType, useEffect, useMemo, useState } from 'react'
import type { CardMeta } from '../../card-data.ts'
import { type Channel, isChannelRefused, openChannel } from '../compat/channel.ts'
import { type ClientContext, type Translations, useWords, whenReady } from '../page.ts'
import { Figures } from '../picture/figures.tsx'
import { addCardStyles } from '../styles.ts'
import { CARD_WORDS, type CardWords } from '../words/card.ts'
import { useNoticeWords } from '../words/notices.ts'
import type { NoticeWords } from '../words/wording.ts'
import { storedCardOf } from './card-of.ts'
import { CardDetails } from './details.tsx'
import { Warnings } from './notices.tsx'

export interface CardOptions {
  packageName: string
  /** The channel on which the server half serves `cardOperations`. */
  channel: string
  tool: string
  title: Translations<string>
  /** The arguments that say what a call is about. The first that is given is shown beside the title. */
  subject: string[]
  /** The words of the plugin's own codes, in the outcome and in notices. */
  notices?: Translations<NoticeWords>
  /** Takes out of a call's arguments what the card must not show. */
  conceal?(rawArguments: string): string
  /** Shown on the closed card while the call runs. */
  Status?: ComponentType<{ ctx: ClientContext; channel: Channel; callId: string }>
  /** Takes the place of the thumbnails, on a card that has `details`. */
  Body?: ComponentType<{ ctx: ClientContext; channel: Channel; card: CardMeta }>
}

const MAX_SUBJECT_LENGTH = 300
// Long enough for the host to scroll after a result, on a busy machine too.
const GROWING_MS = 1000

/** Shows a tool's calls in the chat with their images, which come from our store and never pass through the model. */
export function showImageCard(page: ClientContext, options: CardOptions): void {
  whenReady(page, ['slots', 'locale', 'connection'], (ctx) => {
    const channel = openChannel(ctx, options.channel)
    // The server half words its questions in the page's language. A page on another machine is refused the channel.
    const tellLanguage = () => void channel('language', { language: ctx.locale.getSnapshot().active }).catch(() => {})
    tellLanguage()
    ctx.effect(() => ctx.locale.subscribe(tellLanguage))

    addCardStyles(ctx, options.packageName)
    const name = 'tool.call.toolview'
    const View = ({ block }: { block: ToolCallBlock }) => <Card {...{ ctx, channel, options, block }} />
    ctx.slots.inject(name, () => ctx.slots.register({ name, key: options.tool }, View))
  })
}

interface Props {
  ctx: ClientContext
  channel: Channel
  options: CardOptions
  block: ToolCallBlock
}

function Card({ ctx, channel, options, block }: Props) {
  const { Status, Body, notices: own } = options
  const words = useWords(ctx, CARD_WORDS)
  const title = useWords(ctx, options.title)
  const word = useNoticeWords(ctx, own)
  const given = ('kind' in block ? block.call?.argsRaw : block.argsRaw) ?? ''
  const request = useMemo(() => parseArguments(options.conceal?.(given) ?? given), [options, given])
  const card = useMemo(() => ('kind' in block ? storedCardOf(block, given) : undefined), [block, given])
  const subject = typeof request === 'string' ? '' : subjectOf(request, options.subject)
  const outcome = card?.outcome?.map((notice) => word(notice).brief).join(' · ')
  const isGrowing = useIsGrowing(Boolean(card))
  return (
    <div
      data-growing={isGrowing}
      className="dshi-card"
      data-tool={options.tool}
      data-state={card ? (card.ending ?? 'done') : 'waiting'}
    >
      <details open={card?.ending === 'failed' && !hasBriefCause(card)}>
        <summary>
          <Leading />
          <span className="dshi-card-head">
            <span className="dshi-card-title">{title}</span>
            {subject && <span className="dshi-card-subject">{subject}</span>}
            {!card && Status && <Status ctx={ctx} channel={channel} callId={block.callId} />}
            {!card && <Elapsed since={block.time} words={words} />}
            {card?.ending && <span className="dshi-card-ending">{words.endings[card.ending]}</span>}
            {outcome && <span className="dshi-card-outcome">{outcome}</span>}
          </span>
          {card?.notices && <Warnings ctx={ctx} notices={card.notices} own={own} />}
        </summary>
        <CardDetails ctx={ctx} card={card} request={request} own={own} />
      </details>
      {card && (
        <div className="dshi-card-body">
          {isChannelRefused(ctx) ? (
            card.images.length > 0 && words.otherMachine
          ) : Body && card.details ? (
            <Body ctx={ctx} channel={channel} card={card} />
          ) : (
            <Figures ctx={ctx} channel={channel} images={card.images} />
          )}
        </div>
      )}
    </div>
  )
}

/** True until a moment after the call has ended. See card.css. */
function useIsGrowing(hasEnded: boolean): boolean {
  const [isGrowing, setGrowing] = useState(true)
  useEffect(() => {
    const timer = hasEnded ? setTimeout(setGrowing, GROWING_MS, false) : undefined
    return () => clearTimeout(timer)
  }, [hasEnded])
  return isGrowing
}

/** A picture that gives way to a chevron, as the icons of the host's own rows do. */
export function Leading() {
  return (
    <svg className="dshi-card-leading" viewBox="0 0 16 16" aria-hidden="true">
      <g className="dshi-card-icon">
        <rect x="1.75" y="2.25" width="12.5" height="11.5" rx="2.5" />
        <path d="m2 11.5 3.5-3.5 3 3 2-1.75 3.5 3M10.5 5.75h.01" />
      </g>
      <path className="dshi-card-chevron" d="m4 6 4 4 4-4" />
    </svg>
  )
}

function Elapsed({ since, words }: { since: number; words: CardWords }) {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500)
    return () => clearInterval(timer)
  }, [])
  return (
    <span className="dshi-card-elapsed" role="timer">
      {words.seconds(Math.max(0, Math.floor((now - since) / 1000)))}
    </span>
  )
}

/** Otherwise only the error's own text tells why the call failed, and that needs the room of an opened card. */
function hasBriefCause({ notices }: CardMeta): boolean {
  return notices?.every(({ code }) => code !== 'error' && code !== 'bad-input') ?? false
}

function parseArguments(rawArguments: string): Record<string, unknown> | string {
  try {
    return { ...JSON.parse(rawArguments) }
  } catch {
    // The arguments are still arriving.
    return rawArguments
  }
}

function subjectOf(request: Record<string, unknown>, names: string[]): string {
  return [names.map((name) => request[name]).find(Boolean) ?? []].flat().join(', ').slice(0, MAX_SUBJECT_LENGTH)
}
