// Runs one layer of weights. The wide ones get 8 bits, with which a product is about three times as fast.
import * as op from './operators.ts'
import { type Affine, forChannel, type Layer } from './published.ts'
import type { Tensor } from './tflite.ts'

/** A tensor whose scale and shift are not yet applied. A layer folds them into its weights, which saves two passes. */
interface Unscaled extends Affine {
  tensor: Tensor
}
export type Features = Tensor | Unscaled

/** Float weights, 8-bit weights, or both as in `centredProduct`, which takes the most memory. */
type Precision = 'exact' | 'rounded' | 'centred'

// With fewer input channels, an 8-bit product saves less time than the steps around it take.
const FEWEST_CHANNELS = 64
const LARGEST_INT8 = 127
// The runtime refuses a scale of zero, which a dead channel would have.
const LEAST_WEIGHT = 1e-12

/** Applies the shift alone. */
function shifted({ tensor, scale, shift }: Unscaled): Unscaled {
  const unscaled = shift.map((each, channel) => each / forChannel(scale, channel))
  return { tensor: op.add(tensor, op.floats(unscaled)), scale, shift: [0] }
}

export const asTensor = (x: Features) => ('tensor' in x ? op.multiply(shifted(x).tensor, op.floats(x.scale)) : x)

/** The layer's convolution or product. */
export function linear(x: Features, layer: Layer, precision: Precision = 'centred'): Tensor {
  const [places, inputs] = [layer.weights[0]?.length, layer.weights[0]?.[0]?.length ?? 0]
  const isExact = precision === 'exact' || inputs < FEWEST_CHANNELS
  // A wider kernel pads its input with zeros, which a shift would change.
  const [input, { weights, biases }] = 'tensor' in x ? folded(places === 1 ? x : shifted(x), layer) : [x, layer]
  const rows = weights.map((kernel) => kernel.flat())
  const stored = isExact ? asFloats : inEightBits

  if (places === 1) {
    if (!isExact && precision === 'centred') return centredProduct(input, rows, biases)
    return op.fullyConnected(input, stored(rows, [inputs]), op.floats(biases))
  }
  if (inputs === 1) {
    const byPlace = rows[0]?.flatMap((_, place) => rows.map((row) => row[place] as number)) ?? []
    const kernels = op.floats(byPlace, [1, ...layer.kernel, rows.length])
    return op.convolveDepthwise(input, kernels, op.floats(biases), layer.strides)
  }
  return op.convolve(input, stored(rows, [...layer.kernel, inputs]), op.floats(biases), layer.strides)
}

function folded({ tensor, scale, shift }: Unscaled, layer: Layer): [Tensor, Layer] {
  const weights = layer.weights.map((kernel) =>
    kernel.map((row) => row.map((weight, input) => weight * forChannel(scale, input))),
  )
  const biases = layer.weights.map(([row = []], output) =>
    row.reduce((sum, weight, input) => sum + weight * forChannel(shift, input), layer.biases[output] as number),
  )
  return [tensor, { ...layer, weights, biases }]
}

/**
 * A pixel's channels share one 8-bit scale, and their means lie far apart, which would leave each only a few levels.
 * So the means go through the float weights, and only what differs from them is rounded.
 */
function centredProduct(x: Tensor, rows: number[][], biases: number[]): Tensor {
  const [means, shape] = [op.meanOfPixels(x), [op.channelsOf(x)]]
  return op.add(
    op.fullyConnected(op.subtract(x, means), inEightBits(rows, shape), op.floats(biases)),
    op.fullyConnected(means, asFloats(rows, shape), op.floats(biases.map(() => 0))),
  )
}

const asFloats = (rows: number[][], rowShape: number[]) => op.floats(rows.flat(), [rows.length, ...rowShape])

/** Each row has a scale of its own. */
function inEightBits(rows: number[][], rowShape: number[]): Tensor {
  const scales = Float32Array.from(rows, (row) => Math.max(LEAST_WEIGHT, ...row.map(Math.abs)) / LARGEST_INT8)
  const levels = rows.flatMap((row, output) => row.map((weight) => Math.round(weight / (scales[output] as number))))
  return { type: 'int8', shape: [rows.length, ...rowShape], scales, data: Int8Array.from(levels) }
}
