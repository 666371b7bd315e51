// The operators of LiteRT that the models use. An image's shape is 1 × height × width × channels.
import type { Operation, OperatorName, Tensor } from './tflite.ts'

// The values of options, which go in the order of `schema.fbs`. A float is given by its bits.
const NO_PADDING = 1
const NO_ACTIVATION = 0
const PLAIN_WEIGHTS = 0
const KEEP_AXES = 1
const WITH_ZERO_POINT = 1
const FLOAT_ONE = 0x3f800000
// Two across and one down, for both the stride and the size.
const PAIR = [2, 1]
const CHANNEL_AXIS = 3

/** The result has the type and shape of the first input, unless `result` says otherwise. */
function apply(name: OperatorName, inputs: Tensor[], result: Partial<Tensor> = {}, options: number[] = []): Tensor {
  const { type, shape } = inputs[0] as Tensor
  const from: Operation = { name, inputs, outputs: [], options }
  const output = { type, shape, ...result, from }
  from.outputs.push(output)
  return output
}

export const channelsOf = ({ shape }: Tensor) => shape.at(-1) as number
const withChannels = ({ shape }: Tensor, channels = 0) => ({ shape: shape.with(-1, channels) })

export function floats(values: number[], shape = [values.length]): Tensor {
  return { type: 'float32', shape, data: Float32Array.from(values) }
}

function ints(values: number[], shape = [values.length]): Tensor {
  return { type: 'int32', shape, data: Int32Array.from(values) }
}

export const add = (a: Tensor, b: Tensor) => apply('ADD', [a, b])
export const subtract = (a: Tensor, b: Tensor) => apply('SUB', [a, b])
export const multiply = (a: Tensor, b: Tensor) => apply('MUL', [a, b])
export const sigmoid = (x: Tensor) => apply('LOGISTIC', [x])
export const relu = (x: Tensor) => apply('RELU', [x])
export const relu6 = (x: Tensor) => apply('RELU6', [x])
export const hardSwish = (x: Tensor) => apply('HARD_SWISH', [x])
export const reciprocalRoot = (x: Tensor) => apply('RSQRT', [x])
export const softmax = (x: Tensor) => apply('SOFTMAX', [x], {}, [FLOAT_ONE])
export const toFloats = (x: Tensor) => apply('CAST', [x], { type: 'float32' })

const meanOver = (axes: number[]) => (x: Tensor) =>
  apply('MEAN', [x, ints(axes)], { shape: x.shape.map((size, axis) => (axes.includes(axis) ? 1 : size)) }, [KEEP_AXES])
export const meanOfRows = meanOver([1])
export const meanOfPixels = meanOver([1, 2])
export const meanOfChannels = meanOver([CHANNEL_AXIS])
/** Halves the width. */
export const meanOfPairs = (x: Tensor) => apply('AVERAGE_POOL_2D', [x], {}, [NO_PADDING, ...PAIR, ...PAIR])

/** `weights` has a row for each output. If they have 8 bits, each pixel is rounded to 8 bits with a scale of its own. */
export const fullyConnected = (x: Tensor, weights: Tensor, biases: Tensor) =>
  apply('FULLY_CONNECTED', [x, weights, biases], withChannels(x, weights.shape[0]), [
    NO_ACTIVATION,
    PLAIN_WEIGHTS,
    KEEP_AXES,
    WITH_ZERO_POINT,
  ])

export function convolve(x: Tensor, kernels: Tensor, biases: Tensor, [down = 1, across = 1]: number[]): Tensor {
  const result = withChannels(x, kernels.shape[0])
  return apply('CONV_2D', [paddedFor(kernels, x), kernels, biases], result, [NO_PADDING, across, down])
}

/** With one kernel for each channel. */
export const convolveDepthwise = (x: Tensor, kernels: Tensor, biases: Tensor, [down = 1, across = 1]: number[]) =>
  apply('DEPTHWISE_CONV_2D', [paddedFor(kernels, x), kernels, biases], {}, [NO_PADDING, across, down, 1])

/** A convolution's own padding would be uneven at a stride of 2. */
function paddedFor({ shape: [, height = 1, width = 1] }: Tensor, x: Tensor): Tensor {
  const margins = [0, (height - 1) / 2, (width - 1) / 2, 0].flatMap((margin) => [margin, margin])
  return apply('PAD', [x, ints(margins, [4, 2])])
}

/** `transposed` is for `b`. */
export const matrixProduct = (a: Tensor, b: Tensor, { transposed = false } = {}) =>
  apply('BATCH_MATMUL', [a, b], withChannels(a, b.shape.at(transposed ? -2 : -1)), [0, Number(transposed)])

export function joinChannels(parts: [Tensor, ...Tensor[]]): Tensor {
  const channels = parts.reduce((sum, part) => sum + channelsOf(part), 0)
  return apply('CONCATENATION', parts, withChannels(parts[0], channels), [CHANNEL_AXIS])
}

/** Spreads each pixel's channels over two rows and two columns. */
export const depthToSpace = (x: Tensor) => apply('DEPTH_TO_SPACE', [x], withChannels(x, channelsOf(x) / 4), [2])

/** One size may be -1, for whatever is left. */
export const reshape = (x: Tensor, shape: number[]) => apply('RESHAPE', [x, ints(shape)], { shape })

export const transpose = (x: Tensor, axes: number[]) =>
  apply('TRANSPOSE', [x, ints(axes)], { shape: axes.map((axis) => x.shape[axis] as number) })

/** The largest channels of each pixel: their values, and their indices. */
export function topK(x: Tensor, count: number): Tensor[] {
  const values = apply('TOPK_V2', [x, ints([count], [])], withChannels(x, count))
  const indices: Tensor = { ...values, type: 'int32' }
  values.from?.outputs.push(indices)
  return [values, indices]
}

/** The start of a flat buffer, as an RGB image whose shape is known only when the model runs. */
export function imageIn(buffer: Tensor, shape: Tensor): Tensor {
  const length = apply('REDUCE_PROD', [shape, ints([0])], { shape: [1] }, [KEEP_AXES])
  const start = apply('SLICE', [buffer, ints([0]), length], { shape: [-1] })
  return apply('RESHAPE', [start, shape], { shape: [1, -1, -1, 3] })
}

/** As the start of a flat buffer. */
export function inBuffer(x: Tensor, length: number): Tensor {
  const zero = { ...ints([0], []), type: x.type }
  const zeros = apply('FILL', [ints([length]), zero], { type: x.type, shape: [length] })
  return apply('DYNAMIC_UPDATE_SLICE', [zeros, reshape(x, [-1]), ints([0])])
}
