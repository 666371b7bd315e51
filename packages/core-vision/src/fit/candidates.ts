import {
  areaOf,
  drawAhead,
  type Image,
  type Pixels,
  type Region,
  readScaled,
  type Size,
  type View,
  viewOf,
  viewOfPixels,
  withPixelMemory,
} from '@dsh-image/core-image'
import type { ImageLimits } from '@dsh-image/core-protocols'
import type { Samples } from './survey/ink.ts'
import { findStrayText, type StrayText } from './survey/stray-text.ts'
import { incidentalText, type Survey, surveyText, type TextPlace } from './survey/survey.ts'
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
  /** Text that some layouts leave too small, in pixels of the region. The result then says where it is. */
  smallText: TextPlace[]
}

// In pixels. A vector image is enlarged to this side, as far as all of it stays within this area.
const SVG = { side: 1024, area: 16_000_000 }
// The most tiles that a few words are worth, such as a street sign in a photo. A few means up to `FEW_PLACES`.
// A lone letter is worth less, since it may be an icon, such as the arrow of a menu.
const TILES_WORTH = { words: 12, letter: 4 }
const FEW_PLACES = 20
// Letters outside lines are looked for only if the lines let the image shrink below `belowScale`. They count if they need
// `ratio` times the scale in use, since the short letters of a word such as "curs" need a third more than their line.
const STRAY = { belowScale: 0.8, ratio: 1.4 }
// Up to this area an image is decoded once, in colour. A larger one is surveyed in grey, which takes a third of the memory.
const MAX_HELD_PIXELS = 40_000_000

interface Findings {
  survey: Survey
  stray: StrayText[]
}

// A survey does not depend on the endpoint, so a failover or a narrower request uses it again.
const surveys = new WeakMap<Subject, Findings>()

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
    const whole = { image, region, view, layouts: [wholeLayout(region, Math.min(fitting, enlargement))], smallText: [] }

    async function withScaled(candidates: Candidates, source: View): Promise<Candidates> {
      const layout = candidates.layouts[0] as TileLayout
      if (layout.boxes.length > fairShare) return candidates
      return { ...candidates, scaled: { layout, pixels: await readScaled(source, scaledSize(region, layout.scale)) } }
    }

    const fitsWhole = fitting >= 1 && region.height <= (rules.maxHeight ?? Infinity)
    if (fitsWhole || maxTiles === 1) return withScaled(whole, view)

    const known = surveys.get(subject)
    const held = !known && areaOf(region) <= MAX_HELD_PIXELS && (await readScaled(view, region))
    const findings = known ?? (await findText(held ? { ...held, channels: 3 } : await inGrey(view, region), options))
    surveys.set(subject, findings)
    const candidates = { ...whole, survey: findings.survey, ...layoutsFor(findings, whole.layouts, options) }
    return withScaled(candidates, held ? await viewOfPixels(held) : view)
  })
}

async function inGrey(view: View, { width, height }: Size): Promise<Samples> {
  return { data: await view((opaque) => opaque.toColourspace('b-w')), width, height, channels: 1 }
}

async function findText(samples: Samples, { rules, signal }: FitOptions): Promise<Findings> {
  const survey = await surveyText(samples, signal)
  const staysLarge = rules?.fullSize || survey.legibleScale >= STRAY.belowScale
  return { survey, stray: staysLarge ? [] : await findStrayText(survey, samples, signal) }
}

function layoutsFor({ survey, stray }: Findings, whole: TileLayout[], { limits, rules = {} }: FitOptions) {
  const layouts = legibleLayouts(survey, limits, rules)
  const best = layouts[0] as TileLayout
  const isCostly = !rules.fullSize && best.boxes.length > TILES_WORTH.words
  const incidental = isCostly ? incidentalText(survey, scaleToFit(survey.ink, limits)) : []
  if (incidental.length > 0 && stray.length === 0) return { layouts: whole, smallText: incidental }

  const smallText = stray.filter(({ scale }) => scale > best.scale * STRAY.ratio)
  const words = smallText.filter(({ isWord }) => isWord)
  const finerFor = ([smallest]: StrayText[], maxTiles: number) => {
    const finer = smallest ? legibleLayouts({ ...survey, legibleScale: smallest.scale }, limits, rules) : []
    return finer.filter(({ boxes }) => boxes.length <= maxTiles)
  }
  const forWords = finerFor(words, survey.isPhoto || words.length > FEW_PLACES ? Infinity : TILES_WORTH.words)
  const forLetters = smallText[0] === words[0] ? [] : finerFor(smallText, TILES_WORTH.letter)
  // The coarser layouts stay, since a mark that only looks like a letter must not get an image refused.
  return { layouts: [...forLetters, ...forWords, ...layouts], smallText }
}

/** How many times its own size a vector image is drawn, so that its detail shows. */
function densityOf({ image, region }: Subject): number {
  if (!image.draw) return 1
  return Math.floor(Math.min(SVG.side / Math.max(region.width, region.height), Math.sqrt(SVG.area / areaOf(image))))
}
