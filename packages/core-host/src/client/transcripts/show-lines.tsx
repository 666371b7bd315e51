import type {} from '@deepseek-ai/dsh-client-ui-conversation/client'
import { useSyncExternalStore } from 'react'
import { parseLabel } from '../../image-label.ts'
import type { TranscriptLine } from '../../transcripts/line-data.ts'
import { openChannel } from '../compat/channel.ts'
import { addChatRows } from '../compat/chat-rows.ts'
import { Button } from '../controls/button.tsx'
import { addStyles, type ClientContext, type Translations, useWords, whenReady } from '../page.ts'
import { addCardStyles } from '../styles.ts'
import type { NoticeWords } from '../words/wording.ts'
import { Line } from './line.tsx'
import css from './lines.css'
import { type LineWatch, watchLines } from './watch.ts'
import { LINE_WORDS } from './words.ts'

export interface LineOptions {
  packageName: string
  /** The channel on which the server half serves what `transcribeImages` returns. */
  channel: string
  /** The words of the plugin's own codes. */
  notices?: Translations<NoticeWords>
}

const DOCK = 'conversation.input.dock'
// What browsers call every pasted screenshot.
const NAMELESS = 'image.png'

/** Says in the chat, under each message, what became of its images. */
export function showTranscriptLines(page: ClientContext, options: LineOptions): void {
  whenReady(page, ['slots', 'locale', 'connection', 'sessions'], (ctx) => {
    const channel = openChannel(ctx, options.channel)
    const watches = new Map<string, LineWatch>()

    function useLines(sessionId: string) {
      const watch = watches.get(sessionId) ?? watchLines(ctx, channel, sessionId)
      watches.set(sessionId, watch)
      return { watch, ...useSyncExternalStore(watch.subscribe, watch.getSnapshot) }
    }

    function MessageLines({ sessionId, seq }: { sessionId: string; seq: number }) {
      const { watch, lines, isRunning } = useLines(sessionId)
      const words = useWords(ctx, LINE_WORDS)
      const own = lines.filter((line) => line.seq === seq)
      const subjectOf = ({ name = NAMELESS, index }: TranscriptLine) =>
        name !== NAMELESS ? name : own.length > 1 || index > 0 ? words.numbered(index + 1) : undefined
      return own.map((line) => (
        <Line key={line.index} {...{ ctx, watch, line, isRunning }} subject={subjectOf(line)} own={options.notices} />
      ))
    }

    /** Above the composer, for readings whose own lines are further up and may be out of sight. */
    function EarlierReadings({ sessionId }: { sessionId: string }) {
      const { watch, lines, latestSeq } = useLines(sessionId)
      const words = useWords(ctx, LINE_WORDS)
      const reading = lines.filter(({ state, seq }) => state === 'reading' && seq < latestSeq)
      if (reading.length === 0) return null
      return (
        <div className="dshi-reading dshi-line-actions">
          <span role="status">{words.readingEarlier(reading.length)}</span>
          <Button onClick={() => Promise.allSettled(reading.map((line) => watch.act('skip', line)))}>
            {words.skip}
          </Button>
        </div>
      )
    }

    addCardStyles(ctx, options.packageName)
    addStyles(ctx, options.packageName, css)
    const kind = `dsh-image:${options.channel}`
    addChatRows(ctx, kind, ({ type, text = '' }) => type === 'image' || Boolean(parseLabel(text)), MessageLines)
    ctx.slots.inject(DOCK, () => ctx.slots.register({ name: DOCK, id: options.channel }, EarlierReadings))
  })
}
