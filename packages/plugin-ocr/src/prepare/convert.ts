// This folder runs at build time. It rebuilds the published ONNX models for LiteRT, with the same weights.
import { CANDIDATES, LONGEST_LINE, MAX_PIXELS, type ModelName, STEP } from '../engine/engine.ts'
import { detector } from './detector.ts'
import { imageIn, inBuffer } from './operators.ts'
import { type Layer, readLayers } from './published.ts'
import { recognizer } from './recognizer.ts'
import { encodeModel, type Graph, type Tensor } from './tflite.ts'

const MODELS = {
  detection: { network: detector, outputLength: MAX_PIXELS.detection },
  recognition: {
    network: recognizer,
    outputLength: (LONGEST_LINE / STEP) * CANDIDATES,
  },
}

/** Takes the ONNX files, and gives one LiteRT file. */
export function convert({ detection, recognition }: Record<ModelName, Uint8Array>): Uint8Array {
  return encodeModel([graphOf('detection', detection), graphOf('recognition', recognition)])
}

/** LiteRT.js takes and gives only buffers of fixed sizes. So a model gets a buffer of RGB and the shape of its used part. */
function graphOf(name: ModelName, onnx: Uint8Array): Graph {
  const { network, outputLength } = MODELS[name]
  const layers = readLayers(onnx)
  const pixels: Tensor = { type: 'uint8', shape: [3 * MAX_PIXELS[name]] }
  const shape: Tensor = { type: 'int32', shape: [4] }
  const outputs = network(imageIn(pixels, shape), () => layers.shift() as Layer)
  if (layers.length > 0) throw new Error(`${layers.length} layers of the ${name} model were not used`)
  return { name, inputs: [pixels, shape], outputs: outputs.map((output) => inBuffer(output, outputLength)) }
}
