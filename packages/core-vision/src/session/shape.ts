import { areaOf, type Size } from '@dsh-image/core-image'
import type { ShapeRefusal } from '@dsh-image/core-protocols'

/** What an endpoint takes, where its refusals have shown that to be less than we chose. */
export interface RequestShape {
  maxImages?: number
  maxPixels?: number
  maxOutputTokens?: number
  noSystem?: boolean
}

// The least that `maxPixels` may be set to.
const MIN_PIXELS = 65_536
// Numbers below this in a message about tokens are not an output cap.
const MIN_OUTPUT_TOKENS = 1024

/**
 * A shape that avoids what was refused, or undefined if nothing is left to give up. `tiles` are those of the refused
 * request, and `ownCap` is its output cap, if we chose that and the user did not.
 */
export function narrowed(shape: RequestShape, refusal: ShapeRefusal, tiles: Size[], ownCap?: number) {
  const { of, numbers } = refusal
  // The limit is the largest number in the message that is below what was sent.
  const below = (sent: number, least: number) => {
    const stated = Math.max(...numbers.filter((number) => number >= least && number < sent))
    return stated > 0 ? stated : Math.floor(sent / 2)
  }
  if (of === 'system') return shape.noSystem ? undefined : { ...shape, noSystem: true }
  // A cap that we chose counts against the context too.
  if (of === 'output' || (of === 'size' && ownCap && numbers.includes(ownCap))) {
    if (!ownCap || ownCap < 2 * MIN_OUTPUT_TOKENS) return undefined
    return { ...shape, maxOutputTokens: below(ownCap, MIN_OUTPUT_TOKENS) }
  }
  if (tiles.length > 1)
    return { ...shape, maxImages: of === 'images' ? below(tiles.length, 1) : Math.floor(tiles.length / 2) }
  const maxPixels = tiles[0] ? Math.floor(areaOf(tiles[0]) / 2) : 0
  return of === 'size' && maxPixels >= MIN_PIXELS ? { ...shape, maxPixels } : undefined
}
