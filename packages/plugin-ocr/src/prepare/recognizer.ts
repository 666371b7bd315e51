import { CANDIDATES } from '../engine/engine.ts'
import { backbone } from './backbone.ts'
import { asTensor, type Features, linear } from './linear.ts'
import * as op from './operators.ts'
import { type Affine, type Layer, type NextLayer, times } from './published.ts'
import type { Tensor } from './tflite.ts'

const TRANSFORMER = { blocks: 2, heads: 8 }
// The variance that layer normalization adds: in the transformer's blocks, and after them.
const EPSILON = { inner: 1e-5, last: 1e-6 }

/** PP-OCRv4's recognizer, with its SVTR neck. Gives the probabilities and classes of each step's likeliest characters. */
export function recognizer(image: Tensor, next: NextLayer): Tensor[] {
  // A normalization's scale and shift are stored with the layer before it.
  let latest: Layer
  /** The neck's layers are small, and see a single row, so 8 bits would save little. */
  function layer(x: Features): Tensor {
    latest = next()
    return linear(x, latest, 'exact')
  }
  const normalized = (x: Tensor, epsilon: number) => ({
    tensor: standardized(x, epsilon),
    ...(latest.affine as Affine),
  })

  // It was trained on lines 32, 48 and 64 px tall, but published for 48 alone. A mean takes any number of rows.
  const steps = op.meanOfPairs(op.meanOfRows(asTensor(backbone(image, next).at(-1) as Features)))
  let x = swish(layer(swish(layer(steps))))
  for (let block = 0; block < TRANSFORMER.blocks; block++) {
    x = op.add(x, layer(attention(normalized(x, EPSILON.inner), next())))
    x = op.add(x, layer(swish(layer(normalized(x, EPSILON.inner)))))
  }
  const joined = op.joinChannels([steps, swish(layer(normalized(x, EPSILON.last)))])
  const scores = linear(swish(layer(swish(layer(joined)))), next(), 'rounded')
  return op.topK(op.softmax(scores), CANDIDATES)
}

const swish = (x: Tensor) => op.multiply(x, op.sigmoid(x))

function standardized(x: Tensor, epsilon: number): Tensor {
  const centred = op.subtract(x, op.meanOfChannels(x))
  const variance = op.meanOfChannels(op.multiply(centred, centred))
  return op.multiply(centred, op.reciprocalRoot(op.add(variance, op.floats([epsilon]))))
}

/** Multi-head self-attention. The layer's outputs are the queries, the keys and the values, one after the other. */
function attention(x: Features, layer: Layer): Tensor {
  const channels = layer.biases.length / 3
  const headSize = channels / TRANSFORMER.heads
  const swapStepsAndHeads = (each: Tensor) => op.transpose(each, [0, 2, 1, 3])
  const [queries, keys, values] = times(3, (part) => {
    const own = <T>(all: T[]) => all.slice(part * channels, (part + 1) * channels)
    const projected = linear(x, { ...layer, weights: own(layer.weights), biases: own(layer.biases) }, 'exact')
    return swapStepsAndHeads(op.reshape(projected, [1, -1, TRANSFORMER.heads, headSize]))
  }) as [Tensor, Tensor, Tensor]
  const scores = op.matrixProduct(op.multiply(queries, op.floats([headSize ** -0.5])), keys, { transposed: true })
  return op.reshape(swapStepsAndHeads(op.matrixProduct(op.softmax(scores), values)), [1, 1, -1, channels])
}
