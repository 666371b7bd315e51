import { useEffect, useRef, useState } from 'react'
import type { CardImage, CardPicture } from '../card-data.ts'
import type { CardWords } from './card-words.ts'
import type { Channel } from './compat/channel.ts'

/** Calls nested in Code Mode have no meta, so only their handles are known. */
export type ShownImage = Pick<CardImage, 'handle'> & Partial<CardImage>

// As in card.css.
const THUMBNAIL_WIDTH = 480
const THUMBNAIL_HEIGHT = 240

interface Props {
  image: ShownImage
  channel: Channel
  words: CardWords
}

/** A thumbnail that opens at full size. */
export function Figure(props: Props) {
  const { image, channel, words } = props
  const [open, setOpen] = useState(false)
  const { url, error } = usePicture(channel, image.handle, false)
  const { width, height, caption } = image
  return (
    <figure className="dshi-figure">
      {url ? (
        <button type="button" title={words.enlarge} aria-label={words.enlarge} onClick={() => setOpen(true)}>
          <Marked image={image} url={url} />
        </button>
      ) : (
        <div className="dshi-figure-blank" title={error} style={error ? undefined : thumbnailBox(image)}>
          {error && words.unavailable}
        </div>
      )}
      <figcaption title={caption}>
        {caption && <span className="dshi-figure-name">{caption}</span>}
        {width && <span>{`${width}×${height}`}</span>}
      </figcaption>
      {open && url && <FullView {...props} thumbnail={url} onClose={() => setOpen(false)} />}
    </figure>
  )
}

/** The room that the thumbnail will take, so that the chat does not jump when it arrives. */
function thumbnailBox({ width = THUMBNAIL_HEIGHT, height = THUMBNAIL_HEIGHT }: ShownImage) {
  const scale = Math.min(1, THUMBNAIL_HEIGHT / height, THUMBNAIL_WIDTH / width)
  return { width: width * scale, aspectRatio: width / height }
}

function FullView({ image, channel, words, thumbnail, onClose }: Props & { thumbnail: string; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null)
  const [actual, setActual] = useState(false)
  const { url, error } = usePicture(channel, image.handle, true)
  const close = () => dialog.current?.close()
  useEffect(() => dialog.current?.showModal(), [])
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog by itself
    <dialog
      ref={dialog}
      className="dshi-full"
      data-actual={actual}
      aria-label={words.enlarge}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div className="dshi-full-tools">
        {error && <span title={error}>{words.unavailable}</span>}
        {url && (
          <a href={url} download={fileName(image, url)}>
            {words.download}
          </a>
        )}
        <button type="button" onClick={() => setActual(!actual)}>
          {actual ? words.fitToWindow : words.actualSize}
        </button>
        <button type="button" onClick={close}>
          {words.close}
        </button>
      </div>
      <Marked image={image} url={url ?? thumbnail} />
    </dialog>
  )
}

function fileName({ caption, handle }: ShownImage, dataUrl: string): string {
  const stem = /([^\\/]+)\.\w+$/.exec(caption ?? '')?.[1] ?? handle.replace(':', '-')
  return `${stem}.${/^data:image\/(\w+)/.exec(dataUrl)?.[1]}`
}

/** The picture with its boxes. They are placed in percent, so they follow any scale. */
function Marked({ image, url }: { image: ShownImage; url: string }) {
  const { width = 1, height = 1, boxes = [] } = image
  const percent = (part: number, whole: number) => `${(100 * part) / whole}%`
  return (
    <span className="dshi-marked">
      <img src={url} alt={image.caption ?? image.handle} />
      {boxes.map((box) => (
        <span
          key={JSON.stringify(box)}
          className="dshi-box"
          style={{
            left: percent(box.x, width),
            top: percent(box.y, height),
            width: percent(box.width, width),
            height: percent(box.height, height),
          }}
        >
          {box.label && <span data-inside={box.y < height / 12}>{box.label}</span>}
        </span>
      ))}
    </span>
  )
}

function usePicture(channel: Channel, handle: string, full: boolean) {
  const [state, setState] = useState<{ url?: string; error?: string }>({})
  useEffect(() => {
    const controller = new AbortController()
    channel<CardPicture>('picture', { handle, full }, controller.signal).then(
      ({ mime, base64 }) => setState({ url: `data:${mime};base64,${base64}` }),
      (error: Error) => controller.signal.aborted || setState({ error: error.message }),
    )
    return () => controller.abort()
  }, [channel, handle, full])
  return state
}
