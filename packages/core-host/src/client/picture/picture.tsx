import type { CardImage, CardRegion } from '../../card-data.ts'
import type { Channel } from '../compat/channel.ts'
import { type ClientContext, useWords } from '../page.ts'
import { CARD_WORDS } from '../words/card.ts'
import { Boxes } from './boxes.tsx'
import { usePicture, whyNotShown } from './use-picture.ts'

interface Props {
  ctx: ClientContext
  channel: Channel
  image: CardImage
  /** The part to show. Without it, that is the whole image, or the top of a long one. */
  region?: CardRegion
  /** In CSS pixels. */
  maxWidth?: number
  maxHeight?: number
  onOpen?(): void
}

// Height over width. A phone's screen, at up to 20:9, is still shown whole.
const LONG_RATIO = 2.25
// The share of the shown height that is left above the first box.
const ABOVE_FIRST_BOX = 0.25

/** A thumbnail or a crop. Its frame has its final size from the start, so the chat never moves when it arrives. */
export function Picture({ ctx, channel, image, region: asked, maxWidth = 480, maxHeight = 240, onOpen }: Props) {
  const words = useWords(ctx, CARD_WORDS)
  const crop = asked ?? topOf(image, maxHeight / maxWidth)
  const { url, ...state } = usePicture(channel, { handle: image.handle, region: crop })
  const message = whyNotShown(state, words)
  const region = crop ?? { x: 0, y: 0, width: image.width ?? maxHeight, height: image.height ?? maxHeight }
  const scale = Math.min(1, maxWidth / region.width, maxHeight / region.height)
  return (
    <button
      type="button"
      className="dshi-picture"
      data-cut={Boolean(crop && !asked)}
      disabled={!url || !onOpen}
      title={message ?? (onOpen && words.enlarge)}
      onClick={onOpen}
    >
      <span style={{ width: region.width * scale, aspectRatio: region.width / region.height }}>
        {url && <img src={url} alt={image.caption ?? image.handle} data-sized={image.width !== undefined} />}
        {url && image.boxes && <Boxes boxes={image.boxes} region={region} />}
      </span>
      {message && <span role="status">{message}</span>}
    </button>
  )
}

/** Of a long image, the part that fills a frame of that `shape`: its top, or the part with its first box. */
function topOf({ width, height, boxes }: CardImage, shape: number): CardRegion | undefined {
  if (!width || !height || height <= width * LONG_RATIO) return undefined
  const shown = Math.min(height, Math.ceil(width * shape))
  const y = Math.round((boxes?.[0]?.y ?? 0) - shown * ABOVE_FIRST_BOX)
  return { x: 0, y: Math.max(0, Math.min(y, height - shown)), width, height: shown }
}
