import { readFile } from 'node:fs/promises'
import { areaOf, type Pixels } from '@dsh-image/core-image'
import { runsAbove } from '../find/blobs.ts'
import { CANDIDATES, NEGLIGIBLE, type PixelRun, STEP, type TimeStep } from './engine.ts'
import { startLiteRt } from './litert.ts'

// PaddleOCR's own threshold for a pixel of text.
const TEXT_PROBABILITY = 0.3

/** The two PP-OCRv4 models. Each takes an image of up to its `MAX_PIXELS`. */
export interface Models {
  detect(tile: Pixels): Promise<PixelRun[]>
  /** Takes one level line, and gives a step for every `STEP` of its width. */
  recognize(line: Pixels): Promise<TimeStep[]>
}

/** `folder` holds the models and their runtime. */
export async function loadModels(folder: URL): Promise<Models> {
  const run = await startLiteRt(folder)
  const dictionary = await readFile(new URL('dictionary.txt', folder), 'utf8')
  // The blank, the dictionary's lines, and the space.
  const classes = ['', ...dictionary.replace(/\n$/, '').split('\n'), ' ']

  function stepsOf(probabilities: Float32Array, indices: Int32Array, length: number): TimeStep[] {
    const steps = Array.from({ length }, (): TimeStep => new Map())
    probabilities.subarray(0, length * CANDIDATES).forEach((probability, at) => {
      if (probability > NEGLIGIBLE)
        steps[Math.floor(at / CANDIDATES)]?.set(classes[indices[at] as number] as string, probability)
    })
    return steps
  }

  return {
    detect: (tile) =>
      run('detection', tile, ([map]) =>
        runsAbove((map as Float32Array).subarray(0, areaOf(tile)), tile.width, TEXT_PROBABILITY),
      ),
    recognize: (line) =>
      run('recognition', line, ([probabilities, indices]) =>
        stepsOf(probabilities as Float32Array, indices as Int32Array, line.width / STEP),
      ),
  }
}
