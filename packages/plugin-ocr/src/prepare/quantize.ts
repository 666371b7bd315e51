// Dynamic 8-bit quantization. WebAssembly multiplies integer matrices 2.3 times as fast as float ones.
import proto, { type onnx } from 'onnx-proto'
import { CONTRIB, floatsOf, type Graph, ints, type Node } from './graph.ts'

const { DataType } = proto.onnx.TensorProto

// With fewer input channels, the product saves less time than the steps around it take.
const FEWEST_CHANNELS = 64
// Only the last layer has more outputs: one for each character. The products before it are small.
const MANY_OUTPUTS = 1000
const LARGEST_INT8 = 127

/** Turns the wide 1×1 convolutions and the last layer into products of 8-bit matrices. Constants must be folded first. */
export function quantize(graph: Graph): void {
  const tensors = new Map(graph.initializer.map((tensor) => [tensor.name, tensor]))
  // What follows a global pooling has one pixel, and takes no time.
  const pooled = new Set<string>()

  graph.node = graph.node.flatMap((node): Node[] => {
    const [[x = '', name = ''], [y = '']] = [node.input ?? [], node.output ?? []]
    if (node.opType === 'GlobalAveragePool' || pooled.has(x)) pooled.add(y)
    const weights = tensors.get(name)
    if (!weights || pooled.has(x)) return [node]
    const [rows = 0, columns = 0, , kernel] = weights.dims?.map(Number) ?? []
    const values = floatsOf(weights)

    if (node.opType === 'MatMul' && columns > MANY_OUTPUTS) {
      const byOutput = Array.from({ length: columns }, (_, output) =>
        Float32Array.from({ length: rows }, (_, input) => values[input * columns + output] as number),
      )
      graph.initializer = [...graph.initializer.filter((each) => each !== weights), ...inEightBits(y, byOutput)]
      return [product(y, x, y)]
    }
    if (node.opType !== 'Conv' || kernel !== 1 || columns < FEWEST_CHANNELS) return [node]
    const byOutput = Array.from({ length: rows }, (_, output) => values.subarray(output * columns).subarray(0, columns))
    graph.initializer.push(...inEightBits(y, byOutput))
    return centredProduct(node)
  })
}

/**
 * All channels share one 8-bit scale, and their means lie far apart, which would leave each only a few levels. So the
 * means go through the float weights, and only what differs from them is quantized.
 */
function centredProduct(convolution: Node): Node[] {
  const [[x = '', ...parameters], [y = '']] = [convolution.input ?? [], convolution.output ?? []]
  return [
    { opType: 'GlobalAveragePool', input: [x], output: [`${y}.mean`] },
    { ...convolution, input: [`${y}.mean`, ...parameters], output: [`${y}.ofMean`] },
    { opType: 'Squeeze', input: [`${y}.ofMean`], output: [`${y}.bias`], attribute: [ints('axes', [0, 2, 3])] },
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

/** A layer's weights, with a row for each input, and a scale for each output. */
function inEightBits(layer: string, byOutput: Float32Array[]): onnx.ITensorProto[] {
  const [inputs, outputs] = [byOutput[0]?.length ?? 0, byOutput.length]
  const scales = Float32Array.from(byOutput, (own) => Math.max(...own.map(Math.abs)) / LARGEST_INT8)
  const weights = new Int8Array(inputs * outputs)
  for (const [output, own] of byOutput.entries()) {
    const scale = scales[output] as number
    for (const [input, weight] of own.entries()) weights[input * outputs + output] = Math.round(weight / scale)
  }
  return [
    {
      name: `${layer}.weights`,
      dims: [inputs, outputs],
      dataType: DataType.INT8,
      rawData: new Uint8Array(weights.buffer),
    },
    { name: `${layer}.scales`, dims: [outputs], dataType: DataType.FLOAT, rawData: new Uint8Array(scales.buffer) },
  ]
}
