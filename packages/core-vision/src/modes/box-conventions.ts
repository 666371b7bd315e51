import type { Size } from '@dsh-image/core-image'

/** How a family of models was trained to write a box. Asked in any other way, they place boxes worse. */
export interface Convention {
  /** One found thing, as the model should write it. */
  example: string
  yFirst?: boolean
  /** The number that stands for the picture's far edge. Without it, coordinates are pixels. */
  grid?: number
  /** The model counts pixels after rounding each side of the picture to a multiple of this. */
  patch?: number
  /** Above this area its server shrinks the picture, after which its pixels are not ours. */
  maxPixels?: number
}

const json = (key: string, order = 'x1, y1, x2, y2') => `{"label": "what it is", "${key}": [${order}]}`

// Qwen3-VL and later, GLM-V, and the many models trained to match them.
const USUAL: Convention = { example: json('bbox_2d'), grid: 1000 }

const FAMILIES: [model: RegExp, Convention][] = [
  [/gemini|gemma/i, { example: json('box_2d', 'ymin, xmin, ymax, xmax'), yFirst: true, grid: 1000 }],
  [/qwen-?2[._-]?5-?vl|qwen-vl-(max|plus)/i, { example: json('bbox_2d'), patch: 28, maxPixels: 1200 * 28 * 28 }],
  [/claude/i, { example: json('bbox') }],
  [/doubao|seed|^ep-/i, { example: '{"label": "what it is", "bbox": "<bbox>x1 y1 x2 y2</bbox>"}', grid: 1000 }],
  [/gpt/i, { example: json('bbox', 'x_min, y_min, x_max, y_max'), grid: 999 }],
]

export function conventionOf(model: string): Convention {
  return FAMILIES.find(([name]) => name.test(model))?.[1] ?? USUAL
}

/** A box as a model wrote it: left, top, right and bottom, in a unit that is not yet known. */
export interface WrittenBox {
  label: string
  corners: [number, number, number, number]
  /** Written in a form that models use only with a grid. */
  gridded: boolean
}

// Models overshoot an edge by a little.
const OVERSHOOT = 1.03
// Boxes that do not fit a unit are taken for strays while they are one alone, or fewer than this share.
const STRAY_SHARE = 0.2

export function isWithin({ corners }: WrittenBox, far: Size): boolean {
  return corners[2] <= far.width * OVERSHOOT && corners[3] <= far.height * OVERSHOOT
}

/**
 * What the far corner of a picture is called in these boxes. Gateways rename models and models ignore what they are
 * asked, so the numbers overrule the convention. One model uses one unit, so the boxes of all tiles are judged together.
 */
export function unitOf(
  seen: { box: WrittenBox; picture: Size }[],
  { grid, patch = 1 }: Convention,
): (picture: Size) => Size {
  const square = (side: number) => () => ({ width: side, height: side })
  const snap = (side: number) => Math.max(1, Math.round(side / patch)) * patch
  const pixels = ({ width, height }: Size) => ({ width: snap(width), height: snap(height) })
  const misfits = (unit: (picture: Size) => Size) =>
    seen.filter(({ box, picture }) => !isWithin(box, unit(picture))).length
  const holds = (unit: (picture: Size) => Size) =>
    misfits(unit) < seen.length && misfits(unit) <= Math.max(1, seen.length * STRAY_SHARE)
  if (misfits(square(1)) < seen.length / 2) return square(1)
  const gridded = square(grid ?? 1000)
  const isGridded = grid || seen.filter(({ box }) => box.gridded).length > seen.length / 2
  const likelyFirst = isGridded ? [gridded, pixels] : [pixels, gridded]
  return likelyFirst.find(holds) ?? (likelyFirst[0] as typeof pixels)
}
