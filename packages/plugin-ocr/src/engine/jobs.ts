import { freeBuffer, type Pixels } from '@dsh-image/core-image'
import type { FoundBox } from '../find/fit.ts'
import type { Phrase } from '../read/phrase.ts'
import type { Recalled } from '../recall/recall.ts'
import { type Crop, cropAround } from '../sample.ts'
import type { Alphabet, PixelRun } from './engine.ts'

/** The work that takes a model. */
export interface Engine {
  /** Where the middles of text lines are. The tile's sides are multiples of `TILE_STEP`. */
  detect(tile: Pixels): Promise<PixelRun[]>
  read(pixels: Pixels, box: FoundBox, alphabet: Alphabet, known?: Recalled): Promise<Phrase[]>
}

export type EngineJob =
  { tile: Pixels } | { crop: Crop; box: FoundBox; alphabet: Alphabet; known?: Recalled | undefined }
export type EngineReply = PixelRun[] | Phrase[]

/** Sends each piece of work to the models. */
export function engineOn(run: (job: EngineJob) => Promise<EngineReply>): Engine {
  return {
    detect: (tile) => run({ tile }) as Promise<PixelRun[]>,
    async read(pixels, box, alphabet, known) {
      const crop = cropAround(pixels, box)
      const phrases = await run({ crop, box, alphabet, known })
      freeBuffer(crop.data)
      return phrases as Phrase[]
    },
  }
}
