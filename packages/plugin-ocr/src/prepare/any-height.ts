import { type Graph, ints, type Node } from './graph.ts'

/**
 * The recognizer was trained on lines 32, 48 and 64 px tall, but exported for 48 alone. This frees the height of its
 * input, and lets its one pooling step take any number of rows.
 */
export function takeAnyHeight(graph: Graph): void {
  graph.input[0]?.type?.tensorType?.shape?.dim?.splice(2, 1, { dimParam: 'height' })
  graph.node = graph.node.flatMap((node): Node[] => {
    if (node.opType !== 'AveragePool') return [node]
    const inPairs = ['kernel_shape', 'strides'].map((name) => ints(name, [1, 2]))
    return [
      { opType: 'ReduceMean', input: node.input, output: ['row'], attribute: [ints('axes', [2])] },
      { opType: 'AveragePool', input: ['row'], output: node.output, attribute: inPairs },
    ]
  })
}
