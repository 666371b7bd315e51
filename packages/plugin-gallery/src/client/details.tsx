import { Button, canSwitchConversation, formatBytes } from '@dsh-image/core-host/client'
import { useEffect, useState } from 'react'
import type { Item, Relative } from '../wire.ts'
import { useApp, useReply } from './app.ts'
import { FailureMessage } from './controls.tsx'
import { conversationRow, useAddToConversation } from './conversations.ts'
import { formatDate } from './format.ts'
import { Thumbnail } from './thumbnail.tsx'

interface Props {
  item: Item
  onView(item: Item): void
  onDelete(): void
  onLeave(): void
}

const COPIED_FOR_MS = 1500

/** An image's facts and actions, beside it in the viewer. */
export function Details({ item, onView, onDelete, onLeave }: Props) {
  const { ctx, words } = useApp()
  const { handle, kind, width, height } = item
  const addToConversation = useAddToConversation()
  const { reply, error, isLoading, reload } = useReply('facts', { handle })
  const [failure, setFailure] = useState<{ handle: string; cause: string }>()
  const report = ({ message }: Error) => setFailure({ handle, cause: message })
  const facts = isLoading ? undefined : reply
  const { origin, time, bytes, files = [] } = facts ?? {}
  const conversation = conversationRow(ctx, item.conversation)
  const rows: Record<keyof typeof words.facts, string | undefined> = {
    prompt: origin?.prompt,
    model: origin?.model,
    name: origin?.name,
    address: origin?.address,
    time: time ? formatDate(time, words, { dateStyle: 'medium', timeStyle: 'short' }) : undefined,
    size: [width && `${width}×${height}`, bytes && formatBytes(bytes)].filter(Boolean).join(' · '),
    conversation: conversation?.displayTitle,
    workspace: origin?.workspace,
    files: files.join('\n'),
    handle,
  }

  function openItsConversation() {
    if (conversation) ctx.sessions.open(conversation.id)
    onLeave()
  }

  return (
    <div className="dshg dshg-details" aria-busy={isLoading}>
      <h3>{words.kinds[kind]}</h3>
      <div className="dshg-actions">
        <Button
          look="primary"
          disabled={!addToConversation}
          title={addToConversation ? undefined : words.noConversation}
          onClick={() => addToConversation?.([handle]).then(onLeave, report)}
        >
          {words.use}
        </Button>
        {conversation && canSwitchConversation(ctx) && (
          <Button onClick={openItsConversation}>{words.openConversation}</Button>
        )}
        {kind === 'generated' && <Copy label={words.copyPrompt} text={origin?.prompt} onFailure={report} />}
        <Copy label={words.copyHandle} text={handle} onFailure={report} />
        <Button look="danger" onClick={onDelete}>
          {words.delete}
        </Button>
      </div>
      <FailureMessage cause={error} onRetry={reload} />
      <FailureMessage cause={failure?.handle === handle ? failure.cause : undefined} />
      {kind === 'unknown' && <p>{words.beforeHistory}</p>}
      {facts?.showsScreen && <p>{words.showsScreen}</p>}
      {facts && (
        <>
          <dl>
            {Object.entries(rows).map(([name, value]) =>
              value ? (
                <div key={name}>
                  <dt>{words.facts[name as keyof typeof rows]}</dt>
                  <dd>{value}</dd>
                </div>
              ) : null,
            )}
          </dl>
          <Relatives title={words.madeFrom} relatives={facts.madeFrom} onView={onView} />
          <Relatives title={words.madeInto} relatives={facts.madeInto} onView={onView} />
        </>
      )}
    </div>
  )
}

function Copy({ label, text, onFailure }: { label: string; text?: string; onFailure(error: Error): void }) {
  const { words } = useApp()
  const [copied, setCopied] = useState<string>()
  useEffect(() => {
    if (!copied) return
    const timer = setTimeout(setCopied, COPIED_FOR_MS, undefined)
    return () => clearTimeout(timer)
  }, [copied])
  const copy = async () => {
    if (text) await navigator.clipboard.writeText(text)
    setCopied(text)
  }
  return (
    <Button aria-live="polite" onClick={() => copy().catch(onFailure)}>
      {copied && copied === text ? words.copied : label}
    </Button>
  )
}

function Relatives({ title, relatives, onView }: { title: string; relatives: Relative[]; onView(item: Item): void }) {
  if (relatives.length === 0) return null
  return (
    <section aria-label={title}>
      <h4>{title}</h4>
      <ul className="dshg-relatives">
        {relatives.map(({ name, item }) => (
          <li key={item?.handle ?? name}>
            {item ? (
              <>
                <Thumbnail item={item} />
                <button
                  type="button"
                  className="dshg-open"
                  onClick={({ currentTarget }) => {
                    // This button is about to go, and the viewer's keys need the focus to stay inside it.
                    currentTarget.closest('dialog')?.querySelector<HTMLElement>('[tabindex="0"]')?.focus()
                    onView(item)
                  }}
                >
                  <span>{item.title || name}</span>
                </button>
              </>
            ) : (
              name
            )}
          </li>
        ))}
      </ul>
    </section>
  )
}
