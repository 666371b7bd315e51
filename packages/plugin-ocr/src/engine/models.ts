import { readFile } from 'node:fs/promises'
import { freeBuffer, type Pixels } from '@dsh-image/core-image'
import type * as Runtime from 'onnxruntime-web'
import { runsAbove } from '../find/blobs.ts'
import { NEGLIGIBLE, type PixelRun, type TimeStep } from './engine.ts'

// PaddleOCR's own threshold for a pixel of text.
const TEXT_PROBABILITY = 0.3

type Outputs = Runtime.InferenceSession.ReturnType

/** The two PP-OCRv4 models. */
export interface Models {
  detect(tile: Pixels): Promise<PixelRun[]>
  /** Takes one level line, and gives a step for every `STEP` of its width. */
  recognize(line: Pixels): Promise<TimeStep[]>
}

/** `folder` holds the models and their runtime. */
export async function loadModels(folder: URL): Promise<Models> {
  const asset = (name: string) => new URL(name, folder)
  const ort: typeof Runtime = await import(asset('ort.wasm.min.mjs').href)
  ort.env.logLevel = 'error'
  ort.env.wasm.numThreads = 1
  ort.env.wasm.wasmPaths = { mjs: asset('ort-wasm-simd-threaded.mjs').href }
  const program = await readFile(asset('ort-wasm-simd-threaded.wasm'))
  ort.env.wasm.wasmBinary = program

  async function load(name: string): Promise<Runtime.InferenceSession> {
    const bytes = await readFile(asset(name))
    return ort.InferenceSession.create(bytes, { logSeverityLevel: 3, enableMemPattern: false }).finally(() =>
      freeBuffer(bytes),
    )
  }
  const recognizer = await load('recognition.onnx')
  const detector = await load('detection.onnx')
  freeBuffer(program)
  // The blank, the dictionary's lines, and the space.
  const classes = ['', ...(await readFile(asset('dictionary.txt'), 'utf8')).replace(/\n$/, '').split('\n'), ' ']

  /** Both models take planar BGR from -1 to 1. */
  async function infer<T>(
    model: Runtime.InferenceSession,
    { data, width, height }: Pixels,
    use: (outputs: Outputs) => T,
  ): Promise<T> {
    const area = width * height
    const planes = new Float32Array(3 * area)
    for (let plane = 0; plane < 3; plane++) {
      for (let at = 0; at < area; at++) planes[plane * area + at] = (data[3 * at + 2 - plane] as number) / 127.5 - 1
    }
    const outputs = await model.run({ x: new ort.Tensor('float32', planes, [1, 3, height, width]) })
    const result = use(outputs)
    for (const each of [planes, ...Object.values(outputs).map(({ data }) => data as ArrayBufferView)]) freeBuffer(each)
    return result
  }

  function stepsOf(outputs: Outputs): TimeStep[] {
    const { probabilities, classes: indices } = outputs as Record<'probabilities' | 'classes', Runtime.Tensor>
    const [, length = 0, kept = 0] = probabilities.dims
    const steps = Array.from({ length }, (): TimeStep => new Map())
    floatsIn(probabilities).forEach((probability, at) => {
      if (probability > NEGLIGIBLE)
        steps[Math.floor(at / kept)]?.set(classes[Number(indices.data[at])] as string, probability)
    })
    return steps
  }

  return {
    detect: (tile) =>
      infer(detector, tile, (maps) =>
        Object.values(maps).flatMap((map) => runsAbove(floatsIn(map), tile.width, TEXT_PROBABILITY)),
      ),
    recognize: (line) => infer(recognizer, line, stepsOf),
  }
}

const floatsIn = ({ data }: Runtime.Tensor) => data as Float32Array
