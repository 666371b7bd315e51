import { type Channel, type ClientContext, Picture, useWords, Viewer } from '@dsh-image/core-host/client'
import { useState } from 'react'
import type { CardDetails, CardFinding } from '../card-details.ts'
import { SIDES } from '../pair.ts'
import { cropsOf, outlineOf } from './crops.ts'
import { FINDING_WORDS, type FindingWords } from './words.ts'

interface Props {
  ctx: ClientContext
  channel: Channel
  card: { images: { handle: string }[]; details?: unknown }
}

// Findings. More would make the card push the reply out of view.
const SHOWN_AT_FIRST = 3
// In CSS pixels. Two fill a row of the chat.
const CROP = { width: 320, height: 120 }

/** Each finding as a crop of both images. A crop opens the slider there. */
export function Findings({ ctx, channel, card }: Props) {
  const words = useWords(ctx, FINDING_WORDS)
  const details = card.details as CardDetails
  const { before, after, findings } = details
  const [showsAll, setShowsAll] = useState(false)
  const [opened, setOpened] = useState<number | 'slider' | 'marked'>()
  const [marked] = card.images
  const boxes = findings.map(({ box }, index) => ({ ...box, label: `${index + 1}` }))
  const viewer = { ctx, channel, onClose: () => setOpened(undefined) }
  return (
    <div className="dshc-findings">
      <ol>
        {findings.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((finding, index) => {
          const crops = cropsOf(finding, details)
          const scale = Math.min(
            1,
            CROP.width / Math.min(crops.before.width, crops.after.width),
            CROP.height / Math.min(crops.before.height, crops.after.height),
          )
          const maxWidth = scale * Math.min(crops.before.width, crops.after.width)
          return (
            <li key={index}>
              <Summary finding={finding} number={index + 1} words={words} />
              <div className="dshc-crops">
                {SIDES.map((side) => (
                  <figure key={side}>
                    <Picture
                      {...{ ctx, channel, maxWidth }}
                      image={{ ...details[side], boxes: outlineOf(finding, side, crops[side]) }}
                      region={crops[side]}
                      maxHeight={CROP.height}
                      onOpen={() => setOpened(index)}
                    />
                    {index === 0 && <figcaption>{words[side]}</figcaption>}
                  </figure>
                ))}
              </div>
            </li>
          )
        })}
      </ol>
      <div className="dshc-actions">
        {!showsAll && findings.length > SHOWN_AT_FIRST && (
          <button type="button" onClick={() => setShowsAll(true)}>
            {words.showAll(findings.length)}
          </button>
        )}
        <button type="button" onClick={() => setOpened('slider')}>
          {words.slider}
        </button>
        {marked && (
          <button type="button" onClick={() => setOpened('marked')}>
            {words.marked}
          </button>
        )}
      </div>
      {opened === 'marked' && marked && <Viewer {...viewer} image={marked} />}
      {opened !== undefined && opened !== 'marked' && (
        <Viewer
          {...viewer}
          image={{ ...after, boxes }}
          before={before}
          box={opened === 'slider' ? undefined : opened}
        />
      )}
    </div>
  )
}

function Summary({ finding, number, words }: { finding: CardFinding; number: number; words: FindingWords }) {
  const { change, property = change, selector, values, by, growth, ratio, approximate, alike } = finding
  const names: Record<string, string | undefined> = words.names
  const isText = ['text', 'added', 'removed'].includes(change)
  const value = (text: string) => (
    <span className="dshc-value">
      {change === 'recoloured' && <i style={{ backgroundColor: text }} />}
      {isText ? (text ? `“${text}”` : '?') : property === 'font-weight' ? (names[text] ?? text) : text}
    </span>
  )
  const hasBoth = values && !by && change !== 'added' && change !== 'removed'
  return (
    <p>
      <b>{number}</b>
      <span className="dshc-name">{by ? words.moved(by.x, by.y) : (names[property] ?? property)}</span>
      {property === 'order' && <span>{words.reordered}</span>}
      {approximate && <span>{words.about}</span>}
      {hasBoth && (
        <span>
          {value(values.before)} → {value(values.after)}
        </span>
      )}
      {growth && <span>{`${growth > 0 ? '+' : '−'}${Math.abs(growth)}px`}</span>}
      {ratio && !values && <span>{`${Math.round(100 * ratio)}%`}</span>}
      {selector && <code title={selector}>{selector}</code>}
      {alike && <span>{words.alike(alike)}</span>}
    </p>
  )
}
