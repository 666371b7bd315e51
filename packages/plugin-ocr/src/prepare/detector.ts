import { backbone, channelGates } from './backbone.ts'
import { type Features, linear } from './linear.ts'
import * as op from './operators.ts'
import type { NextLayer } from './published.ts'
import type { Tensor } from './tflite.ts'

// The backbone's last blocks at 1/4, 1/8, 1/16 and 1/32 of the image's size.
const LAST_BLOCKS = [2, 4, 9, 13]
const GATE_SLOPE = 0.2

/** PP-OCRv4's detector: a feature pyramid with a DB head. Gives each pixel's probability of being text. */
export function detector(image: Tensor, next: NextLayer): Tensor[] {
  function gatedLayer(x: Features): Tensor {
    const sums = linear(x, next())
    return op.multiply(sums, op.add(channelGates(sums, next, GATE_SLOPE), op.floats([1])))
  }
  const blocks = backbone(image, next)
  const fineToCoarse = LAST_BLOCKS.map((block) => linear(blocks[block] as Features, next()))
  const pyramid: Tensor[] = []
  for (const level of fineToCoarse.toReversed().map(gatedLayer)) {
    const coarser = pyramid.at(-1)
    pyramid.push(coarser ? op.add(level, doubled(coarser)) : level)
  }
  const joined = pyramid.map(gatedLayer).reduce((coarser, level) => op.joinChannels([doubled(coarser), level]))
  const quarter = op.relu(linear(joined, next()))
  const half = op.depthToSpace(op.relu(linear(quarter, next())))
  return [op.sigmoid(op.depthToSpace(linear(half, next())))]
}

/** Twice as wide and high. The runtime's own operator for that takes only fixed sizes. */
const doubled = (x: Tensor) => op.depthToSpace(op.joinChannels([x, x, x, x]))
