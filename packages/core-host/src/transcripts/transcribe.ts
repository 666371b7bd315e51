import type { Message } from '../compat/content.ts'
import { inputsOf } from '../compat/history.ts'
import { sentFilesOf } from '../compat/message-source.ts'
import type { Agent, Context } from '../host-types.ts'
import { addWhileLoaded, itemsAt, type Registry, sharedState } from '../hub.ts'
import type { Operations } from '../rpc.ts'
import { lineOperations } from './lines.ts'
import { type ImagePlace, isPending, notesToRedo, placesIn, replacePlaces } from './places.ts'
import { announceChange, withProgress } from './progress.ts'
import { wordsFor } from './question.ts'
import { readPlace, type Transcribe } from './read-place.ts'
import { noteRecordOf } from './records.ts'
import { type Rewriter, rewriteRequests } from './requests.ts'
import type { TextBlock } from './wording.ts'

export interface Transcriber extends Pick<Rewriter, 'code' | 'serves'> {
  /** Whose images it reads. With no row for sent files, those of earlier messages are read as pastes. */
  subject: 'pastes' | 'sent files'
  transcribe: Transcribe
}

/** Turns the images of messages into text before a model gets them. Returns what the chat's lines ask of the plugin's channel. */
export function transcribeImages(ctx: Context, transcriber: Transcriber): Operations {
  const { code, serves, subject, transcribe } = transcriber
  const rows = sharedState<Registry<Transcriber>>(ctx, 'transcribers', new Map())
  addWhileLoaded(ctx, itemsAt(rows, subject), transcriber)
  const takes = (message: Message) =>
    subject === (sentFilesOf(message) && rows.get('sent files')?.size ? 'sent files' : 'pastes')
  const ownPlaces = (message: Message) => (takes(message) ? placesIn(message) : [])
  const duePlaces = (message: Message) => ownPlaces(message).filter((place) => isPending(ctx, place))

  rewriteRequests(ctx, {
    code,
    serves,
    isDue: (message) => duePlaces(message).length > 0,
    rewrite: (messages, caller) =>
      withProgress(caller.agent?.session.id, (track) => {
        const words = wordsFor(messages)
        const contents = messages.map((message, at) =>
          replacePlaces(message, duePlaces(message), async (place) => [
            await track(place, (skip) => readPlace(ctx, transcribe, { place, words: words[at] ?? '', caller }, skip)),
          ]),
        )
        return Promise.all(contents)
      }),
  })
  retryOnEachTurn(ctx, ownPlaces)
  ctx.on('agent/status', ({ agent }) => announceChange(agent.session.id), { global: true })
  return lineOperations(ctx, transcribe, ownPlaces)
}

/** As a turn starts, marks for another reading each image whose last one met a temporary fault. */
function retryOnEachTurn(ctx: Context, ownPlaces: (message: Message) => ImagePlace[]): void {
  const settled = new WeakSet<TextBlock>()

  async function markRetries(agent: Agent): Promise<void> {
    const notes = inputsOf(agent).flatMap(({ message }) => ownPlaces(message).flatMap(({ note }) => note ?? []))
    for (const note of notes.filter((each) => !settled.has(each)))
      if ((await noteRecordOf(note))?.retries) notesToRedo(ctx).add(note)
      else settled.add(note)
  }

  ctx.on(
    'agent/pre-step',
    async ({ agent, step }, next) => {
      const decision = await next()
      // A host whose conversations cannot be read is reported by the request that follows.
      if (step === 1) await markRetries(agent).catch(() => {})
      return decision
    },
    // So that a compaction at this step is over by then.
    { prepend: true, global: true },
  )
}
