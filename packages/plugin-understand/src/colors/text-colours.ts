import { hexOf, linearLight, type Pixels, type Raster, type Region, rgbOf } from '@dsh-image/core-image'
import { surveyText } from '@dsh-image/core-vision'
import { isOpaque, pixelRows, rgbDistance, tally } from './rgba.ts'

export interface TextColours {
  text: string
  background: string
  /** As WCAG 2 defines it, rounded down. */
  contrast: number
  /** The strokes are too thin to be sure that any pixel has the text's full colour. */
  approximate: boolean
}

const MAX_LINES = 200
const MAX_PAIRS = 6
// In RGB levels. JPEG keeps a plain background within this.
const BACKGROUND_WITHIN = 10
// Where text reaches its full colour, at least this many pixels have it.
const FULL_COLOUR_PIXELS = 4

/** The colours of the lines of text in some pixels, the commonest pairs first. */
export async function textColours(pixels: Raster, opaque: Pixels, signal: AbortSignal): Promise<TextColours[]> {
  const { lines } = await surveyText({ ...opaque, channels: 3 }, signal)
  const found = lines
    .filter(({ clear }) => clear)
    .slice(0, MAX_LINES)
    .flatMap((line) => coloursOf(pixels, line) ?? [])
  const groups = [...Map.groupBy(found, ({ text, background }) => text + background).values()]
  const pairs = groups
    .sort((a, b) => b.length - a.length)
    .map((group) => group.find(({ approximate }) => !approximate) ?? (group[0] as TextColours))
  return pairs.slice(0, MAX_PAIRS)
}

function coloursOf(pixels: Raster, line: Region): TextColours | undefined {
  const rows = pixelRows(pixels, line)
  const [background = 0] = tally(rows).keys()
  // A line's box may reach past its button, so only marks with background on both sides are letters.
  const letters = rows.map((row) => {
    const isBackground = (pixel: number) => rgbDistance(pixel, background) <= BACKGROUND_WITHIN
    return row.subarray(Math.max(0, row.findIndex(isBackground)), Math.max(0, row.findLastIndex(isBackground)))
  })
  const [ink, count = 0] =
    [...tally(letters)].sort(([a], [b]) => rgbDistance(b, background) - rgbDistance(a, background))[0] ?? []
  if (ink === undefined || ink === background || !isOpaque(ink) || !isOpaque(background)) return undefined
  const [dark, light] = [ink, background].map(luminance).sort((a, b) => a - b) as [number, number]
  const contrast = Math.floor(((light + 0.05) / (dark + 0.05)) * 100 + 1e-6) / 100
  return { text: hexOf(ink), background: hexOf(background), contrast, approximate: count < FULL_COLOUR_PIXELS }
}

/** WCAG 2's relative luminance. */
function luminance(pixel: number): number {
  const [red = 0, green = 0, blue = 0] = rgbOf(pixel).map(linearLight)
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}
