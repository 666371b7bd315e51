// LiteRT.js runs the models.
import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { freeBuffer, type Pixels } from '@dsh-image/core-image'
import { loadAndCompile, loadLiteRt, Tensor, type TypedArray } from '@litertjs/core'
import { MAX_PIXELS, type ModelName } from './engine.ts'

/** Gives the model's outputs to `use`. They are flat, zeros fill their ends, and they are freed afterwards. */
type Run = <Result>(model: ModelName, image: Pixels, use: (outputs: TypedArray[]) => Result) => Promise<Result>

/** Once for each thread. `folder` holds the runtime and the models. */
export async function startLiteRt(folder: URL): Promise<Run> {
  // A run that fails only logs its errors, and then gives outputs that it never wrote.
  // An error ends the process, so the list is never cleared.
  const errors: string[] = []
  await loadRuntime(folder, (line) => line.startsWith('ERROR') && errors.push(line))
  const file = await readFile(new URL('models.tflite', folder))
  const models = await loadAndCompile(file, { accelerator: 'wasm' })
  freeBuffer(file)
  const buffer = new Uint8Array(3 * Math.max(...Object.values(MAX_PIXELS)))

  return async (model, { data, width, height }, use) => {
    const pixels = buffer.subarray(0, 3 * MAX_PIXELS[model])
    pixels.set(data)
    const inputs = [new Tensor(pixels), new Tensor(Int32Array.of(1, height, width, 3))]
    const outputs = await models.run(model, inputs)
    if (errors.length > 0) throw new Error(errors.join('\n'))
    const arrays = outputs.map((output) => output.toTypedArray())
    for (const tensor of [...inputs, ...outputs]) tensor.delete()
    const result = use(arrays)
    arrays.forEach(freeBuffer)
    return result
  }
}

/** Its loader is written for browsers. So this sets what a web worker would have after it imported the script. */
async function loadRuntime(folder: URL, log: (line: string) => void): Promise<void> {
  const wasmBinary = await readFile(new URL('litert.wasm', folder))
  Object.assign(globalThis, {
    self: globalThis,
    importScripts() {},
    ModuleFactory: createRequire(folder)('./litert.cjs'),
    Module: { wasmBinary, printErr: log },
  })
  await loadLiteRt('litert.js')
  freeBuffer(wasmBinary)
}
