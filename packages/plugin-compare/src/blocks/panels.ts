import { areaOf, grown, type Region, scaleRegion } from '@dsh-image/core-image'
import { holds, X, Y } from '../boxes.ts'
import { distance } from '../pixels/raster.ts'
import type { Border, Panel, Sheet } from './block.ts'
import type { Component } from './runs.ts'

// Lengths are in CSS pixels. The strokes of a 64 px heading are thinner than a panel.
const MIN_SIDE = 10
const MAX_BORDER = 4
const MAX_BLUR = 2
const MAX_SHADOW = 24
// A panel under `side` could be a bold glyph. So its rows must average `across` pixels, and it must fill a share of its
// box: `filled`, or `filledIfSquare` if its aspect ratio is under `aspect`. A larger panel may be covered by cards.
const SMALL = { side: 96, across: 13, filled: 0.45, aspect: 1.6, filledIfSquare: 0.68 }
// Levels. The bands of a gradient differ by less, and a white card on #fafafa by more.
const MIN_STEP = 3
// Of its box, the least that the background of a page covers.
const MIN_GROUND_SHARE = 0.25
const SIDE_SAMPLES = 15
// Shares of a side: what is left out at each end for round corners, and how much must be straight or of one colour,
// since text or a badge may cross the rest.
const SIDE = { end: 0.2, straight: 0.6, even: 0.8 }

/** Those of an image's flat `areas` that are boxes, largest first. */
export function panelsOf(sheet: Sheet, areas: Component[]): Panel[] {
  const least = MIN_SIDE * sheet.pixelRatio
  const panels = areas
    .filter(({ box }) => box.width >= least && box.height >= least)
    .flatMap((area) => asPanel(sheet, area) ?? [])
    .sort((a, b) => areaOf(b.pixels) - areaOf(a.pixels))
  const framed = panels.filter(({ borders }) => borders.every(Boolean))
  return panels.map((panel) => withOwnBorders(panel, framed))
}

/** What touches a framed card sees that card's border as its own. */
function withOwnBorders(panel: Panel, framed: Panel[]): Panel {
  if (panel.borders.every(Boolean) || !panel.borders.some(Boolean)) return panel
  const isBorrowed = (side: number) =>
    framed.some(({ pixels }) => holds(grown(pixels, 1), borderBox(panel, side)) && !holds(pixels, panel.pixels))
  const insets = panel.borders.map((border, side) => (border && isBorrowed(side) ? -border.width : 0))
  const box = outset(
    panel.box,
    insets.map((inset) => inset / panel.sheet.density),
  )
  return {
    ...panel,
    pixels: outset(panel.pixels, insets),
    box,
    borders: panel.borders.map((border, side) => (insets[side] ? undefined : border)),
  }
}

/** In the sheet's own pixels. */
export function borderBox({ pixels, borders }: Panel, side: number): Region {
  const { place, size } = side % 2 ? X : Y
  const width = borders[side]?.width ?? 0
  return { ...pixels, [place]: pixels[place] + (side === 1 || side === 2 ? pixels[size] - width : 0), [size]: width }
}

function asPanel(sheet: Sheet, { box, area, value }: Component): Panel | undefined {
  const fill = value >>> 0
  const isSmall = Math.max(box.width, box.height) < SMALL.side * sheet.pixelRatio
  const filled = area / areaOf(box)
  const least = box.width < SMALL.aspect * box.height ? SMALL.filledIfSquare : SMALL.filled
  if (isSmall && (filled < least || area < SMALL.across * sheet.pixelRatio * box.height)) return undefined
  const sides = [0, 1, 2, 3].map((side) => outwardFrom(sheet, box, side, fill))
  const straight = sides.filter((side) => side?.isStraight)
  const isStep = (side?: Edge) =>
    !side?.colours.length || side.colours.slice(0, 2).some((colour) => distance(colour, fill) >= MIN_STEP)
  const isRound = filled >= SMALL.filledIfSquare && sides.every((side) => side && isStep(side))
  const isClear = isRound || (straight.length >= 2 && straight.every(isStep))
  const isSymmetric = sides.every((side, at) => side && side.isStraight === sides[(at + 2) % 4]?.isStraight)
  const isBox = (isRound && isSmall) || (isClear && isSymmetric)
  // The background of a page may have any shape. The bands of a gradient are narrower.
  const isGround =
    Math.min(box.width, box.height) >= SMALL.side * sheet.pixelRatio && area >= MIN_GROUND_SHARE * areaOf(box)
  if (isSmall ? !isBox : !isClear && !isGround) return undefined

  const rims = sides.map((side) => rimOf(side?.colours ?? [], sheet.pixelRatio))
  const hasShadow = isShadow(sides.map((side, at) => distance(side?.colours[0] ?? 0, side?.colours[rims[at]] ?? 0)))
  const borders = sides.map((side, at) =>
    side?.isEven && !hasShadow ? borderOf(side.colours, rims[at], fill, sheet.pixelRatio) : undefined,
  )
  const widths = borders.map((border) => border?.width ?? 0)
  const pixels = outset(box, widths)
  // An edge that falls between pixels ends about halfway through the last of them. A shadow is wider.
  const blurs = rims.map((rim, side) =>
    !hasShadow && rim > widths[side] && rim <= MAX_BLUR * sheet.pixelRatio ? rim - widths[side] - 0.5 : 0,
  )
  return {
    kind: 'panel',
    sheet,
    pixels,
    box: scaleRegion(outset(pixels, blurs), 1 / sheet.density),
    isSharp: blurs.every((blur, at) => blur === 0 || !sides[at]?.isEven),
    fill,
    borders,
    reach: outset(box, rims),
    isBox,
  }
}

interface Edge {
  /** Those met on going outward from its middle. */
  colours: number[]
  /** False for the round end of a pill. */
  isStraight: boolean
  /** Whether one colour lies all along it, as none does along a curve. */
  isEven: boolean
}

/** Undefined unless the area reaches that side of its box, along most of it or in its middle. */
function outwardFrom(sheet: Sheet, box: Region, side: number, fill: number): Edge | undefined {
  const { data, width, height, pixelRatio } = sheet
  const [dx, dy] = [[0, 1, 0, -1][side], [-1, 0, 1, 0][side]]
  const points = Array.from({ length: SIDE_SAMPLES }, (_, index) => {
    const share = SIDE.end + ((1 - 2 * SIDE.end) * index) / (SIDE_SAMPLES - 1)
    const place = (step: number, length: number) => Math.round((length - 1) * (step ? (step + 1) / 2 : share))
    return { x: box.x + place(dx, box.width), y: box.y + place(dy, box.height) }
  })
  const own = points.filter(({ x, y }) => data[y * width + x] === fill)
  const isStraight = own.length >= SIDE.straight * SIDE_SAMPLES
  if (!isStraight && !own.includes(points[SIDE_SAMPLES >> 1])) return undefined
  const colours: number[] = []
  for (let { x, y } = own[own.length >> 1]; colours.length < MAX_SHADOW * pixelRatio; ) {
    x += dx
    y += dy
    if (x < 0 || y < 0 || x >= width || y >= height) break
    colours.push(data[y * width + x])
  }
  const alike = own.filter(({ x, y }) => data[(y + dy) * width + x + dx] === colours[0])
  return { colours, isStraight, isEven: isStraight && alike.length >= SIDE.even * own.length }
}

/** How many pixels lie between a panel and the steady colour around it. */
function rimOf(colours: number[], pixelRatio: number): number {
  const steady = Math.floor(MAX_BORDER * pixelRatio) + 1
  const isSteady = (colour: number, at: number) =>
    colours.slice(at, at + steady).every((next) => distance(next, colour) <= 1)
  return Math.max(0, colours.findIndex(isSteady))
}

/** A border is one colour that ends at once, where a shadow fades and a blurred edge is a blend. */
function borderOf(colours: number[], rim: number, fill: number, pixelRatio: number): Border | undefined {
  const [colour] = colours
  const width = colours.findIndex((next) => next !== colour)
  if (rim === 0 || width < Math.floor(pixelRatio / 2) || width > MAX_BORDER * pixelRatio) return undefined
  const [next, around] = [colours[width], colours[rim]]
  const isBlend = distance(fill, colour) + distance(colour, around) <= distance(fill, around) + 2
  if (isBlend && width === 1 && pixelRatio > 1) return undefined
  return distance(colour, next) > 2 * distance(next, around) + MIN_STEP ? { width, colour } : undefined
}

/**
 * A shadow of a pixel or two looks like a border, but grows darker from the top to the bottom. The numbers are the
 * contrast of each side's first pixel with the colour around the panel.
 */
function isShadow([top, right, bottom, left]: number[]): boolean {
  return Math.abs(left - right) <= 1 && top < left && left < bottom
}

function outset({ x, y, width, height }: Region, [top, right, bottom, left]: number[]): Region {
  return { x: x - left, y: y - top, width: width + left + right, height: height + top + bottom }
}

/** Within its borders, in the sheet's own pixels. */
export function insideOf({ pixels, borders }: Panel): Region {
  return outset(
    pixels,
    [0, 1, 2, 3].map((side) => -(borders[side]?.width ?? 0)),
  )
}
