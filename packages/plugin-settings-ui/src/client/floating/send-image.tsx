import { Button, formatBytes, IconButton, useOpenConversation, useWords } from '@dsh-image/core-host/client'
import { type ClipboardEvent, type KeyboardEvent, useEffect, useRef, useState } from 'react'
import { MAX_FILES, MAX_MESSAGE_MEGABYTES } from '../../send-image/wire.ts'
import { useApp } from '../app.ts'
import { NoticeBox } from '../controls.tsx'
import type { ChosenFile, Sending } from './use-sending.ts'
import { PANEL_WORDS } from './words.ts'

export function SendImage({ sending }: { sending: Sending }) {
  const { ctx } = useApp()
  const words = useWords(ctx, PANEL_WORDS)
  const sessionId = useOpenConversation(ctx)
  const picker = useRef<HTMLInputElement>(null)
  const main = useRef<HTMLDivElement>(null)
  const [kinds, setKinds] = useState({})
  const { call, files, percent, error } = sending
  useEffect(() => void call('readableKinds', {}).then(setKinds, () => {}), [call])

  const isSending = percent !== undefined
  const isEmpty = files.length === 0
  const bytes = files.reduce((sum, { file }) => sum + file.size, 0)
  const isTooMany = files.length > MAX_FILES || bytes > MAX_MESSAGE_MEGABYTES * 1e6
  const isOverLimits = isTooMany || files.some(({ refusal }) => refusal?.code === 'too-large')
  const isReady = sessionId !== undefined && !isSending && !isOverLimits
  const choose = () => picker.current?.click()

  function proceed() {
    if (!isReady) return
    if (isEmpty) choose()
    else sending.send(sessionId)
  }

  function sendOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
    event.preventDefault()
    proceed()
  }

  function addPasted(event: ClipboardEvent) {
    if (event.clipboardData.files.length === 0 || isSending) return
    event.preventDefault()
    sending.add([...event.clipboardData.files])
  }

  function remove(id: string) {
    main.current?.focus()
    sending.remove(id)
  }

  return (
    <div ref={main} className="dshs-send" tabIndex={-1} onPaste={addPasted}>
      {!isEmpty && (
        <>
          <ul className="dshs-files" aria-label={words.files}>
            {files.map((chosen) => (
              <FileRow key={chosen.id} chosen={chosen} onRemove={isSending ? undefined : () => remove(chosen.id)} />
            ))}
          </ul>
          <textarea
            className="dshs-input"
            aria-label={words.question}
            placeholder={words.questionHint}
            value={sending.question}
            readOnly={isSending}
            // biome-ignore lint/a11y/noAutofocus: it appears because files were just chosen, and is the next step.
            autoFocus
            onChange={({ target }) => sending.setQuestion(target.value)}
            onKeyDown={sendOnEnter}
          />
        </>
      )}
      {isSending && <NoticeBox tone="busy">{words.sending(percent)}</NoticeBox>}
      {isTooMany && <NoticeBox tone="warn">{words.tooMany}</NoticeBox>}
      {!isSending && files.some(({ refusal }) => refusal) && files.some(({ refusal }) => !refusal) && (
        <NoticeBox tone="warn">{words.removeRefused}</NoticeBox>
      )}
      {error && (
        <NoticeBox tone="bad">
          {words.failed}
          <p>{error}</p>
        </NoticeBox>
      )}
      {!sessionId && <NoticeBox tone="plain">{words.noConversation}</NoticeBox>}
      <div className="dshs-send-buttons">
        {!isEmpty && (
          <Button onClick={isSending ? sending.stop : choose}>{isSending ? words.stop : words.addFiles}</Button>
        )}
        <Button look="primary" aria-disabled={!isReady} onClick={proceed}>
          {isEmpty ? words.sendImage : words.send}
        </Button>
      </div>
      <p>{words.limits(kinds)}</p>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          sending.add([...(target.files ?? [])])
          // So that the same file can be chosen again.
          target.value = ''
        }}
      />
    </div>
  )
}

function FileRow({ chosen: { file, refusal }, onRemove }: { chosen: ChosenFile; onRemove?(): void }) {
  const words = useWords(useApp().ctx, PANEL_WORDS)
  return (
    <li>
      <FilePreview file={file} />
      <div>
        <span title={file.name}>{file.name}</span>
        <p role={refusal && 'alert'}>{refusal ? words.refusals[refusal.code] : formatBytes(file.size)}</p>
        {refusal?.detail && <p>{refusal.detail}</p>}
      </div>
      <IconButton icon="close" label={words.remove(file.name)} aria-disabled={!onRemove} onClick={onRemove} />
    </li>
  )
}

/** A file that the browser cannot draw shows its extension. */
function FilePreview({ file }: { file: File }) {
  const [url, setUrl] = useState<string>()
  useEffect(() => {
    if (!/^image\/(png|jpeg|webp|gif|avif|bmp)$/.test(file.type)) return
    const own = URL.createObjectURL(file)
    setUrl(own)
    return () => URL.revokeObjectURL(own)
  }, [file])
  return (
    <span className="dshs-thumbnail" aria-hidden="true">
      {url ? <img src={url} alt="" onError={() => setUrl(undefined)} /> : /\.(\w{1,4})$/.exec(file.name)?.[1]}
    </span>
  )
}
