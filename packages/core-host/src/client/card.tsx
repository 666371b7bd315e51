import type { ToolCallBlock, ToolResultNode } from '@deepseek-ai/dsh-client-runtime/client'
import type {} from '@deepseek-ai/dsh-client-ui-tool/client'
import { type ComponentType, useEffect, useState } from 'react'
import type { CardMeta } from '../card-data.ts'
import css from './card.css'
import { CARD_WORDS, type CardWords } from './card-words.ts'
import { type Channel, openChannel } from './compat/channel.ts'
import { Figure, type ShownImage } from './figure.tsx'
import { addStyles, type ClientContext, type Translations, useWords, whenReady } from './page.ts'

export interface CardOptions {
  packageName: string
  /** The channel on which the server half serves `cardOperations`. */
  channel: string
  tool: string
  title: Translations<string>
  /** The arguments that say what a call is about. The first that is given is shown beside the title. */
  subject: string[]
  /** Takes out of a call's arguments what the card must not show. */
  conceal?(rawArguments: string): string
  /** Shown on the closed card while the call runs. */
  Status?: ComponentType<{ ctx: ClientContext; channel: Channel; callId: string }>
}

// An argument may be a data URL.
const MAX_SHOWN_ARGUMENTS = 5000

/** Shows a tool's calls in the chat with their images, which come from our store and never pass through the model. */
export function showImageCard(page: ClientContext, options: CardOptions): void {
  whenReady(page, ['slots', 'locale', 'connection'], (ctx) => {
    const channel = openChannel(ctx, options.channel)
    // The server half words its questions in the page's language. A page on another machine is refused the channel.
    const tellLanguage = () => void channel('language', { language: ctx.locale.getSnapshot().active }).catch(() => {})
    tellLanguage()
    ctx.effect(() => ctx.locale.subscribe(tellLanguage))

    function Card({ block }: { block: ToolCallBlock }) {
      const words = useWords(ctx, CARD_WORDS)
      const title = useWords(ctx, options.title)
      const result = 'kind' in block ? block : undefined
      const text = result?.content.map((part) => (part.type === 'text' ? part.text : '')).join('\n') ?? ''
      const given = ('kind' in block ? block.call?.argsRaw : block.argsRaw) ?? ''
      const rawArguments = options.conceal?.(given) ?? given
      const subject = subjectOf(rawArguments, options.subject)
      const state = stateOf(result)
      return (
        <div className="dshi-card" data-tool={options.tool} data-state={state}>
          <details open={state === 'failed'}>
            <summary className="dshi-card-head">
              <Leading />
              <span className="dshi-card-title">{title}</span>
              {subject && <span className="dshi-card-subject">{subject}</span>}
              {!result && options.Status && <options.Status ctx={ctx} channel={channel} callId={block.callId} />}
              {!result && <Elapsed since={block.time} words={words} />}
              {state === 'failed' && <span className="dshi-card-failed">{words.failed}</span>}
              {state === 'stopped' && <span>{words.stopped}</span>}
            </summary>
            <dl>
              <dt>{words.input}</dt>
              <dd>{rawArguments.slice(0, MAX_SHOWN_ARGUMENTS)}</dd>
              {result && <dt>{words.output}</dt>}
              {result && <dd data-error={result.isError}>{text}</dd>}
            </dl>
          </details>
          <div className="dshi-card-images">
            {imagesOf(result, text, rawArguments).map((image) => (
              <Figure key={`${image.handle} ${image.caption}`} image={image} channel={channel} words={words} />
            ))}
          </div>
        </div>
      )
    }

    addStyles(ctx, options.packageName, css)
    const name = 'tool.call.toolview'
    ctx.slots.inject(name, () => ctx.slots.register({ name, key: options.tool }, Card))
  })
}

/** A picture that gives way to a chevron, as the icons of the host's own rows do. */
function Leading() {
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

function stateOf(result: ToolResultNode | undefined) {
  if (!result) return 'waiting'
  if (/^(ABORTED|interrupted)/.test(result.error?.code ?? '')) return 'stopped'
  return result.isError ? 'failed' : 'done'
}

function subjectOf(rawArguments: string, names: string[]): string {
  try {
    const args = JSON.parse(rawArguments)
    return [names.map((name) => args[name]).find(Boolean) ?? []].flat().join(', ').slice(0, 300)
  } catch {
    // The arguments are still arriving.
    return ''
  }
}

/** Failed calls and those nested in Code Mode have no meta, yet may have made images. Their text names them. */
function imagesOf(result: ToolResultNode | undefined, text: string, rawArguments: string): ShownImage[] {
  const images = (result?.meta as Partial<CardMeta> | undefined)?.images
  const handles = [...new Set(text.match(/image:[0-9a-f]{16}/g))]
  const isMade = (handle: string) => !(result?.isError && rawArguments.includes(handle))
  return images ?? handles.filter(isMade).map((handle) => ({ handle }))
}
