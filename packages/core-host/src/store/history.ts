// When and how each image came. It is one log a day, so that the gallery need not open a file for each handle.
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Size } from '@dsh-image/core-image'
import type { Caller } from '../caller.ts'
import { privateFolder } from './home.ts'
import { appendToDayLog } from './json-lines.ts'
import { idOf } from './records.ts'

/** `read`: a file, page or frame that was kept for a card. `tool`: from a tool that is not ours. */
export type OriginKind = 'pasted' | 'captured' | 'generated' | 'edited' | 'compared' | 'read' | 'tool'

export interface Origin {
  kind: OriginKind
  conversation?: string
  workspace?: string
  /** Of the file, or of the page, window or display that was captured. */
  name?: string
  /** Of a captured page. */
  address?: string
  prompt?: string
  model?: string
  /** The images that it was made from. One that was never kept has an id and no record. */
  from?: { id: string; name: string }[]
}

/** A line of the history. It is stored, so fields may be added but never changed. */
export interface HistoryEntry extends Partial<Size> {
  id: string
  /** In milliseconds since 1970. */
  time: number
  /** Absent for a handle that came before there was a history. */
  origin?: Origin
  /** The name of the file that it was saved as. */
  file?: string
  /** Whether it was also in the workspace or in the host's attachments. */
  hasCopy: boolean
}

// About 150,000 images.
const HISTORY_BOUNDS = { maxFiles: Infinity, maxBytes: 50_000_000 }
// The longest prompt that any provider takes.
const MAX_PROMPT_LENGTH = 32_000
const MAX_NAME_LENGTH = 300

type OriginFacts = Omit<Origin, 'conversation' | 'workspace' | 'from'> & { from?: { sha256: string; name: string }[] }

/** How an image came, in the caller's conversation. */
export function originOf({ agent }: Pick<Caller, 'agent'>, facts: OriginFacts): Origin {
  const { name, address, prompt, from } = facts
  return {
    ...facts,
    conversation: agent?.session.id,
    workspace: agent?.session.header.cwd,
    name: name?.slice(0, MAX_NAME_LENGTH),
    address: address && withoutSecrets(address).slice(0, MAX_NAME_LENGTH),
    prompt: prompt?.slice(0, MAX_PROMPT_LENGTH),
    from: from?.map(({ sha256, name }) => ({ id: idOf(sha256), name: name.slice(0, MAX_NAME_LENGTH) })),
  }
}

/** A login, a query, and a fragment's `name=value` may each hold a token. */
function withoutSecrets(address: string): string {
  return address.replace(/(?<=^\w+:\/\/)[^/]*@|\?.*|#.*=.*/gs, '')
}

export async function historyLogs(): Promise<string[]> {
  const folder = privateFolder('history')
  return (await readdir(folder).catch(() => [])).flatMap((name) => (name.endsWith('.jsonl') ? join(folder, name) : []))
}

/** The handle works without its history, so a fault here is not the caller's. */
export function addToHistory(entries: HistoryEntry[]): Promise<void> {
  return appendToDayLog(privateFolder('history'), entries, HISTORY_BOUNDS).catch(() => {})
}
