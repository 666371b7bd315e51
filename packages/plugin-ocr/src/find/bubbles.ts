// The edges of a narrow bubble hide its character from the detector, and from the search for marks.
import type { Pixels } from '@dsh-image/core-image'
import type { Ink } from '@dsh-image/core-vision'
import type { PixelRun } from '../engine/engine.ts'
import { type Bounds, centreOf, gapAcross, heightOf, middleOf, type TurnedBox, widthOf } from '../geometry.ts'
import { type Crop, cropAround } from '../sample.ts'
import { blobsOf, boundsOfBlob, runsAbove } from './blobs.ts'
import type { FoundBox } from './fit.ts'
import { blobsOutside, MARK, mostMarksBeside } from './marks.ts'

/** A chat bubble with one character. */
export interface Bubble {
  /** What is read. It stops short of the bubble's edges. */
  box: FoundBox
  ink: TurnedBox
  /** The bubble's colour. */
  paper: number[]
}

// In line heights. The ink of a bubble can run into that of the avatar beside it.
const SEARCHED = { tallest: 4, widest: 7, margin: 1.5 }
// In line heights too.
const BUBBLE = { lowest: 1.2, tallest: 3.5, narrowest: 0.7 }
// In line heights: how far from the middle of its bubble a character may be.
const OFF_CENTRE = 0.3
// The share of the room beside a character that its box takes. The rest has the bubble's round corners.
const INSIDE = 0.6
// In levels of one colour, between the pixels to each side. A white bubble on #f5f5f5 has 10.
const EDGE = 6
// In line heights. With text this near on its row, a character on a patch of colour is an avatar or an icon.
const ALONE = 5
// More than these on one row are the buttons of a toolbar. Two can be a bubble and an avatar.
const MOST_IN_ROW = 2

/** `lines` are the text that is known. */
export function findBubbles(pixels: Pixels, ink: Ink, lines: TurnedBox[], height: number): Bubble[] {
  const isLevel = (a: Bounds, b: Bounds) => a.top < b.bottom && a.bottom > b.top
  const isAlone = (box: Bounds) => !lines.some((line) => isLevel(line, box) && gapAcross(line, box) < ALONE * height)
  const places = blobsOutside(ink, lines).filter(
    (blob) =>
      heightOf(blob) >= MARK.lowest * height &&
      heightOf(blob) <= SEARCHED.tallest * height &&
      widthOf(blob) <= SEARCHED.widest * height &&
      isAlone(blob),
  )
  if (places.length > mostMarksBeside(lines)) return []
  const found: Bubble[] = []
  for (const place of places) {
    const crop = cropAround(pixels, { ...place, angle: 0 }, (SEARCHED.margin * height) / heightOf(place))
    for (const bubble of flatAreasOf(crop).flatMap((area) => asBubble(pixels, area, height))) {
      const { box } = bubble
      if (isAlone(box) && !found.some(({ box: other }) => isLevel(other, box) && gapAcross(other, box) < 0))
        found.push(bubble)
    }
  }
  return found.filter(({ box }) => found.filter((other) => isLevel(other.box, box)).length <= MOST_IN_ROW)
}

/** The areas of one colour that lie wholly inside a crop, in pixels of the image. */
function flatAreasOf({ data, width, height, x: left = 0, y: top = 0 }: Crop): PixelRun[][] {
  const isFlat = new Uint8Array(width * height).fill(1)
  const differs = (at: number, step: number) =>
    Math.abs((data[at - step] as number) - (data[at + step] as number)) > EDGE
  for (let y = 1; y < height - 1; y++) {
    for (let at = 3 * (y * width + 1); at < 3 * ((y + 1) * width - 1); at++) {
      if (differs(at, 3) || differs(at, 3 * width)) isFlat[Math.floor(at / 3)] = 0
    }
  }
  return blobsOf(runsAbove(isFlat, width, 0))
    .filter((area) => area[0]?.y !== 0)
    .map((area) => area.map((run) => ({ ...run, y: top + run.y, left: left + run.left, right: left + run.right })))
}

/** An area is one if it has a bubble's size, and its holes make a character in its middle. */
function asBubble({ data, width }: Pixels, area: PixelRun[], height: number): Bubble[] {
  const bubble = boundsOfBlob(area)
  const [least, most] = [BUBBLE.lowest * height, BUBBLE.tallest * height]
  if (heightOf(bubble) < least || heightOf(bubble) > most || widthOf(bubble) < BUBBLE.narrowest * height) return []
  const holes = area.flatMap((run, index) => {
    const next = area[index + 1]
    return next?.y === run.y ? { ...run, left: run.right, right: next.left } : []
  })
  const ink = boundsOfBlob(holes)
  const offset = Math.max(Math.abs(centreOf(ink) - centreOf(bubble)), Math.abs(middleOf(ink) - middleOf(bubble)))
  const isCharacter = heightOf(ink) >= MARK.lowest * height && heightOf(ink) <= MARK.tallest * height
  if (!isCharacter || widthOf(ink) > MARK.widest * height || offset > OFF_CENTRE * height) return []
  const padding = Math.min(MARK.padding * height, INSIDE * Math.min(ink.left - bubble.left, bubble.right - ink.right))
  const [top, bottom] = [middleOf(ink) - height / 2, middleOf(ink) + height / 2]
  const box = { left: ink.left - padding, right: ink.right + padding, top, bottom, angle: 0, isOnPaper: true }
  const { y, left } = area[0] as PixelRun
  const paper = [...data.subarray(3 * (y * width + left)).subarray(0, 3)]
  // The holes are a pixel larger than the ink on each side.
  return [
    {
      box,
      ink: { left: ink.left + 1, right: ink.right - 1, top: ink.top + 1, bottom: ink.bottom - 1, angle: 0 },
      paper,
    },
  ]
}
