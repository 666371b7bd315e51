import { sendMessage, useOpenConversation } from '@dsh-image/core-host/client'
import { useRef, useState } from 'react'
import { useApp, useTask } from '../app.ts'
import { Button, Notice } from '../controls.tsx'

const MAX_MEGABYTES = 100

export type Sending = ReturnType<typeof useSending>

/** Reads an image on the server half, then tells the conversation that was open when it was chosen. */
export function useSending() {
  const { ctx, store, words } = useApp()
  const task = useTask<true>()
  const [name, setName] = useState('')
  function send(file: File, sessionId: string) {
    setName(file.name)
    task.start(async (signal) => {
      if (file.size > MAX_MEGABYTES * 1e6) throw new Error(words.tooLarge(MAX_MEGABYTES))
      // A prompt typed a moment ago is stored first.
      const [base64] = await Promise.all([base64Of(file), store.refresh()])
      await sendMessage(ctx, sessionId, await store.call('read', { name: file.name, base64, sessionId }, signal))
      return true
    })
  }
  return { ...task, name, send }
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '')
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(file)
  })
}

export function SendImage({ sending }: { sending: Sending }) {
  const { ctx, words } = useApp()
  const sessionId = useOpenConversation(ctx)
  const picker = useRef<HTMLInputElement>(null)
  const { running, value, error, name } = sending
  const ready = sessionId !== undefined && !running
  return (
    <div className="dshs-send">
      {running && (
        <Notice tone="busy" aside={<Button onClick={sending.clear}>{words.stop}</Button>}>
          {words.reading(name)}
        </Notice>
      )}
      {value && <Notice tone="good">{words.sent(name)}</Notice>}
      {error && (
        <Notice tone="bad">
          {words.sendFailed(name)}
          <p>{error}</p>
        </Notice>
      )}
      {!sessionId && <Notice tone="plain">{words.noConversation}</Notice>}
      <Button look="primary" aria-disabled={!ready} onClick={() => ready && picker.current?.click()}>
        {words.sendImage}
      </Button>
      <input
        ref={picker}
        type="file"
        accept="image/*,.heic,.heif,.pdf,.mp4,.m4v,.mov,.webm,.mkv"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0]
          if (file && sessionId) sending.send(file, sessionId)
          // So that the same file can be chosen again.
          target.value = ''
        }}
      />
    </div>
  )
}
