import type { Color, Sharp } from 'sharp'
import { luma } from './colour.ts'
import type { Size } from './region.ts'

// A larger image is judged from a copy of this many pixels. In it, 14 px text on 3000x2000 still shows.
const SAMPLE_PIXELS = 400_000
// Grey levels, the preferred first: white, black, and greys for artwork that has both.
const BACKDROPS = [255, 0, 136, 192, 80]
// Out of 255. A pixel is artwork from the first, and the backdrop shows through it below the second.
const ALPHA = { visible: 8, solid: 128 }
// In sampled pixels. Artwork with transparency this near on both sides is a line or a letter.
const THIN = 8
// Hiding artwork does no harm while it is below this share of all, or below this many pixels.
const STRAY = { share: 0.002, pixels: 2 }

// The contrast, in grey levels, that a backdrop should leave, the most important first. A line that is hidden is lost
// whole, while a filled shape needs only an edge that can be made out.
const NEEDS: [kind: 'lines' | 'edges', contrast: number][] = [
  ['lines', 56],
  ['edges', 10],
  ['lines', 112],
  ['edges', 56],
]

/** The grey to put behind transparency, so that neither dark nor light artwork is lost. `paper` is the grey that the file asks for. */
export async function backdropFor(pixels: Sharp, size: Size, paper?: number): Promise<Color> {
  const scale = Math.min(1, Math.sqrt(SAMPLE_PIXELS / (size.width * size.height)))
  const [width, height] = [Math.ceil(size.width * scale), Math.ceil(size.height * scale)]
  const sample = pixels.resize(width, height, { fit: 'fill', kernel: 'linear' }).toColourspace('srgb').ensureAlpha()
  const artwork = artworkByGrey(await sample.raw().toBuffer(), { width, height })

  let candidates = paper === undefined ? BACKDROPS : [Math.round(paper), ...BACKDROPS]
  for (const [kind, contrast] of NEEDS) {
    const weight = (from: number, to: number) =>
      artwork[kind].subarray(Math.max(0, from), to).reduce((a, b) => a + b, 0)
    const stray = Math.max(weight(0, 256) * STRAY.share, STRAY.pixels * 255)
    const hidden = (grey: number) => Math.max(stray, weight(grey - contrast + 1, grey + contrast))
    const least = Math.min(...candidates.map(hidden))
    candidates = candidates.filter((grey) => hidden(grey) === least)
  }
  const [grey = 255] = candidates
  return { r: grey, g: grey, b: grey }
}

/** How much artwork of each grey borders on transparency, along rows and columns. Only that can vanish into a backdrop. */
function artworkByGrey(rgba: Buffer, { width, height }: Size) {
  const artwork = { lines: new Uint32Array(256), edges: new Uint32Array(256) }
  const add = (weights: Uint32Array, at: number) => {
    const grey = luma(rgba[at] as number, rgba[at + 1] as number, rgba[at + 2] as number)
    weights[grey] = (weights[grey] as number) + (rgba[at + 3] as number)
  }

  function scan(first: number, step: number, count: number): void {
    for (let index = 0; index < count; index++) {
      const from = index
      while (index < count && (rgba[first + index * step + 3] as number) >= ALPHA.visible) index++
      const isLine = index - from <= THIN
      for (let each = from; each < index; each++) {
        const at = first + each * step
        const isEdge = (each === from && from > 0) || (each === index - 1 && index < count)
        if (isLine) add(artwork.lines, at)
        else if (isEdge || (rgba[at + 3] as number) < ALPHA.solid) add(artwork.edges, at)
      }
    }
  }
  for (let y = 0; y < height; y++) scan(y * width * 4, 4, width)
  for (let x = 0; x < width; x++) scan(x * 4, width * 4, height)
  return artwork
}
