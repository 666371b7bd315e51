// PP-LCNetV3, the first part of both models.
import { asTensor, type Features, linear } from './linear.ts'
import * as op from './operators.ts'
import { type NextLayer, times } from './published.ts'
import type { Tensor } from './tflite.ts'

// Each is a depthwise convolution and a pointwise one.
const BLOCKS = 14
const GATE_SLOPE = 1 / 6
// The models were trained on BGR from -1 to 1.
const INPUT = { scale: [2 / 255], shift: [-1] }

/** Takes RGB bytes, and gives the features after each block. */
export function backbone(image: Tensor, next: NextLayer): Features[] {
  const stem = next()
  const weights = stem.weights.map((kernel) => kernel.map((bgr) => bgr.toReversed()))
  let x: Features = linear({ tensor: op.toFloats(image), ...INPUT }, { ...stem, weights })
  return times(BLOCKS, () => {
    x = activatedLayer(activatedLayer(x, next), next)
    return x
  })
}

/** The published model says which layers have a hard swish, and which have squeeze and excitation. */
function activatedLayer(x: Features, next: NextLayer): Features {
  const layer = next()
  const sums = linear(x, layer)
  const activated = layer.affine ? { tensor: op.hardSwish(sums), ...layer.affine } : sums
  if (!layer.endsInPooling) return activated
  const features = asTensor(activated)
  return op.multiply(features, channelGates(features, next, GATE_SLOPE))
}

/** Squeeze and excitation: a factor from 0 to 1 for each channel. `slope` is that of its hard sigmoid. */
export function channelGates(x: Tensor, next: NextLayer, slope: number): Tensor {
  const squeezed = op.relu(linear(op.meanOfPixels(x), next(), 'exact'))
  const scores = linear(squeezed, next(), 'exact')
  const zeroToSix = op.relu6(op.add(op.multiply(scores, op.floats([6 * slope])), op.floats([3])))
  return op.multiply(zeroToSix, op.floats([1 / 6]))
}
