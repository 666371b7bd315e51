import type { Note } from '@dsh-image/core-image'

/** What a sidecar can do. Requests and results are copied between processes, so they are plain data. */
export type SidecarOperations = Record<string, (request: never, signal: AbortSignal) => Promise<unknown>>

export type SidecarRequest = { id: number; operation: string; request: unknown } | { id: number; cancel: true }

export type SidecarReply = { id: number; value: unknown } | { id: number; error: Note[] }
