import { type ContentBlock, createUserMessage, type Message } from '@deepseek-ai/dsh-llm'
import type { Agent } from '../host-types.ts'
import { ownMessageSource } from './message-source.ts'

type Session = Agent['session'] & { eventAt?(seq: number): SessionEvent | undefined }
type SessionEvent = Agent['session']['events'][number]
type InputEvent = Extract<SessionEvent, { type: 'user/message' | 'tool/result' }>

/** A message that the conversation gives its model. */
export interface Input {
  event: InputEvent
  message: Message
}

function eventAt(session: Session, seq: number): SessionEvent | undefined {
  return session.eventAt ? session.eventAt(seq) : session.events[seq]
}

function inputAt(session: Session, seq: number): Input[] {
  const event = eventAt(session, seq)
  if (event?.type === 'user/message') return [{ event, message: event.data }]
  return event?.type === 'tool/result' ? [{ event, message: event.data.message }] : []
}

/** The user messages and tool results that the next request will hold, in order. */
export function inputsOf({ session }: Agent): Input[] {
  return session.surface.nodes.flatMap((seq) => inputAt(session, seq))
}

function sourcesOf(event: SessionEvent | undefined): number[] {
  return (event as { sourceEventSeqs?: number[] } | undefined)?.sourceEventSeqs ?? []
}

/** Those that a summary or a copy has taken the place of, in order. */
export function replacedInputsOf({ session }: Agent): Input[] {
  const sourcesAt = (seq: number) => sourcesOf(eventAt(session, seq))
  const replaced = new Set(session.surface.nodes.flatMap(sourcesAt))
  // A set's loop also visits what is added during it.
  for (const seq of replaced) for (const source of sourcesAt(seq)) replaced.add(source)
  return [...replaced].sort((a, b) => a - b).flatMap((seq) => inputAt(session, seq))
}

/** A message that the chat shows, in its latest copy. */
export interface ShownInput extends Input {
  /** Of the original, by which the chat knows it. */
  seq: number
  /** False once a summary has taken its place. */
  isCurrent: boolean
}

export function shownInputsOf(agent: Agent): ShownInput[] {
  const current = inputsOf(agent)
  const currentSeqs = new Set(current.map(({ event }) => event.seq))
  const latest = new Map<number, ShownInput>()
  for (const input of [...replacedInputsOf(agent), ...current]) {
    const { seq } = input.event
    const [source = seq, ...others] = sourcesOf(input.event)
    const copied = others.length === 0 ? latest.get(source) : undefined
    if (copied) latest.delete(source)
    latest.set(seq, { ...input, seq: copied?.seq ?? seq, isCurrent: currentSeqs.has(seq) })
  }
  return [...latest.values()]
}

/** Logs a copy that models get in place of `input` from now on. The chat goes on showing the original. */
export function replaceInput(agent: Agent, { event }: Input, content: ContentBlock[]): void {
  const { session } = agent
  const { seq } = event
  if (!session.surface.nodes.includes(seq)) return
  // Log format 3 renamed the two ends, and each format refuses the other's names.
  const range = session.header.version >= 3 ? { startSeq: seq, endSeq: seq } : { start: seq, end: seq }
  const surfaceOp = { op: 'replace', ...range } as { op: 'replace'; start: number; end: number }
  const placement = { surfaceOp, sourceEventSeqs: [seq] }
  if (event.type === 'tool/result') {
    const message = { ...event.data.message, content } as typeof event.data.message
    session.append(event.type, { ...event.data, message }, placement)
    return
  }
  // Titles come from the user's messages. Other sources count their own messages, so a copy of theirs gets our source.
  const source = event.data.source.kind === 'user' ? event.data.source : ownMessageSource(agent)
  session.append(event.type, createUserMessage({ source, content }), placement)
}
