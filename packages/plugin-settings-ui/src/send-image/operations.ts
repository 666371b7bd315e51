// Send image. The message holds a preview of each file, so the chat shows it like a paste, and the turn reads the files
// themselves. They always become text, because the panel says where images go and the conversation's model may not be there.
import { readFile } from 'node:fs/promises'
import { createUserMessage } from '@deepseek-ai/dsh-llm'
import {
  attach,
  type Caller,
  type ContentBlock,
  type Context,
  canRead,
  conversationOf,
  hubOf,
  keepFile,
  openOptions,
  originOf,
  recordingAt,
  registered,
  sentFilesSource,
  type Vision,
} from '@dsh-image/core-host'
import { detectFormat, InputError, oneLine, openImage, thumbnailOf, type Upload, withSlot } from '@dsh-image/core-image'
import { type Arrival, createUploads } from './uploads.ts'
import type { FileRefusal, SendApi, StoredFile } from './wire.ts'

type Handlers = { [K in keyof SendApi]: (payload: SendApi[K][0], signal: AbortSignal) => unknown }

// In pixels. The host's own viewer opens the preview, and by default it stores nothing larger.
const PREVIEW_SIDE = 2000
const HANDLE = /^image:[0-9a-f]{16}$/

export function sendImageOperations(ctx: Context, vision: Vision): Handlers {
  const uploads = createUploads()
  const decodes = (format: string) => registered(hubOf(ctx).decoders).some(({ formats }) => formats.includes(format))

  async function store({ path, size, hash }: Arrival, name: string, caller: Caller): Promise<StoredFile | FileRefusal> {
    if (size === 0) return { code: 'empty' }
    const recording = await recordingAt(path)
    const bytes = (recording?.bytes as Buffer | undefined) ?? (await readFile(path))
    const { format, refusal } = await detectFormat(bytes)
    if (refusal && !decodes(format))
      return { code: recording ? 'needs-video' : format === 'pdf' ? 'needs-pdf' : 'unknown-format' }
    // A PDF may have text of its own.
    if (format !== 'pdf' && !(await canRead(vision, caller))) return { code: 'no-reader' }
    try {
      const image = await openImage(bytes, name, { ...openOptions(ctx, caller), path: recording?.path })
      const preview = await thumbnailOf(image, PREVIEW_SIDE, caller.signal)
      const { width, height } = image
      // The handle is of the whole file, so that a fragment after it picks any page or frame.
      const origin = originOf(caller, { kind: 'pasted', name })
      const handle = await keepFile({ path, sha256: hash.digest('hex'), width, height }, origin)
      return { label: { handle, name, width, height }, preview: preview.toString('base64') }
    } catch (error) {
      if (error instanceof InputError) return { code: 'unopened', detail: error.message }
      throw error
    }
  }

  async function previewBlock({ label, preview }: StoredFile): Promise<ContentBlock> {
    const block = await attach(ctx, { data: Buffer.from(preview, 'base64'), mime: 'image/webp' as Upload['mime'] })
    return { ...block, attachment: { ...block.attachment, name: label.name } }
  }

  return {
    readableKinds: () => ({ pdf: decodes('pdf'), video: decodes('mp4') }),
    addChunk: ({ id, base64 }) => uploads.append(id, Buffer.from(base64, 'base64')),
    dropUpload: ({ id }) => uploads.drop(id),
    storeUpload: ({ id, name, sessionId }, signal) =>
      uploads.finish(id, async (arrival) => {
        const caller = { ...(await conversationOf(ctx, sessionId)), signal }
        const claim = { signal, owner: sessionId, amount: arrival.size }
        return withSlot(hubOf(ctx).budget.files, claim, () => store(arrival, oneLine(name), caller))
      }),
    async sendFiles({ files, question, sessionId }, signal) {
      const { agent } = await conversationOf(ctx, sessionId)
      if (!agent) throw new Error('The conversation is closed.')
      if (agent.session.header.origin === 'subagent') throw new Error("A subagent's conversation takes no files.")
      // The turn opens each as an image argument, which could otherwise be a path or a URL.
      if (!files.every(({ label }) => HANDLE.test(label.handle))) throw new InputError('A file is sent by its handle.')
      const content = await Promise.all(files.map(previewBlock))
      if (question.trim()) content.push({ type: 'text', text: question.trim() })
      signal.throwIfAborted()
      agent.followup(createUserMessage({ source: sentFilesSource(files.map(({ label }) => label)), content }))
    },
  }
}
