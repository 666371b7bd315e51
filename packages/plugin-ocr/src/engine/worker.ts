// The process that runs the models. Unlike a thread, it can have a priority of its own, and gives all its memory back.
import { readFile } from 'node:fs/promises'
import { constants, getPriority, setPriority } from 'node:os'
import { setFlagsFromString } from 'node:v8'
import type { Pixels } from '@dsh-image/core-image'
import type * as Runtime from 'onnxruntime-web'
import { runsAbove } from '../find/blobs.ts'
import { createDecoder } from './ctc.ts'
import type { EngineJob } from './engine.ts'

// PaddleOCR's own threshold for a pixel of text.
const TEXT_PROBABILITY = 0.3
// V8 optimises a WASM function after this much work in it. Its default also picks the code that loads a model, which
// costs a second and 180 MB and gains nothing.
const TIERING_BUDGET = 200_000_000

// The host goes first. At the lowest priority, a build on the same machine would stop OCR altogether.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL))
setFlagsFromString(`--wasm-tiering-budget=${TIERING_BUDGET}`)

const asset = (name: string) => new URL(name, import.meta.url)

const ort: typeof Runtime = await import(asset('ort.wasm.min.mjs').href)
ort.env.logLevel = 'error'
ort.env.wasm.numThreads = 1
ort.env.wasm.wasmPaths = { mjs: asset('ort-wasm-simd-threaded.mjs').href }
ort.env.wasm.wasmBinary = await readFile(asset('ort-wasm-simd-threaded.wasm'))

const load = async (name: string) => ort.InferenceSession.create(await readFile(asset(name)), { logSeverityLevel: 3 })
const detector = await load('detection.onnx')
const recognizer = await load('recognition.onnx')
const decode = createDecoder(await readFile(asset('dictionary.txt'), 'utf8'))

/** Both models take planar BGR from -1 to 1. */
async function infer(model: Runtime.InferenceSession, { data, width, height }: Pixels): Promise<Float32Array> {
  const area = width * height
  const planes = new Float32Array(3 * area)
  for (let plane = 0; plane < 3; plane++) {
    for (let at = 0; at < area; at++) planes[plane * area + at] = (data[3 * at + 2 - plane] as number) / 127.5 - 1
  }
  const outputs = await model.run({ x: new ort.Tensor('float32', planes, [1, 3, height, width]) })
  return Object.values(outputs)[0]?.data as Float32Array
}

process.on('message', async ({ pixels, alphabet }: EngineJob) => {
  process.send?.(
    alphabet
      ? decode(await infer(recognizer, pixels), pixels.width, alphabet)
      : runsAbove(await infer(detector, pixels), pixels.width, TEXT_PROBABILITY),
  )
})
