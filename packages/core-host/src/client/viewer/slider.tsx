import type { PointerEvent } from 'react'
import type { CardImage } from '../../card-data.ts'
import type { Channel } from '../compat/channel.ts'
import { usePicture, whyNotShown } from '../picture/use-picture.ts'
import type { CardWords } from '../words/card.ts'

interface Props {
  words: CardWords
  /** How much of the width shows the earlier image, in percent. */
  split: number
  onSplit(split: number): void
}

/** Lays the earlier image over the left of the sheet, up to a line that can be dragged. */
export function Before({ channel, image, words, split, onSplit }: Props & { channel: Channel; image: CardImage }) {
  const { url, ...state } = usePicture(channel, { handle: image.handle, full: true })
  const message = whyNotShown(state, words)
  function grab(event: PointerEvent) {
    event.stopPropagation()
    event.currentTarget.setPointerCapture(event.pointerId)
  }
  function drag({ currentTarget, pointerId, clientX }: PointerEvent) {
    const sheet = currentTarget.parentElement?.getBoundingClientRect()
    if (sheet && currentTarget.hasPointerCapture(pointerId))
      onSplit(Math.max(0, Math.min(100, (100 * (clientX - sheet.x)) / sheet.width)))
  }
  return (
    <>
      <div className="dshi-viewer-before" style={{ clipPath: `inset(0 ${100 - split}% 0 0)` }}>
        {url && <img src={url} alt={words.before} draggable={false} />}
        {message && <p role="status">{message}</p>}
      </div>
      <div className="dshi-viewer-split" style={{ left: `${split}%` }} onPointerDown={grab} onPointerMove={drag} />
    </>
  )
}

/** The same line as a control, for the keyboard and for when the line is out of view. */
export function SplitControl({ words, split, onSplit }: Props) {
  return (
    <span className="dshi-viewer-group">
      <span>{words.before}</span>
      <input
        type="range"
        aria-label={words.slider}
        value={split}
        onChange={({ target }) => onSplit(target.valueAsNumber)}
      />
      <span>{words.after}</span>
    </span>
  )
}
