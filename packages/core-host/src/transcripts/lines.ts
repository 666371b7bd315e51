// What the chat asks about a conversation's images, and what the person can do about each.

import { hashJson, withOwnSignal } from '@dsh-image/core-image'
import type { Requester } from '../caller.ts'
import type { Message } from '../compat/content.ts'
import { replaceInput, type ShownInput, shownInputsOf } from '../compat/history.ts'
import { isFromUser } from '../compat/message-source.ts'
import { conversationOf } from '../compat/open-conversation.ts'
import type { Agent, Context } from '../host-types.ts'
import type { Operations } from '../rpc.ts'
import { type LineAddress, NO_LINES, type TranscriptLine, type TranscriptLines } from './line-data.ts'
import { type ImagePlace, notesToRedo, withPlaces } from './places.ts'
import { type Attempt, attemptsAt, nextChange, withProgress } from './progress.ts'
import { wordsFor } from './question.ts'
import { failureNote, readPlace, skipPlace, type Transcribe } from './read-place.ts'
import { noteRecordOf } from './records.ts'
import { parseBlock, quotedIn, type Role, type TextBlock } from './wording.ts'

type LineRequest = LineAddress & { sessionId: string }

// A held reply is sent by then, since proxies drop a connection that stays silent for a minute.
const LONGEST_HOLD_MS = 25_000

export function lineOperations(
  ctx: Context,
  transcribe: Transcribe,
  ownPlaces: (message: Message) => ImagePlace[],
): Operations {
  function find(agent: Agent | undefined, { seq, index }: LineAddress) {
    const input = agent && shownInputsOf(agent).find((each) => each.seq === seq)
    const place = input && ownPlaces(input.message)[index]
    if (!place) throw new Error('This image is no longer in the conversation.')
    return { agent, input, place }
  }

  /** A request must equal its log, so only a turn itself may change the log while it runs. */
  function findEditable(agent: Agent | undefined, address: LineAddress) {
    const found = find(agent, address)
    const { note } = found.place
    if (!note || !isEditable(found.input) || found.agent.status !== 'idle')
      throw new Error('This image cannot be changed now.')
    return { ...found, note }
  }

  function logNote(agent: Agent, address: LineAddress, note: TextBlock): void {
    const { input, place } = findEditable(agent, address)
    replaceInput(agent, input, withPlaces(input.message, [[place, [note]]]))
  }

  async function readBetweenTurns(caller: Requester, address: LineAddress): Promise<void> {
    const { agent, input, place } = find(caller.agent, address)
    const [words = ''] = wordsFor([input.message])
    const ended = new AbortController()
    const { signal } = ended
    // A turn that starts meanwhile joins the reading, and then logs it or is stopped.
    const stopWatching = ctx.on(
      'agent/status',
      (change) => void (change.agent === agent && change.status === 'idle' && ended.abort()),
      { global: true },
    )
    const end = ctx.effect(() => () => ended.abort())
    await withProgress(agent.session.id, async (track) => {
      const note = await track(place, (skip) =>
        readPlace(ctx, transcribe, { place, words, caller: { ...caller, signal } }, skip),
      )
      await agent.whenIdle()
      if (!signal.aborted) logNote(agent, address, note)
    }).finally(() => {
      stopWatching()
      end()
    })
  }

  return {
    lines: ({ sessionId, after }: { sessionId: string; after?: string }, signal) =>
      withOwnSignal(AbortSignal.any([signal, AbortSignal.timeout(LONGEST_HOLD_MS)]), async (held) => {
        const agent = await agentOf(ctx, sessionId)
        while (agent) {
          const change = nextChange(sessionId, held)
          const reply = await linesOf(agent, ownPlaces)
          if (!after || reply.revision !== after || held.aborted) return reply
          await change
        }
        return NO_LINES
      }),

    async skip(request: LineRequest) {
      const { agent, place } = find(await agentOf(ctx, request.sessionId), request)
      const attempts = attemptsAt(request.sessionId, place)
      for (const { skip } of attempts) skip.abort()
      if (attempts.length > 0) return
      const note = await skipPlace(ctx, findEditable(agent, request).place)
      await agent.whenIdle()
      logNote(agent, request, note)
    },

    async readAgain(request: LineRequest) {
      const caller = await conversationOf(ctx, request.sessionId)
      const { place, note } = findEditable(caller.agent, request)
      if (attemptsAt(request.sessionId, place).length > 0) return
      notesToRedo(ctx).add(note)
      readBetweenTurns(caller, request).catch((error) => failureNote(ctx, place.label, error))
    },
  }
}

async function agentOf(ctx: Context, sessionId: string): Promise<Agent | undefined> {
  return ctx.get('agents')?.get(sessionId as Agent['id']) ?? (await conversationOf(ctx, sessionId)).agent
}

/** The host lets a tool's result be replaced only during a turn. */
function isEditable({ event, isCurrent }: ShownInput): boolean {
  return isCurrent && event.type === 'user/message'
}

async function linesOf(agent: Agent, ownPlaces: (message: Message) => ImagePlace[]): Promise<TranscriptLines> {
  const inputs = shownInputsOf(agent)
  const isRunning = agent.status === 'running'
  const described = inputs.flatMap((input) =>
    ownPlaces(input.message).map((place, index) => lineOf(input, place, index, attemptsAt(agent.session.id, place))),
  )
  const lines = await Promise.all(described)
  const hasDue = lines.some(({ isDue }) => isDue)
  const latestSeq = Math.max(0, ...inputs.filter(({ message }) => isFromUser(message)).map(({ seq }) => seq))
  const isChanging = (isRunning && hasDue) || lines.some(({ state }) => state === 'reading')
  return {
    lines: lines.filter((line): line is TranscriptLine => line.state !== undefined),
    latestSeq,
    hasDue,
    ...(isChanging && { revision: hashJson([lines, latestSeq]) }),
  }
}

/** An image that its model gets as it is has no state, and no line. */
async function lineOf(
  input: ShownInput,
  place: ImagePlace,
  index: number,
  attempts: Attempt[],
): Promise<Partial<TranscriptLine>> {
  const line = { seq: input.seq, index, name: place.label.name, isEditable: isEditable(input) }
  const result = attempts.find(({ note }) => note)?.note
  if (attempts.length > 0 && !result) return { ...line, state: 'reading', notices: [], isDue: true }
  const note = result ?? place.note
  const state = parseBlock(note)?.role as Exclude<Role, 'copy'> | undefined
  const { retries = 0, readBy, ocr, isPartial, notices = [] } = (await noteRecordOf(note)) ?? {}
  const text = note && state === 'read' ? quotedIn(note) : undefined
  const isDue = input.isCurrent && (!state || state === 'waiting' || retries > 0)
  return { ...line, state, readBy, ocr, isPartial, notices, text, isDue }
}
