import {
  areaOf,
  drawAhead,
  type Image,
  type Pixels,
  type Region,
  readScaled,
  type View,
  viewOf,
  viewOfPixels,
  withPixelMemory,
} from '@dsh-image/core-image'
import type { ImageLimits } from '@dsh-image/core-protocols'
import type { Samples } from './survey/ink.ts'
import { incidentalText, type Survey, surveyText } from './survey/survey.ts'
import { MIN_SIDE, scaledSize } from './tiling/cut.ts'
import { legibleLayouts, scaleToFit, type TileLayout, type TilingRules, wholeLayout } from './tiling/layout.ts'

/** An image and the part of it to read. */
export interface Subject {
  image: Image
  /** Already clipped to the image. */
  region: Region
}

export interface FitOptions {
  limits: ImageLimits
  maxTiles: number
  rules?: TilingRules
  signal: AbortSignal
}

/** The ways in which an image could be sent. It holds few pixels, so all of a call's images can wait at this stage. */
export interface Candidates extends Subject {
  view: View
  survey?: Survey
  /** The best first; the others have fewer tiles. */
  layouts: TileLayout[]
  /** The image at the scale of the best layout. */
  scaled?: { layout: TileLayout; pixels: Pixels }
  /** Small text in a photo that is sent whole all the same, in pixels of the region. */
  signs: Region[]
}

// In pixels. A vector image is enlarged to this side, as far as all of it stays within this area.
const SVG = { side: 1024, area: 16_000_000 }
// A photo whose few words, such as a street sign, would take more tiles than this is sent whole.
const MOST_TILES_FOR_A_SIGN = 12
// Up to this area an image is decoded once, in colour. A larger one is surveyed in grey, which takes a third of the memory.
const MAX_HELD_PIXELS = 40_000_000

// A survey does not depend on the endpoint, so a failover or a narrower request uses it again.
const surveys = new WeakMap<Subject, Survey>()

/** `fairShare` is how many tiles this image can count on. A layout within it is scaled while the pixels are at hand. */
export async function candidatesFor(subject: Subject, options: FitOptions, fairShare: number): Promise<Candidates> {
  const { image, region } = subject
  const { limits, maxTiles, rules = {}, signal } = options
  const fitting = scaleToFit(region, limits)
  const density = Math.max(1, Math.min(Math.floor(fitting), densityOf(subject)))
  await drawAhead(image, signal, density)
  return withPixelMemory(image.account, [image], { signal }, async () => {
    const view = await viewOf(image, region, signal, density)
    const enlargement = Math.max(density, Math.ceil(MIN_SIDE / Math.min(region.width, region.height)))
    const whole = { image, region, view, layouts: [wholeLayout(region, Math.min(fitting, enlargement))], signs: [] }

    async function withScaled(candidates: Candidates, source: View): Promise<Candidates> {
      const layout = candidates.layouts[0] as TileLayout
      if (layout.boxes.length > fairShare) return candidates
      return { ...candidates, scaled: { layout, pixels: await readScaled(source, scaledSize(region, layout.scale)) } }
    }

    const fitsWhole = fitting >= 1 && region.height <= (rules.maxHeight ?? Infinity)
    if (fitsWhole || maxTiles === 1) return withScaled(whole, view)

    const known = surveys.get(subject)
    const held = !known && areaOf(region) <= MAX_HELD_PIXELS && (await readScaled(view, region))
    const { width, height } = region
    const samples = async (): Promise<Samples> =>
      held ? { ...held, channels: 3 } : { data: await view((opaque) => opaque.greyscale()), width, height, channels: 1 }
    const survey = known ?? (await surveyText(await samples(), signal))
    surveys.set(subject, survey)
    const layouts = legibleLayouts(survey, limits, rules)
    const isCostly = !rules.fullSize && (layouts[0] as TileLayout).boxes.length > MOST_TILES_FOR_A_SIGN
    const signs = isCostly ? incidentalText(survey, fitting) : []
    const candidates = signs.length > 0 ? { ...whole, survey, signs } : { ...whole, survey, layouts }
    return withScaled(candidates, held ? await viewOfPixels(held) : view)
  })
}

/** How many times its own size a vector image is drawn, so that its detail shows. */
function densityOf({ image, region }: Subject): number {
  if (!image.draw) return 1
  return Math.floor(Math.min(SVG.side / Math.max(region.width, region.height), Math.sqrt(SVG.area / areaOf(image))))
}
