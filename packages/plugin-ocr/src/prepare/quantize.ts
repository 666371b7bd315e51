// Dynamic 8-bit quantization. WebAssembly multiplies integer matrices 2.3 times as fast as float ones.
import proto, { type onnx } from 'onnx-proto'
import { CONTRIB, floatsOf, type Graph, int, ints, type Node, tensor } from './graph.ts'

const { DataType } = proto.onnx.TensorProto

// With fewer input channels, the product saves less time than the steps around it take.
const FEWEST_CHANNELS = 64
// Only the last layer has more outputs: one for each character. The products before it are small.
const MANY_OUTPUTS = 1000
const LARGEST_INT8 = 127

/** Turns the wide convolutions and the last layer into products of 8-bit matrices. Constants must be folded first. */
export function quantize(graph: Graph): void {
  const tensors = new Map(graph.initializer.map((each) => [each.name, each]))
  // What follows a global pooling has one pixel, and takes no time.
  const pooled = new Set<string>()

  graph.node = graph.node.flatMap((node): Node[] => {
    const [[x = '', name = ''], [y = '']] = [node.input ?? [], node.output ?? []]
    if (node.opType === 'GlobalAveragePool' || pooled.has(x)) pooled.add(y)
    const weights = tensors.get(name)
    if (!weights || pooled.has(x)) return [node]
    const dims = weights.dims?.map(Number) ?? []
    const [rows = 0, columns = 0, height, width] = dims
    const values = floatsOf(weights)
    const size = values.length / rows
    const byRow = Array.from({ length: rows }, (_, row) => [...values.subarray(row * size, (row + 1) * size)])
    const others = graph.initializer.filter((each) => each !== weights)

    if (node.opType === 'MatMul' && columns > MANY_OUTPUTS) {
      graph.initializer = [...others, ...asMatrix(y, transposed(byRow))]
      return [product(y, x, y)]
    }
    if (node.opType !== 'Conv' || height !== width || columns < FEWEST_CHANNELS) return [node]
    if (width === 1) {
      const floats = tensor(name, DataType.FLOAT, [columns, rows], Float32Array.from(transposed(byRow).flat()))
      graph.initializer = [...others, floats, ...asMatrix(y, byRow)]
      return centredProduct(node)
    }
    // An integer convolution takes no bias.
    if (node.input?.[2]) return [node]
    graph.initializer = [...others, ...asKernels(y, byRow, dims)]
    return integerConvolution(node)
  })
}

/** For the detector's 3×3 layers. */
function integerConvolution({ input, output, attribute = [] }: Node): Node[] {
  const [[x = ''], [y = '']] = [input ?? [], output ?? []]
  const operands = ['in', 'weights', 'zero', 'weightZero'].map((part) => `${y}.${part}`)
  return [
    { opType: 'DynamicQuantizeLinear', input: [x], output: [`${y}.in`, `${y}.scale`, `${y}.zero`] },
    { opType: 'ConvInteger', input: operands, output: [`${y}.sums`], attribute },
    { opType: 'Cast', input: [`${y}.sums`], output: [`${y}.out`], attribute: [int('to', DataType.FLOAT)] },
    { opType: 'Mul', input: [`${y}.scale`, `${y}.scales`], output: [`${y}.factors`] },
    { opType: 'Mul', input: [`${y}.out`, `${y}.factors`], output: [y] },
  ]
}

/**
 * All channels share one 8-bit scale, and their means lie far apart, which would leave each only a few levels. So the
 * means go through the float weights, and only what differs from them is quantized.
 */
function centredProduct({ input, output }: Node): Node[] {
  const [[x = '', weights = '', ...bias], [y = '']] = [input ?? [], output ?? []]
  return [
    { opType: 'GlobalAveragePool', input: [x], output: [`${y}.mean`] },
    { opType: 'Squeeze', input: [`${y}.mean`], output: [`${y}.means`], attribute: [ints('axes', [0, 2, 3])] },
    { opType: 'MatMul', input: [`${y}.means`, weights], output: [`${y}.ofMeans`] },
    { opType: 'Sum', input: [`${y}.ofMeans`, ...bias], output: [`${y}.bias`] },
    { opType: 'Sub', input: [x, `${y}.mean`], output: [`${y}.centred`] },
    { opType: 'Transpose', input: [`${y}.centred`], output: [`${y}.in`], attribute: [ints('perm', [0, 2, 3, 1])] },
    product(y, `${y}.in`, `${y}.out`, `${y}.bias`),
    { opType: 'Transpose', input: [`${y}.out`], output: [y], attribute: [ints('perm', [0, 3, 1, 2])] },
  ]
}

const product = (layer: string, input: string, output: string, bias = ''): Node => ({
  opType: 'DynamicQuantizeMatMul',
  domain: CONTRIB,
  // The empty name is for the zero point, which symmetric weights do not need.
  input: [input, `${layer}.weights`, `${layer}.scales`, '', bias],
  output: [output],
})

const transposed = (rows: number[][]) => (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] as number))

/** A layer's weights, with a row for each input. */
function asMatrix(layer: string, byOutput: number[][]): onnx.ITensorProto[] {
  const { levels, scales } = inEightBits(byOutput)
  const rows = transposed(levels)
  return [
    tensor(`${layer}.weights`, DataType.INT8, [rows.length, levels.length], Int8Array.from(rows.flat())),
    tensor(`${layer}.scales`, DataType.FLOAT, [scales.length], scales),
  ]
}

/** Unsigned, since the runtime takes ten times as long to convolve with signed weights. */
function asKernels(layer: string, byOutput: number[][], dims: number[]): onnx.ITensorProto[] {
  const { levels, scales } = inEightBits(byOutput)
  const unsigned = Uint8Array.from(levels.flat(), (level) => level + LARGEST_INT8)
  return [
    tensor(`${layer}.weights`, DataType.UINT8, dims, unsigned),
    tensor(`${layer}.weightZero`, DataType.UINT8, [], Uint8Array.of(LARGEST_INT8)),
    tensor(`${layer}.scales`, DataType.FLOAT, [scales.length, 1, 1], scales),
  ]
}

/** Each output has a scale of its own. */
function inEightBits(byOutput: number[][]): { levels: number[][]; scales: Float32Array } {
  const scales = Float32Array.from(byOutput, (own) => Math.max(...own.map(Math.abs)) / LARGEST_INT8)
  const levels = byOutput.map((own, output) => own.map((weight) => Math.round(weight / (scales[output] as number))))
  return { levels, scales }
}
