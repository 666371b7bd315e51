import { Icon, useWords } from '@dsh-image/core-host/client'
import { type CSSProperties, useRef, useState } from 'react'
import { CHANNEL } from '../../wire.ts'
import { useApp } from '../app.ts'
import { Dot, type Tone } from '../controls.tsx'
import { FloatingPanel } from './panel.tsx'
import { useDrag } from './use-drag.ts'
import { type Sending, useSending } from './use-sending.ts'
import { PANEL_WORDS } from './words.ts'

export function FloatingButton() {
  const { ctx, page } = useApp()
  const words = useWords(ctx, PANEL_WORDS)
  const [open, setOpen] = useState(false)
  const button = useRef<HTMLButtonElement>(null)
  const { place, handlers } = useDrag(() => (open ? close() : setOpen(true)))
  // Kept here, so that closing the panel loses nothing. Once the message is sent, the chat has the news.
  const sending = useSending(close)
  if (!page?.sections.find(({ name }) => name === CHANNEL)?.values.floatingButton) return null

  function close() {
    setOpen(false)
    if (button.current?.parentElement?.contains(document.activeElement)) button.current.focus()
  }
  const style = { '--place-right': `${place.right}px`, '--place-bottom': `${place.bottom}px` } as CSSProperties
  return (
    <div className="dshs dshs-floating" style={style} data-high={place.bottom > innerHeight / 2}>
      <button
        ref={button}
        type="button"
        className="dshs-fab"
        aria-label={words.panel}
        title={words.panel}
        aria-haspopup="dialog"
        aria-expanded={open}
        {...handlers}
      >
        <Icon name="logo" />
        {sending.files.length > 0 && <Dot tone={toneOf(sending)} />}
      </button>
      {open && <FloatingPanel sending={sending} onClose={close} />}
    </div>
  )
}

function toneOf({ files, percent, error }: Sending): Tone {
  if (percent !== undefined) return 'busy'
  return error || files.some(({ refusal }) => refusal) ? 'bad' : 'info'
}
