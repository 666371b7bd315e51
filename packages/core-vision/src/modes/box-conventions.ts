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
  /** The model's name tells nothing, so it may answer in any unit. */
  isGuess?: true
}

const json = (key: string, order = 'x1, y1, x2, y2') => `{"label": "what it is", "${key}": [${order}]}`

// Qwen3-VL and later, and GLM-V. Many other models are trained to match them.
const USUAL: Convention = { example: json('bbox_2d'), grid: 1000 }

const FAMILIES: [model: RegExp, Convention][] = [
  [/gemini|gemma/i, { example: json('box_2d', 'ymin, xmin, ymax, xmax'), yFirst: true, grid: 1000 }],
  [/qwen-?2[._-]?5-?vl|qwen-vl-(max|plus)/i, { example: json('bbox_2d'), patch: 28, maxPixels: 1200 * 28 * 28 }],
  [/claude/i, { example: json('bbox') }],
  [/doubao|seed|^ep-/i, { example: '{"label": "what it is", "bbox": "<bbox>x1 y1 x2 y2</bbox>"}', grid: 1000 }],
  [/gpt/i, { example: json('bbox', 'x_min, y_min, x_max, y_max'), grid: 999 }],
  [/qwen-?[3-9]|glm/i, USUAL],
]

export function conventionOf(model: string): Convention {
  return FAMILIES.find(([name]) => name.test(model))?.[1] ?? { ...USUAL, isGuess: true }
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

/** A box, and the size of the upload that it lies in. */
export type SeenBox = { box: WrittenBox; picture: Size }

/** What a model calls the far corner of a picture. */
type Unit = (picture: Size) => Size

const isNear = (a: number, b: number) => Math.max(a / b, b / a) <= OVERSHOOT
const isSame = (a: Size, b: Size) => isNear(a.width, b.width) && isNear(a.height, b.height)

/**
 * The unit of these boxes. Gateways rename models and models ignore what they are asked, so the numbers overrule the
 * convention. One model uses one unit, so the boxes of all tiles are judged together. Where the numbers fit two units,
 * the model's boxes around whole pictures (`wholes`) decide.
 */
export function unitOf(seen: SeenBox[], wholes: SeenBox[], convention: Convention): { unit: Unit; isSure: boolean } {
  const { grid, patch = 1, isGuess } = convention
  const square = (side: number) => () => ({ width: side, height: side })
  const snap = (side: number) => Math.max(1, Math.round(side / patch)) * patch
  const pixels: Unit = ({ width, height }) => ({ width: snap(width), height: snap(height) })
  const misfits = (unit: Unit) => seen.filter(({ box, picture }) => !isWithin(box, unit(picture))).length
  const holds = (unit: Unit) => misfits(unit) < seen.length && misfits(unit) <= Math.max(1, seen.length * STRAY_SHARE)
  if (misfits(square(1)) < seen.length / 2) return { unit: square(1), isSure: true }
  const gridded = square(grid ?? 1000)
  const isWrittenGridded = seen.filter(({ box }) => box.gridded).length > seen.length / 2
  const likelyFirst: [Unit, Unit] = grid || isWrittenGridded ? [gridded, pixels] : [pixels, gridded]
  const fitting = likelyFirst.filter(holds)
  const [likely = likelyFirst[0]] = fitting
  if (!isGuess || fitting.length === 0) return { unit: likely, isSure: true }

  if (wholes.length > 0) {
    const spans = (unit: Unit) =>
      wholes.every(({ box, picture }) => isSame({ width: box.corners[2], height: box.corners[3] }, unit(picture)))
    const told = fitting.find(spans)
    return { unit: told ?? likely, isSure: told !== undefined }
  }
  const [best = likely, other] = fitting.sort((a, b) => misfits(a) - misfits(b))
  const areAlike = seen.every(({ picture }) => isSame(gridded(), pixels(picture)))
  return { unit: best, isSure: !other || misfits(best) < misfits(other) || isWrittenGridded || areAlike }
}
