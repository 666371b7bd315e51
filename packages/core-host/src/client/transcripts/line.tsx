import { useRef, useState } from 'react'
import type { TranscriptLine } from '../../transcripts/line-data.ts'
import { Leading } from '../card/card.tsx'
import { Notices, Warnings } from '../card/notices.tsx'
import { Button } from '../controls/button.tsx'
import { type ClientContext, type Translations, useWords } from '../page.ts'
import { useNoticeWords } from '../words/notices.ts'
import type { NoticeWords } from '../words/wording.ts'
import type { LineWatch } from './watch.ts'
import { LINE_WORDS } from './words.ts'

export interface LineProps {
  ctx: ClientContext
  watch: LineWatch
  line: TranscriptLine
  /** Tells the image from the others of its message. */
  subject?: string
  isRunning: boolean
  /** The words of the plugin's own codes. */
  own?: Translations<NoticeWords>
}

/** Who read an image, or why nobody did. It opens on the text that the model was given. */
export function Line(props: LineProps) {
  const { ctx, line, subject, own } = props
  const { state, readBy, text } = line
  const words = useWords(ctx, LINE_WORDS)
  const word = useNoticeWords(ctx, own)
  const element = useRef<HTMLDivElement>(null)
  // The outcome already says that.
  const notices = line.notices.filter(({ code }) => code !== 'unread')

  function outcome(): string {
    if (readBy) return word({ code: 'read-by', params: { reader: readBy } }).brief
    return state === 'reading' && !subject ? words.readingImage : words.states[state]
  }

  const head = (
    <>
      <Leading />
      <span className="dshi-card-head" role="status">
        {subject && <span className="dshi-card-subject">{subject}</span>}
        <span className="dshi-card-outcome">{outcome()}</span>
      </span>
    </>
  )
  return (
    <div ref={element} className="dshi-card dshi-line" data-line={state} tabIndex={-1}>
      {text === undefined && notices.length === 0 ? (
        <div className="dshi-line-head">{head}</div>
      ) : (
        <details>
          <summary>
            {head}
            <Warnings ctx={ctx} notices={notices} own={own} />
          </summary>
          <dl className="dshi-card-details">
            <Notices ctx={ctx} notices={notices} own={own} />
            {text !== undefined && <dt>{words.transcript}</dt>}
            {text !== undefined && <dd className="dshi-card-answer">{text}</dd>}
          </dl>
        </details>
      )}
      <Actions {...props} onAct={() => element.current?.focus({ preventScroll: true })} />
    </div>
  )
}

/** `onAct` takes the focus, since the button is about to go. */
function Actions({ ctx, watch, line, isRunning, onAct }: LineProps & { onAct(): void }) {
  const { state, isDue, isEditable, ocr, isPartial } = line
  const words = useWords(ctx, LINE_WORDS)
  const [wasRefused, setRefused] = useState(false)
  const isReading = state === 'reading'
  const mustWait = isRunning && !isReading
  const canRead = isEditable && !isReading && (state !== 'read' || ocr || isPartial)
  const canSkip = isReading || (isEditable && isDue)
  const isUntried = state === 'waiting' || state === 'skipped'
  const next = isDue && !isReading && (isUntried ? words.willRead : words.willRetry)
  if (!next && !canRead && !canSkip) return null

  function button(operation: 'skip' | 'readAgain', label: string) {
    function act() {
      if (mustWait) return
      onAct()
      setRefused(false)
      watch.act(operation, line).catch(() => setRefused(true))
    }
    return (
      <Button aria-disabled={mustWait} title={mustWait ? words.afterTurn : undefined} onClick={act}>
        {label}
      </Button>
    )
  }

  return (
    <div className="dshi-line-actions">
      {next && <span>{next}</span>}
      <span className="dshi-line-buttons">
        {canRead && button('readAgain', isUntried ? words.readNow : words.readAgain)}
        {canSkip && button('skip', words.skip)}
      </span>
      {wasRefused && <span role="alert">{words.refused}</span>}
    </div>
  )
}
