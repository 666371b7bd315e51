import { Button } from '@dsh-image/core-host/client'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useApp } from './app.ts'
import { useEscape } from './keyboard.ts'

export type Tone = 'good' | 'bad' | 'warn' | 'busy' | 'info' | 'plain'

export function Dot({ tone }: { tone: Tone }) {
  return <span className="dshs-dot" data-tone={tone} />
}

interface NoticeBoxProps {
  tone: Tone
  children: ReactNode
  aside?: ReactNode
  /** It answers what the user just did, so it scrolls into view. */
  reveal?: boolean
}

export function NoticeBox({ tone, children, aside, reveal }: NoticeBoxProps) {
  const element = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (reveal) element.current?.scrollIntoView({ block: 'nearest' })
  }, [reveal])
  return (
    <div
      ref={element}
      className="dshs-notice"
      data-tone={tone}
      role={tone === 'bad' || tone === 'warn' ? 'alert' : 'status'}
    >
      <Dot tone={tone} />
      <div className="dshs-notice-text">{children}</div>
      {aside && <div className="dshs-actions">{aside}</div>}
    </div>
  )
}

interface ConfirmProps {
  question: string
  action: string
  look?: 'primary' | 'danger'
  onConfirm(): void
  onClose(): void
}

/** Asks before something that costs money or cannot be undone. It takes the focus and gives it back. */
export function Confirm({ question, action, look = 'danger', onConfirm, onClose }: ConfirmProps) {
  const { words } = useApp()
  const [opener] = useState(() => document.activeElement as HTMLElement | null)
  const close = () => {
    opener?.focus()
    onClose()
  }
  useEscape(close)
  const confirm = () => {
    close()
    onConfirm()
  }
  const buttons = (
    <>
      <Button autoFocus onClick={close}>
        {words.cancel}
      </Button>
      <Button look={look} onClick={confirm}>
        {action}
      </Button>
    </>
  )
  return (
    <NoticeBox tone="warn" aside={buttons} reveal>
      {question}
    </NoticeBox>
  )
}

export function Folded({ title, open, children }: { title: string; open?: boolean; children: ReactNode }) {
  // It opens to show a problem, and stays open when the problem is fixed.
  const [opened, setOpened] = useState(false)
  return (
    <details className="dshs-folded" open={opened || open} onToggle={(event) => setOpened(event.currentTarget.open)}>
      <summary>{title}</summary>
      <div className="dshs-fields">{children}</div>
    </details>
  )
}
