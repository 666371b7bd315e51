import { Button, IconButton, useWords } from '@dsh-image/core-host/client'
import { useEffect, useRef } from 'react'
import { CHANNEL, VISION } from '../../wire.ts'
import { useApp, useLiveState } from '../app.ts'
import { EndpointList } from '../endpoints/list.tsx'
import { Setting } from '../setting.tsx'
import { HostTrouble, RouteState, SaveState } from '../status.tsx'
import { SendImage } from './send-image.tsx'
import type { Sending } from './use-sending.ts'
import { PANEL_WORDS } from './words.ts'

export function FloatingPanel({ sending, onClose }: { sending: Sending; onClose(): void }) {
  const { ctx, words, store, page } = useApp()
  const own = useWords(ctx, PANEL_WORDS)
  const panel = useRef<HTMLDivElement>(null)
  useLiveState()
  useEffect(() => panel.current?.focus(), [])
  const vision = page?.sections.find(({ name }) => name === VISION)
  const hide = () => {
    onClose()
    store.setField(CHANNEL, 'floatingButton', false)
  }
  return (
    <div
      ref={panel}
      className="dshs-panel"
      role="dialog"
      aria-label={own.panel}
      tabIndex={-1}
      onKeyDown={({ key, nativeEvent }) => key === 'Escape' && !nativeEvent.isComposing && onClose()}
    >
      <div className="dshs-title">
        <h2>{words.title}</h2>
        <SaveState />
        <Button look="quiet" title={own.hideButtonHint} onClick={hide}>
          {own.hideButton}
        </Button>
        <IconButton icon="close" label={words.close} onClick={onClose} />
      </div>
      <div className="dshs-panel-body">
        <HostTrouble />
        <RouteState />
        {vision && <EndpointList section={vision} />}
        {vision && <Setting section={vision} path="prompt" />}
      </div>
      <SendImage sending={sending} />
    </div>
  )
}
