import { clipRegion, grown, type Image, oneLine, type Region, readPixels } from '@dsh-image/core-image'
import type { TextReader } from '@dsh-image/core-vision'
import type { Outcome } from './compare.ts'
import { excerptsOf } from './excerpts.ts'
import type { Pair, Side } from './pair.ts'
import type { ChangedRegion } from './result.ts'

// Regions. Reading one takes about as long as the rest of a comparison.
const MAX_READ = 6
// Pixels of paper around the ink, which a reader needs to find it.
const MARGIN = 4

/** Reads what changed text says, where no stored element tells. */
export async function readChangedText(
  { regions, lines }: Outcome,
  images: Pair<Image>,
  reader: TextReader,
  signal: AbortSignal,
): Promise<ChangedRegion[]> {
  async function read(side: Side, box: Region): Promise<string> {
    const image = images[side]
    const pixels = await readPixels(image, clipRegion(grown(box, MARGIN), image), signal)
    const { text } = await reader(pixels, { signal, owner: image.account.owner })
    return oneLine(text)
  }
  const unread = regions
    .filter(({ change, values }) => change === 'text' && !(values?.before && values.after))
    .slice(0, MAX_READ)
  const readRegion = async (region: ChangedRegion, boxes: Pair<Region>): Promise<ChangedRegion> => {
    const [before, after] = await Promise.all([
      region.values?.before || read('before', boxes.before),
      region.values?.after || read('after', boxes.after),
    ])
    if (before.replaceAll(' ', '') !== after.replaceAll(' ', ''))
      return { ...region, values: excerptsOf({ before, after }) }
    // The same words may be in another face, or differ by a mark that the reader missed.
    const { values: _values, property: _property, ...rest } = region
    return { ...rest, change: 'other' }
  }
  return Promise.all(
    regions.map((region, index) => (unread.includes(region) ? readRegion(region, lines[index]) : region)),
  )
}
