import proto, { type onnx } from 'onnx-proto'

const { AttributeProto, ModelProto } = proto.onnx

const ints = (name: string, values: number[]) => ({ name, type: AttributeProto.AttributeType.INTS, ints: values })

/**
 * Runs at build time. The recognizer was trained on lines 32, 48 and 64 px tall, but exported for 48 alone. This frees
 * the height of its input, and lets its one pooling step take any number of rows. No weight changes.
 */
export function takingAnyHeight(recognizer: Uint8Array): Uint8Array {
  const model = ModelProto.decode(recognizer)
  const graph = model.graph as onnx.GraphProto
  graph.input[0]?.type?.tensorType?.shape?.dim?.splice(2, 1, { dimParam: 'height' })
  graph.node = graph.node.flatMap((node): onnx.INodeProto[] => {
    if (node.opType !== 'AveragePool') return [node]
    const inPairs = ['kernel_shape', 'strides'].map((name) => ints(name, [1, 2]))
    return [
      { opType: 'ReduceMean', input: node.input, output: ['row'], attribute: [ints('axes', [2])] },
      { opType: 'AveragePool', input: ['row'], output: node.output, attribute: inPairs },
    ]
  })
  return ModelProto.encode(model).finish()
}
