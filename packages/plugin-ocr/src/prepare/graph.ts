// This folder runs at build time. It turns the published models into the ones that are shipped.
import proto, { type onnx } from 'onnx-proto'

const { AttributeProto, ModelProto } = proto.onnx

export type Graph = onnx.GraphProto
export type Node = onnx.INodeProto
export type Edit = (graph: Graph) => void

/** The domain of the operators that ONNX Runtime has beyond the standard. */
export const CONTRIB = 'com.microsoft'

export function edited(bytes: Uint8Array, edits: Edit[]): Uint8Array {
  const model = ModelProto.decode(bytes)
  const graph = model.graph as Graph
  for (const edit of edits) edit(graph)
  if (graph.node.some(({ domain }) => domain === CONTRIB)) model.opsetImport.push({ domain: CONTRIB, version: 1 })
  return ModelProto.encode(model).finish()
}

export const ints = (name: string, values: number[]) => ({
  name,
  ints: values,
  type: AttributeProto.AttributeType.INTS,
})

export const int = (name: string, i: number) => ({ name, i, type: AttributeProto.AttributeType.INT })

export const float = (name: string, f: number) => ({ name, f, type: AttributeProto.AttributeType.FLOAT })

export function tensor(name: string, dataType: number, dims: number[], values: ArrayBufferView): onnx.ITensorProto {
  return { name, dataType, dims, rawData: new Uint8Array(values.buffer) }
}

/** A tensor's values, which can be changed in place. */
export function floatsOf(tensor: onnx.ITensorProto): Float32Array {
  // A decoded tensor is a part of the file's buffer, where it may not be aligned.
  if (tensor.rawData?.byteOffset !== 0) tensor.rawData = Uint8Array.from(tensor.rawData ?? [])
  return new Float32Array(tensor.rawData.buffer)
}
