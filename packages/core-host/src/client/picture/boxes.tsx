import { Fragment, useRef } from 'react'
import type { CardBox, CardRegion } from '../../card-data.ts'
import { useSize } from '../use-size.ts'
import { placeLabels } from './labels.ts'

interface Props {
  boxes: CardBox[]
  /** The part of the image that the parent element shows. */
  region: CardRegion
  /** The index of the box to stress. */
  current?: number
}

// A generic family alone would follow the page's language, which the ruler does not.
const LABEL_FONT = '11px Arial, sans-serif'
// In CSS pixels.
const LABEL_PADDING = 8
const MAX_LABEL_WIDTH = 200

let ruler: CanvasRenderingContext2D | undefined

function widthOf(label: string): number {
  ruler ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D
  ruler.font = LABEL_FONT
  return Math.min(Math.ceil(ruler.measureText(label).width) + LABEL_PADDING, MAX_LABEL_WIDTH)
}

/** In percent, because the frame is measured only after a zoom, and pixels would be wrong until then. */
const placed = ({ x, y, width, height }: CardRegion, frame: { width: number; height: number }) => ({
  left: `${(100 * x) / frame.width}%`,
  top: `${(100 * y) / frame.height}%`,
  width: `${(100 * width) / frame.width}%`,
  height: `${(100 * height) / frame.height}%`,
})

/** Draws boxes and their labels over the parent element. */
export function Boxes({ boxes, region, current }: Props) {
  const element = useRef<HTMLSpanElement>(null)
  const frame = useSize(element)
  const scale = frame.width / region.width
  const shown = boxes
    .map(({ x, y, width, height, label }, index) => ({
      index,
      label,
      width: label ? widthOf(label) : 0,
      box: { x: (x - region.x) * scale, y: (y - region.y) * scale, width: width * scale, height: height * scale },
    }))
    .filter(({ box }) => box.x < frame.width && box.y < frame.height && box.x + box.width > 0 && box.y + box.height > 0)
    // The current box gets the first choice of a place for its label.
    .sort((a, b) => Number(b.index === current) - Number(a.index === current))
  const places = placeLabels(shown, frame)
  return (
    <span ref={element} className="dshi-boxes" style={{ font: LABEL_FONT }}>
      {shown.map(({ index, label, box }, at) => (
        <Fragment key={index}>
          <span className="dshi-box" data-current={index === current} title={label} style={placed(box, frame)} />
          {places[at] && (
            <span className="dshi-box-label" style={placed(places[at], frame)}>
              {label}
            </span>
          )}
        </Fragment>
      ))}
    </span>
  )
}
