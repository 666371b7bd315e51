import proto from 'onnx-proto'
import { type Graph, int } from './graph.ts'

const { DataType } = proto.onnx.TensorProto

// A step with more candidates than this is unreadable anyway.
const KEPT = 32

/** The recognizer scores 6,625 characters at each step. This leaves the likeliest, so the rest are never copied out. */
export function keepLikeliest(graph: Graph): void {
  const [scores, outputs] = [graph.output, { probabilities: DataType.FLOAT, classes: DataType.INT64 }]
  graph.node.push({
    opType: 'TopK',
    input: scores.map(({ name }) => name as string),
    output: Object.keys(outputs),
    attribute: [int('k', KEPT)],
  })
  graph.output = Object.entries(outputs).map(([name, elemType]) => ({ name, type: { tensorType: { elemType } } }))
}
