// Reads the weights of a published model.
import proto, { type onnx } from 'onnx-proto'

/** `scale × value + shift`, with one number for all channels or one for each. */
export interface Affine {
  scale: number[]
  shift: number[]
}

/** A convolution or a matrix product, with the steps up to the next one. */
export interface Layer {
  /** By output channel, then by place in the kernel, then by input channel. */
  weights: number[][][]
  biases: number[]
  /** Height and width. */
  kernel: number[]
  strides: number[]
  /** The learnt scale and shift among those steps: after a hard swish, or in a layer normalization. */
  affine: Affine | undefined
  /** The next layer takes the mean of all pixels. */
  endsInPooling: boolean
}

/** Gives a model's layers one by one. */
export type NextLayer = () => Layer

interface Step {
  type: string
  constants: { dims: number[]; values: number[] }[]
  strides: number[]
}

const WEIGHTED = ['Conv', 'ConvTranspose', 'MatMul']
// The variance that batch normalization adds, in both models.
const EPSILON = 1e-5

export const forChannel = (values: number[], channel: number) => values[channel % values.length] as number
export const times = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, at) => make(at))

/** The layers of a model, in the order in which it runs them. */
export function readLayers(bytes: Uint8Array): Layer[] {
  const steps = stepsOf(proto.onnx.ModelProto.decode(bytes).graph?.node ?? [])
  const starts = steps.flatMap(({ type, constants }, at) => (WEIGHTED.includes(type) && constants[0] ? [at] : []))
  return starts.map((start, index) => layerOf(steps[start] as Step, steps.slice(start + 1, starts[index + 1])))
}

function stepsOf(nodes: onnx.INodeProto[]): Step[] {
  const isConstant = ({ opType }: onnx.INodeProto) => opType === 'Constant'
  const tensors = new Map(nodes.filter(isConstant).map(({ output, attribute }) => [output?.[0], attribute?.[0]?.t]))
  return nodes
    .filter((node) => !isConstant(node))
    .map(({ opType, input, attribute }) => ({
      type: opType as string,
      strides: attribute?.find(({ name }) => name === 'strides')?.ints?.map(Number) ?? [],
      constants: (input ?? [])
        .flatMap((name) => tensors.get(name) ?? [])
        .map(({ dims, rawData }) => ({
          dims: dims?.map(Number) ?? [],
          values: [...new Float32Array(Uint8Array.from(rawData ?? []).buffer)],
        })),
    }))
}

/** The scales and shifts that come straight after the product are folded into its weights. */
function layerOf(product: Step, after: Step[]): Layer {
  let weights = weightsOf(product)
  let biases = product.constants[1]?.values ?? weights.map(() => 0)
  // A hard swish starts with a shift too, which is followed by a clip.
  const other = after.findIndex((step, at) => !affineOf(step) || after[at + 1]?.type === 'Clip')
  const end = other < 0 ? after.length : other
  for (const { scale, shift } of after.slice(0, end).map(affineOf) as Affine[]) {
    weights = weights.map((kernel, output) => kernel.map((row) => row.map((each) => each * forChannel(scale, output))))
    biases = biases.map((bias, output) => bias * forChannel(scale, output) + forChannel(shift, output))
  }
  const rest = after.slice(end)
  const at = rest.findIndex((step, at) => step.type === 'Mul' && affineOf(step) && rest[at + 1]?.type === 'Add')
  const [scale, shift] = [rest[at], rest[at + 1]].map((step) => step?.constants[0]?.values)
  return {
    weights,
    biases,
    kernel: product.constants[0]?.dims.slice(2) ?? [],
    strides: product.strides,
    affine: scale && shift && { scale, shift },
    endsInPooling: rest.at(-1)?.type === 'GlobalAveragePool',
  }
}

/** A transposed convolution becomes a product that gives all the pixels of a kernel, one after the other. */
function weightsOf({ type, constants }: Step): Layer['weights'] {
  const { dims, values } = constants[0] as Step['constants'][number]
  const [rows = 0, columns = 0, height = 1, width = 1] = dims
  const places = height * width
  const at = (row: number, column: number, place: number) => values[(row * columns + column) * places + place] as number
  if (type === 'Conv') return times(rows, (row) => times(places, (place) => times(columns, (c) => at(row, c, place))))
  return times(places * columns, (output) => [
    times(rows, (row) => at(row, output % columns, Math.floor(output / columns))),
  ])
}

function affineOf({ type, constants }: Step): Affine | undefined {
  const [first, shift = [], mean = [], variance = []] = constants.map(({ values }) => values)
  if (!first) return undefined
  if (type === 'Mul') return { scale: first, shift: [0] }
  if (type === 'Add') return { scale: [1], shift: first }
  if (type !== 'BatchNormalization') return undefined
  const scale = first.map((each, channel) => each / Math.sqrt(forChannel(variance, channel) + EPSILON))
  return { scale, shift: shift.map((each, channel) => each - forChannel(mean, channel) * forChannel(scale, channel)) }
}
