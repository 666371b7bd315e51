// Constant folding and operator fusion. The models' results stay the same, but for rounding.
import { float, floatsOf, type Graph, type Node } from './graph.ts'

// Most convolutions are followed by a learnt scale and shift, a hard swish, and another scale and shift.
const AFFINE = ['Mul', 'Add']
const HARD_SWISH = ['Add', 'Clip', 'Mul', 'Div']
const HARD_SIGMOID = [float('alpha', 1 / 6), float('beta', 0.5)]

/** Removes most of those steps. Each is a pass over a whole layer, and the runtime does not join them by itself. */
export function fold(graph: Graph): void {
  const isConstant = ({ opType }: Node) => opType === 'Constant'
  const constants = graph.node.filter(isConstant)
  const tensors = new Map(constants.map(({ output, attribute }) => [output?.[0], attribute?.[0]?.t]))
  const nodes = graph.node.filter((node) => !isConstant(node))
  const constantsOf = (node?: Node) => node?.input?.flatMap((name) => tensors.get(name) ?? []) ?? []
  const valuesOf = (node?: Node) => constantsOf(node).map(floatsOf)
  const affineAt = (at: number) => AFFINE.map((_, step) => valuesOf(nodes[at + step])[0]?.[0]) as [number, number]

  /** Replaces each run of these operators by what `rewrite` gives for it, whose last step takes over the run's output. */
  function replace(types: string[], rewrite: (run: Node[], at: number) => Node[] | undefined): void {
    for (let at = 0; at < nodes.length; at++) {
      const run = nodes.slice(at, at + types.length)
      const steps = types.every((type, step) => run[step]?.opType === type) && rewrite(run, at)
      if (steps) nodes.splice(at, run.length, ...steps.with(-1, { ...steps.at(-1), output: run.at(-1)?.output ?? [] }))
    }
  }

  replace(['Conv', ...AFFINE], ([conv = {}], at) => {
    const [[scale, shift], [weights = [], biases = []]] = [affineAt(at + 1), valuesOf(conv)]
    for (const [index, weight] of weights.entries()) weights[index] = weight * scale
    for (const [index, bias] of biases.entries()) biases[index] = bias * scale + shift
    return [conv]
  })
  replace(HARD_SWISH, ([add]) => {
    const [x = ''] = add?.input ?? []
    return [
      { opType: 'HardSigmoid', input: [x], output: [`${x}.gate`], attribute: HARD_SIGMOID },
      { opType: 'Mul', input: [x, `${x}.gate`] },
    ]
  })
  replace([...AFFINE, 'Conv'], ([mul, add, conv], at) => {
    const [[scale, shift], [weights = [], biases]] = [affineAt(at), valuesOf(conv)]
    const isOnlyUser = nodes.every((node) => node.input?.includes(add?.output?.[0] as string) === (node === conv))
    if (valuesOf(mul)[0]?.length !== 1 || !biases || !isOnlyUser) return undefined
    const input = mul?.input?.find((name) => !tensors.has(name)) as string
    const taking = (node?: Node) => ({
      ...node,
      input: node?.input?.map((name) => (tensors.has(name) ? name : input)) ?? [],
    })
    // A wider kernel pads its input with zeros, which a shift would change. So there the shift stays a step.
    const isPointwise = Number(constantsOf(conv)[0]?.dims?.[3]) === 1
    for (const [index, weight] of weights.entries()) {
      const channel = Math.floor((index * biases.length) / weights.length)
      if (isPointwise) biases[channel] = (biases[channel] as number) + weight * shift
      weights[index] = weight * scale
    }
    if (isPointwise) return [taking(conv)]
    valuesOf(add)[0]?.fill(shift / scale)
    return [taking(add), { ...conv }]
  })

  // As nodes, the weights would be copied once more while they load.
  graph.initializer = [...tensors].map(([name, tensor]) => ({ ...tensor, name: name as string }))
  graph.node = nodes
}
