import { useState } from 'react'
import type { CardImage } from '../../card-data.ts'
import type { Channel } from '../compat/channel.ts'
import { type ClientContext, useWords } from '../page.ts'
import { Viewer } from '../viewer/viewer.tsx'
import { CARD_WORDS } from '../words/card.ts'
import { nameOf } from './file-name.ts'
import { Picture } from './picture.tsx'

interface Props {
  ctx: ClientContext
  channel: Channel
  images: CardImage[]
}

const MAX_THUMBNAILS = 8
// In CSS pixels. Two and four fill a row of the chat.
const sizeAmong = (count: number) =>
  count > 2 ? { maxWidth: 168, maxHeight: 168 } : count === 2 ? { maxWidth: 340, maxHeight: 220 } : {}
// Names that differ mostly do so at the end, as in `cat-2.png` and `spec.pdf#page=12`.
const KEPT_NAME_END = 8

/** Thumbnails of the first images. The viewer steps through all of them. */
export function Figures({ ctx, channel, images }: Props) {
  const words = useWords(ctx, CARD_WORDS)
  const [opened, setOpened] = useState<number>()
  const { length } = images
  const viewed = opened === undefined ? undefined : images[opened]
  const step = (by: number) => setOpened((index = 0) => (index + by + length) % length)
  return (
    <div className="dshi-figures">
      {images.slice(0, MAX_THUMBNAILS).map((image, index) => (
        <figure key={index} className="dshi-figure">
          <Picture ctx={ctx} channel={channel} image={image} {...sizeAmong(length)} onOpen={() => setOpened(index)} />
          <Caption image={image} others={images} />
        </figure>
      ))}
      {length > MAX_THUMBNAILS && (
        <button type="button" className="dshi-figures-more" onClick={() => setOpened(MAX_THUMBNAILS)}>
          {words.moreImages(length - MAX_THUMBNAILS)}
        </button>
      )}
      {viewed && (
        <Viewer
          ctx={ctx}
          channel={channel}
          image={viewed}
          onStep={length > 1 ? step : undefined}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  )
}

function Caption({ image, others }: { image: CardImage; others: CardImage[] }) {
  const letters = [...nameOf(image, others)]
  return (
    <figcaption title={image.caption}>
      {letters.length > 0 && (
        <span className="dshi-figure-name">
          <span>{letters.slice(0, -KEPT_NAME_END).join('')}</span>
          <span>{letters.slice(-KEPT_NAME_END).join('')}</span>
        </span>
      )}
      {image.width && <span>{`${image.width}×${image.height}`}</span>}
    </figcaption>
  )
}
