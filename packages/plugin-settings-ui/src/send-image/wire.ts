// What the panel's Send image and its server half say to each other.

export const MAX_FILES = 10
export const MAX_MEGABYTES = 100
// The files wait in the private store, which holds 500 MB. With more, the last would evict the first before it is read.
export const MAX_MESSAGE_MEGABYTES = 400

/** A file that is in the private store. */
export interface StoredFile {
  label: { handle: string; name: string; width: number; height: number }
  /** The WebP that stands for it in the chat, in base64. */
  preview: string
}

export interface FileRefusal {
  code: 'empty' | 'too-large' | 'unknown-format' | 'needs-pdf' | 'needs-video' | 'unopened' | 'no-reader'
  /** The decoder's own words. */
  detail?: string
}

/** Each operation's payload and reply. The page chooses the `id` of an upload. */
export interface SendApi {
  readableKinds: [object, { pdf: boolean; video: boolean }]
  addChunk: [{ id: string; base64: string }, unknown]
  dropUpload: [{ id: string }, unknown]
  storeUpload: [{ id: string; name: string; sessionId: string }, StoredFile | FileRefusal]
  sendFiles: [{ files: StoredFile[]; question: string; sessionId: string }, unknown]
}
