import { openChannel } from '@dsh-image/core-host/client'
import { useMemo, useRef, useState } from 'react'
import { type FileRefusal, MAX_MEGABYTES, type SendApi, type StoredFile } from '../../send-image/wire.ts'
import { CHANNEL } from '../../wire.ts'
import { useApp } from '../app.ts'
import { newId } from '../new-id.ts'

export interface ChosenFile {
  id: string
  file: File
  stored?: StoredFile
  refusal?: FileRefusal
}

type Call = <K extends keyof SendApi>(
  operation: K,
  payload: SendApi[K][0],
  signal?: AbortSignal,
) => Promise<SendApi[K][1]>

// The host parses a chunk of this size in about 10 ms.
const CHUNK_BYTES = 3_000_000

export type Sending = ReturnType<typeof useSending>

/** The message that is being put together in the panel. Nothing leaves the page until it is sent. */
export function useSending(onSent: () => void) {
  const { ctx, store } = useApp()
  const call = useMemo(() => openChannel(ctx, CHANNEL) as Call, [ctx])
  const [files, setFiles] = useState<ChosenFile[]>([])
  const [question, setQuestion] = useState('')
  const [percent, setPercent] = useState<number>()
  const [error, setError] = useState<string>()
  const current = useRef<AbortController>()

  async function deliver(sessionId: string, signal: AbortSignal): Promise<void> {
    const total = files.reduce((sum, { file, stored }) => sum + (stored ? 0 : file.size), 1)
    let done = 0
    const onChunk = (bytes: number) => {
      done += bytes
      setPercent(Math.floor((100 * done) / total))
    }
    // A prompt typed a moment ago is stored first.
    await store.refresh()
    const outcomes = await Promise.all(
      files.map(({ file, stored }) => stored ?? upload(call, file, sessionId, onChunk, signal)),
    )
    const stored = outcomes.filter((outcome) => 'label' in outcome)
    if (stored.length < files.length) {
      const marks = outcomes.map((outcome) => ('label' in outcome ? { stored: outcome } : { refusal: outcome }))
      return setFiles(files.map(({ id, file }, at) => ({ id, file, ...marks[at] })))
    }
    await call('sendFiles', { files: stored, question, sessionId }, signal)
    setFiles([])
    setQuestion('')
    onSent()
  }

  return {
    call,
    files,
    question,
    setQuestion,
    /** Set while it is being sent. */
    percent,
    error,
    add(more: File[]) {
      const isTooLarge = ({ size }: File) => size > MAX_MEGABYTES * 1e6
      const chosen = more.map(
        (file): ChosenFile => ({ id: newId(), file, refusal: isTooLarge(file) ? { code: 'too-large' } : undefined }),
      )
      setFiles([...files, ...chosen])
    },
    remove(id: string) {
      setFiles(files.filter((each) => each.id !== id))
      setError(undefined)
    },
    send(sessionId: string) {
      const controller = new AbortController()
      current.current = controller
      setPercent(0)
      setError(undefined)
      deliver(sessionId, controller.signal)
        .catch(({ message }: Error) => controller.signal.aborted || setError(message))
        .finally(() => {
          controller.abort()
          setPercent(undefined)
        })
    },
    stop: () => current.current?.abort(),
  }
}

async function upload(
  call: Call,
  file: File,
  sessionId: string,
  onChunk: (bytes: number) => void,
  signal: AbortSignal,
) {
  const id = newId()
  try {
    for (let start = 0; start === 0 || start < file.size; start += CHUNK_BYTES) {
      const chunk = file.slice(start, start + CHUNK_BYTES, 'application/octet-stream')
      // A chunk on its way is not cancelled, or it could arrive after its upload was dropped.
      await call('addChunk', { id, base64: await base64Of(chunk) })
      signal.throwIfAborted()
      onChunk(chunk.size)
    }
    return await call('storeUpload', { id, name: file.name, sessionId }, signal)
  } catch (error) {
    call('dropUpload', { id }).catch(() => {})
    throw error
  }
}

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '')
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(blob)
  })
}
