// Writes a graph in LiteRT's file format. Codes and the order of fields are those of its `schema.fbs`.
import { Builder } from 'flatbuffers'

const TYPES = { float32: 0, int32: 2, uint8: 3, int8: 9 }

// Each operator's code, and that of its table of options.
const OPERATORS = {
  ADD: [0, 11],
  AVERAGE_POOL_2D: [1, 5],
  BATCH_MATMUL: [126, 101],
  CAST: [53],
  CONCATENATION: [2, 10],
  CONV_2D: [3, 1],
  DEPTH_TO_SPACE: [5, 94],
  DEPTHWISE_CONV_2D: [4, 2],
  DYNAMIC_UPDATE_SLICE: [151],
  FILL: [94],
  FULLY_CONNECTED: [9, 8],
  HARD_SWISH: [117],
  LOGISTIC: [14],
  MEAN: [40, 27],
  MUL: [18, 21],
  PAD: [34],
  REDUCE_PROD: [81, 27],
  RELU: [19],
  RELU6: [21],
  RESHAPE: [22],
  RSQRT: [76],
  SLICE: [65],
  SOFTMAX: [25, 9],
  SUB: [41, 28],
  TOPK_V2: [48],
  TRANSPOSE: [39],
} satisfies Record<string, [number, number?]>
export type OperatorName = keyof typeof OPERATORS

/** A value in a graph: an input, a constant with its `data`, or the result of an operation. */
export interface Tensor {
  type: keyof typeof TYPES
  /** Sizes that depend on the image are -1. The runtime finds the true ones for each run. */
  shape: number[]
  data?: ArrayBufferView
  /** For 8-bit weights: what one level is worth in each row. */
  scales?: Float32Array
  from?: Operation
}

export interface Operation {
  name: OperatorName
  inputs: Tensor[]
  outputs: Tensor[]
  /** The first fields of its table of options. */
  options: number[]
}

export interface Graph {
  name: string
  inputs: Tensor[]
  outputs: Tensor[]
}

type Numbers = Uint8Array | Int32Array | Float32Array | BigInt64Array

/** A table's fields. Numbers are little-endian, so four bytes also serve for a field of one. */
type Table = (number | string | Numbers | Table | { list: Table[] } | undefined)[]

const SCHEMA = { version: 3, identifier: 'TFL3' }
// In bytes, so that the runtime can use weights where they lie.
const ALIGNMENT = 16
// The first of an operator's two code fields has one signed byte.
const LARGEST_SHORT_CODE = 127

/** Graphs in one file share their working memory, which halves it. Each is run by its name. */
export function encodeModel(graphs: Graph[]): Uint8Array {
  const codes = Object.values(OPERATORS).map(
    ([code]): Table => [Math.min(code, LARGEST_SHORT_CODE), undefined, undefined, code],
  )
  // The first buffer stays empty, for the tensors that have no data.
  const buffers: Table[] = [[]]
  const tables = graphs.map((graph, index) => tablesOf(graph, index, (data) => buffers.push([bytesOf(data)]) - 1))
  const [subgraphs, signatures] = [tables.map((each) => each.subgraph), tables.map((each) => each.signature)]
  const lists = [codes, subgraphs, undefined, buffers, undefined, undefined, signatures]
  const builder = new Builder()
  builder.finish(writeTable(builder, [SCHEMA.version, ...lists.map((list) => list && { list })]), SCHEMA.identifier)
  return builder.asUint8Array()
}

/** `store` gives the index of a new buffer. */
function tablesOf({ name, inputs, outputs }: Graph, index: number, store: (data: ArrayBufferView) => number) {
  const operations = operationsFor(outputs)
  const tensors = [...new Set(operations.flatMap((each) => [...each.inputs, ...each.outputs]))]
  const indices = (some: Tensor[]) => Int32Array.from(some, (tensor) => tensors.indexOf(tensor))
  const named = (some: Tensor[]) => ({ list: some.map((tensor, at) => [String(at), tensors.indexOf(tensor)]) })

  const tensorTables = tensors.map(({ shape, type, data, scales }, at): Table => {
    const quantization = scales && [undefined, undefined, scales, new BigInt64Array(scales.length)]
    const [least, open] = [Int32Array.from(shape, Math.abs), Int32Array.from(shape)]
    return [least, TYPES[type], data && store(data), String(at), quantization, undefined, undefined, open]
  })
  const operatorTables = operations.map(({ name, inputs, outputs, options }): Table => {
    const [, optionsCode] = OPERATORS[name]
    return [
      Object.keys(OPERATORS).indexOf(name),
      indices(inputs),
      indices(outputs),
      optionsCode,
      optionsCode && options,
    ]
  })
  return {
    subgraph: [{ list: tensorTables }, indices(inputs), indices(outputs), { list: operatorTables }],
    signature: [named(inputs), named(outputs), name, undefined, index],
  }
}

/** Each operation comes after those that it needs. */
function operationsFor(outputs: Tensor[]): Operation[] {
  const ordered = new Set<Operation>()
  function visit({ from }: Tensor): void {
    if (!from || ordered.has(from)) return
    from.inputs.forEach(visit)
    ordered.add(from)
  }
  outputs.forEach(visit)
  return [...ordered]
}

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView) => new Uint8Array(buffer, byteOffset, byteLength)

function writeTable(builder: Builder, fields: Table): number {
  const written = fields.map((field) => (field === undefined || typeof field === 'number' ? 0 : write(builder, field)))
  builder.startObject(fields.length)
  for (const [index, field] of fields.entries()) {
    if (typeof field === 'number') builder.addFieldInt32(index, field, null)
    else builder.addFieldOffset(index, written[index] as number, 0)
  }
  return builder.endObject()
}

function write(builder: Builder, field: Exclude<Table[number], number | undefined>): number {
  if (typeof field === 'string') return builder.createString(field)
  if (Array.isArray(field)) return writeTable(builder, field)
  if ('list' in field) {
    const tables = field.list.map((table) => writeTable(builder, table))
    builder.startVector(4, tables.length, 4)
    for (const table of tables.reverse()) builder.addOffset(table)
  } else {
    builder.startVector(field.BYTES_PER_ELEMENT, field.length, ALIGNMENT)
    for (const byte of bytesOf(field).toReversed()) builder.writeInt8(byte)
  }
  return builder.endVector()
}
