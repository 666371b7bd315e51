import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import type { CardImage } from '../../card-data.ts'
import type { Channel } from '../compat/channel.ts'
import { type ClientContext, useWords } from '../page.ts'
import { Boxes } from '../picture/boxes.tsx'
import { nameOf } from '../picture/file-name.ts'
import { usePicture, whyNotShown } from '../picture/use-picture.ts'
import { CARD_WORDS } from '../words/card.ts'
import { Download } from './download.tsx'
import { Before, SplitControl } from './slider.tsx'
import { useZoom } from './use-zoom.ts'

interface Props {
  ctx: ClientContext
  channel: Channel
  image: CardImage
  /** Shown left of a slider, at the width of `image` and with their tops aligned. */
  before?: CardImage
  /** The index of the box to open on. */
  box?: number
  /** Beside the picture, or under it in a narrow window. */
  panel?: ReactNode
  /** Goes to the previous or the next image. */
  onStep?(by: -1 | 1): void
  onClose(): void
}

const KEY_NAMES: Record<string, string> = { arrowleft: '←', arrowright: '→' }
const ZOOM_STEP = 1.5
// From this scale on, pixels are drawn as squares.
const PIXELATED_SCALE = 3

/** An image in a modal dialog, with zoom, pan, a step from box to box, and download. */
export function Viewer({ ctx, channel, image, before, box: firstBox, panel, onStep, onClose }: Props) {
  const words = useWords(ctx, CARD_WORDS)
  const dialog = useRef<HTMLDialogElement>(null)
  const stage = useRef<HTMLDivElement>(null)
  const sheet = useRef<HTMLDivElement>(null)
  const { handle, boxes = [] } = image
  const { url, ...state } = usePicture(channel, { handle, full: true })
  const message = whyNotShown(state, words)
  const [loaded, setLoaded] = useState({ width: 1, height: 1 })
  const { width = loaded.width, height = loaded.height } = image
  const beforeHeight = before?.width && before.height ? (before.height * width) / before.width : 0
  const size = { width, height: Math.max(height, beforeHeight) }
  const { scale, isReady, zoomTo, showBox, panning, reset } = useZoom(stage, sheet, size)
  const [current, setCurrent] = useState<number>()
  const [split, setSplit] = useState(50)

  function goToBox(index: number | undefined) {
    const box = index === undefined ? undefined : boxes[index]
    setCurrent(box && index)
    if (!box) return reset()
    showBox(box)
    setSplit((100 * (box.x + box.width / 2)) / width)
  }
  const stepBox = (by: number) => goToBox(((current ?? Math.min(0, -by)) + by + boxes.length) % boxes.length)

  useEffect(() => {
    dialog.current?.showModal()
    stage.current?.focus()
  }, [])
  // Each image starts afresh, once the stage has a size.
  useEffect(() => {
    stage.current?.scrollTo(0, 0)
    if (isReady) goToBox(firstBox)
  }, [handle, firstBox, isReady])

  const shortcuts: Record<string, (() => void) | undefined> = {
    '+': () => zoomTo(scale * ZOOM_STEP),
    '=': () => zoomTo(scale * ZOOM_STEP),
    '-': () => zoomTo(scale / ZOOM_STEP),
    '0': () => zoomTo('window'),
    '1': () => zoomTo(1),
    w: () => zoomTo('width'),
    ...(boxes.length > 0 && { n: () => stepBox(1), p: () => stepBox(-1) }),
    ...(onStep && { arrowleft: () => onStep(-1), arrowright: () => onStep(1) }),
  }
  function onKeyDown(event: KeyboardEvent) {
    // Escape closes this dialog alone, and not one of the host's under it.
    event.stopPropagation()
    const isTyping = (event.target as Element).matches('textarea, select, input:not([type=range])')
    const isSliding = event.target instanceof HTMLInputElement && event.key.startsWith('Arrow')
    const act = shortcuts[event.key.toLowerCase()]
    if (!act || isTyping || isSliding || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    act()
  }
  const close = () => dialog.current?.close()
  const tool = (label: string, key: string, face: ReactNode = label) => (
    <button
      type="button"
      aria-label={label}
      title={`${label} (${KEY_NAMES[key] ?? key.toUpperCase()})`}
      onClick={shortcuts[key]}
    >
      {face}
    </button>
  )

  return (
    <dialog
      ref={dialog}
      className="dshi-viewer"
      aria-label={nameOf(image) || words.enlarge}
      onClose={({ target }) => target === dialog.current && onClose()}
      onKeyDown={onKeyDown}
    >
      <div className="dshi-viewer-title">
        {onStep && tool(words.previousImage, 'arrowleft', '‹')}
        {onStep && tool(words.nextImage, 'arrowright', '›')}
        <span title={image.caption}>{nameOf(image)}</span>
        {!state.missing && <Download key={handle} channel={channel} image={image} words={words} />}
        <button type="button" onClick={close}>
          {words.close}
        </button>
      </div>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog by itself */}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a click beside the picture only repeats Close */}
      <div
        ref={stage}
        className="dshi-viewer-stage"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it
        tabIndex={0}
        onClick={({ target }) => target === stage.current && close()}
      >
        <div
          ref={sheet}
          className="dshi-viewer-sheet"
          hidden={Boolean(message)}
          data-pixelated={scale >= PIXELATED_SCALE}
          style={{ width: size.width * scale, height: size.height * scale }}
          {...panning}
        >
          {url && (
            <img
              src={url}
              alt={image.caption ?? handle}
              draggable={false}
              onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) =>
                setLoaded({ width: naturalWidth, height: naturalHeight })
              }
            />
          )}
          {before && <Before channel={channel} image={before} words={words} split={split} onSplit={setSplit} />}
          <Boxes boxes={boxes} region={{ x: 0, y: 0, ...size }} current={current} />
        </div>
        {message && <p role="status">{message}</p>}
      </div>
      <div className="dshi-viewer-tools">
        <span className="dshi-viewer-group">
          {tool(words.zoomOut, '-', '−')}
          {tool(words.actualSize, '1', `${Math.round(scale * 100)}%`)}
          {tool(words.zoomIn, '+', '+')}
          {tool(words.fitToWidth, 'w')}
          {tool(words.fitToWindow, '0')}
        </span>
        {boxes.length > 0 && (
          <span className="dshi-viewer-group">
            {tool(words.previousBox, 'p', '↑')}
            <output>{`${current === undefined ? '–' : current + 1} / ${boxes.length}`}</output>
            {tool(words.nextBox, 'n', '↓')}
          </span>
        )}
        {before && <SplitControl words={words} split={split} onSplit={setSplit} />}
      </div>
      {panel && <aside className="dshi-viewer-panel">{panel}</aside>}
    </dialog>
  )
}
