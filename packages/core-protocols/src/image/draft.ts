import { withPixelMemory } from '../budget.ts'
import type { ImageLimits } from '../providers.ts'
import { drawAhead, type Image } from './open.ts'
import { type Pixels, readScaled, type View, viewOf, viewOfPixels } from './pixels.ts'
import { areaOf, type Region } from './region.ts'
import { incidentalText, type Survey, surveyText } from './survey/survey.ts'
import { MIN_SIDE, scaledSize } from './tiling/cut.ts'
import { type Layout, legibleLayouts, scaleToFit, type TilingRules, wholeLayout } from './tiling/layout.ts'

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
export interface Draft extends Subject {
  view: View
  survey?: Survey
  /** The best first; the others have fewer tiles. */
  layouts: Layout[]
  /** The image at the scale of the best layout. */
  scaled?: { layout: Layout; pixels: Pixels }
  /** Small text in a photo that is sent whole all the same, in pixels of the region. */
  signs: Region[]
}

// In pixels. A vector image is enlarged to this side, as far as all of it stays within this area.
const SVG = { side: 1024, area: 16_000_000 }
const MOST_TILES_FOR_A_SIGN = 12
// Up to this area an image is decoded once, in colour. A larger one is surveyed in grey, which takes a third of the memory.
const MAX_HELD_PIXELS = 40_000_000

/** `fairShare` is how many tiles this image can count on. A layout within it is scaled while the pixels are at hand. */
export async function draftOf(subject: Subject, options: FitOptions, fairShare: number): Promise<Draft> {
  const { image, region } = subject
  const { limits, maxTiles, rules = {}, signal } = options
  const fitting = scaleToFit(region, limits)
  const density = Math.max(1, Math.min(Math.floor(fitting), densityOf(subject)))
  await drawAhead(image, signal, density)
  return withPixelMemory(image.account, [image], { signal }, async () => {
    const view = await viewOf(image, region, signal, density)
    const enlargement = Math.max(density, Math.ceil(MIN_SIDE / Math.min(region.width, region.height)))
    const whole = { image, region, view, layouts: [wholeLayout(region, Math.min(fitting, enlargement))], signs: [] }

    async function withScaled(draft: Draft, source: View): Promise<Draft> {
      const layout = draft.layouts[0] as Layout
      if (layout.boxes.length > fairShare) return draft
      return { ...draft, scaled: { layout, pixels: await readScaled(source, scaledSize(region, layout.scale)) } }
    }

    const fitsWhole = fitting >= 1 && region.height <= (rules.maxHeight ?? Infinity)
    if (fitsWhole || maxTiles === 1) return withScaled(whole, view)

    const held = areaOf(region) <= MAX_HELD_PIXELS && (await readScaled(view, region))
    const { width, height } = region
    const survey = await surveyText(
      held
        ? { ...held, channels: 3 }
        : { data: await view((opaque) => opaque.greyscale()), width, height, channels: 1 },
      signal,
    )
    const layouts = legibleLayouts(survey, limits, rules)
    const isCostly = !rules.fullSize && (layouts[0] as Layout).boxes.length > MOST_TILES_FOR_A_SIGN
    const signs = isCostly ? incidentalText(survey, fitting) : []
    const draft = signs.length > 0 ? { ...whole, survey, signs } : { ...whole, survey, layouts }
    return withScaled(draft, held ? await viewOfPixels(held) : view)
  })
}

/** How many times its own size a vector image is drawn, so that its detail shows. */
function densityOf({ image, region }: Subject): number {
  if (!image.draw) return 1
  return Math.floor(Math.min(SVG.side / Math.max(region.width, region.height), Math.sqrt(SVG.area / areaOf(image))))
}
