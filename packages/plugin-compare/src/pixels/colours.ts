import { alpha, hexOf } from '@dsh-image/core-image'
import { mapPair, type Pair } from '../pair.ts'
import { distance } from './raster.ts'

type Colours = Pair<number>

// Keeps the top three bits of each channel, which puts a colour and its noisy copies together.
const COARSE = 0xe0e0e0e0
// Of the changed pixels. If more have the very same change, a fill was recoloured.
const SHARE_OF_A_FILL = 0.35

/** The change of colour that best sums up some changed pixels: that of a fill, or else that of the ink. */
export function colourChangeOf(pixels: Colours[]): Pair<string> {
  const visible = pixels.map((pair) => mapPair(pair, (pixel) => (alpha(pixel) === 0 ? 0 : pixel)))
  const commonest = heaviest(visible, ({ before, after }) => `${before} ${after}`)
  const main = commonest.length > visible.length * SHARE_OF_A_FILL ? commonest : inkOf(visible)
  return mapPair(main[0], (_, side) => hexOf(heaviest(main, (pair) => pair[side])[0][side]))
}

/** Strong differences weigh far more, so that text gives its own colour and not that of its anti-aliased rim. */
function inkOf(pixels: Colours[]): Colours[] {
  return heaviest(
    pixels,
    ({ before, after }) => `${before & COARSE} ${after & COARSE}`,
    ({ before, after }) => (distance(before, after) + Math.abs(alpha(before) - alpha(after))) ** 4,
  )
}

function heaviest(pixels: Colours[], keyOf: (pair: Colours) => unknown, weight = (_pair: Colours) => 1): Colours[] {
  const groups = [...Map.groupBy(pixels, keyOf).values()]
  const totals = groups.map((group) => group.reduce((sum, pair) => sum + weight(pair), 0))
  return groups[totals.indexOf(Math.max(...totals))]
}
