import { enclosing, hexOf, median, quantile, type Region, scaleRegion } from '@dsh-image/core-image'
import { gapBetween, Y } from '../boxes.ts'
import type { Finding } from '../finding.ts'
import { mapPair, type Pair, type Side } from '../pair.ts'
import { distance } from '../pixels/raster.ts'
import { arePixelsEqual, boxAround, boxesOf, type Mark, ROUNDING_LEVELS } from './block.ts'
import { atOneSize, glyphMisfits } from './glyphs.ts'
import { type InkColour, inkOf, isPalerThan, likenessOf, profileOf, wordsOf } from './ink.ts'

/**
 * What is noise when one renderer drew both images at one density, and when not. Set on six faces at 12 to 28 px, where
 * the same glyph at another density differs by up to 0.26 of full ink, and nine changed digits in ten by over 0.3.
 * `length`, `weight` and `mass` are shares, and `icon` is the pixels by which the width of a lone shape may differ.
 */
const NOISE = {
  exact: { glyph: 0.14, levels: ROUNDING_LEVELS, length: 0.035, weight: 0.13, mass: 0.01, icon: 0 },
  redrawn: { glyph: 0.28, levels: 4, length: 0.05, weight: 0.25, mass: 0.12, icon: 4 },
}
// On the same faces, the mean misfit of the same words at another size is up to 0.13.
const MAX_SCALED_MISFIT = 0.15
// Glyphs that differ by less are the very same drawing.
const MAX_EQUAL_MISFIT = 0.02
// A line that moved by a part of a pixel misfits all along, by about 0.11, and by up to 0.19 in bold.
const OFFSET_MISFIT = { typical: 0.06, most: 0.23 }
// Words in bold, or with 2 px more between their letters, are still this like themselves.
const MIN_RESTYLED_LIKENESS = 0.75
// Shares by which the length of the same words may differ when they are in bold, and when they break at other places.
const LENGTH_SLACK = { bold: 0.2, wrapped: 0.03 }
// The share by which the ink of a paragraph in another size may miss the square of that size.
const MASS_SLACK = 0.15
// Pixels. Ink ends on whole columns.
const WIDTH_SLACK = 2
// Pixels. Ink ends on whole rows, and hinting moves it.
const HEIGHT_SLACK = 2.5
// Pixels. Smaller shapes are specks, dots and slivers, of which nothing sure can be said.
const MIN_SIZE = 6
// Of its box. A dot of 8 px covers more, and a glyph less.
const MIN_SOLID_SHARE = 0.7
// The least aspect ratio of words that are in several pieces, and in one. A bar fills more of its box than `filled`.
const WORDS = { aspect: 0.8, aspectIfJoined: 1.5, filled: 0.6 }
// When a line counts as the same words in another size.
const SCALED = {
  // A length that differs by less than this share may be one other glyph, so every glyph must fit.
  slight: 0.06,
  // Pixels. Ink that is taller than `height`, and whose height changed by `growth`, has a new size.
  height: 16,
  growth: 2,
  // Other text must fit about as well scaled as this `quantile` of its glyphs does unscaled, to within `lead` of full ink.
  quantile: 0.4,
  lead: 0.01,
}

const noiseOf = (isExact: boolean) => NOISE[isExact ? 'exact' : 'redrawn']

function hasSameGlyphs(pair: Pair<Mark>, isExact: boolean): boolean {
  const misfits = glyphMisfits(pair)
  const isOffset = isExact && median(misfits) > OFFSET_MISFIT.typical
  return Math.max(...misfits) <= (isOffset ? OFFSET_MISFIT.most : noiseOf(isExact).glyph)
}

/** How two lines differ that look alike at first sight. */
export function lineChanges(pair: Pair<Mark>, isExact: boolean): Finding[] {
  if (arePixelsEqual(pair)) return []
  const keepsLength = !isExact || Math.abs(pair.after.box.width - pair.before.box.width) <= WIDTH_SLACK
  if (!keepsLength || !hasSameGlyphs(pair, isExact))
    return passageChanges(
      mapPair(pair, (line) => [line]),
      isExact,
    )

  // One word of a line may have a colour of its own.
  const { pixels } = pair.before
  const stretch = pixels.width / pair.after.pixels.width
  const words = wordsOf(pair.after).map((after) => {
    const x = Math.floor(pixels.x + (after.x - pair.after.pixels.x) * stretch)
    return { before: { ...pixels, x, width: Math.max(1, Math.floor(after.width * stretch)) }, after }
  })
  const tinted = words.filter((word) => recolouring(pair, word, isExact).length > 0)
  if (tinted.length === 0) return []
  const around = mapPair(pair, (line, side) =>
    tinted.length === words.length ? line.pixels : enclosing(tinted.map((word) => word[side])),
  )
  return recolouring(pair, around, isExact)
}

function recolouring(pair: Pair<Mark>, pixels: Pair<Region>, isExact: boolean): Finding[] {
  const inks = mapPair(pair, (line, side) => inkOf(line, pixels[side]))
  const { before, after } = inks
  const levels = Math.min(distance(before.colour, after.colour), distance(before.extreme, after.extreme))
  if (!before.isPlain || !after.isPlain || levels <= noiseOf(isExact).levels) return []
  // Thin strokes fall short of their colour, by more in one drawing than in another.
  const isOneDrawing = isExact && pair.before.paper === pair.after.paper && before.isSolid && after.isSolid
  const isPale = (side: Side, other: InkColour) => isPalerThan(inks[side].colour, other.colour, pair[side].paper)
  if (!isOneDrawing && (isPale('before', after) || isPale('after', before))) return []
  return [
    {
      change: 'recoloured',
      property: isSolidShape(pair.after) ? 'background-color' : 'color',
      ...mapPair(pixels, (box, side) => scaleRegion(box, 1 / pair[side].sheet.density)),
      values: mapPair(inks, ({ colour }) => hexOf(colour)),
      ...(!(before.isSolid && after.isSolid) && { approximate: true }),
    },
  ]
}

/** What happened to lines that have one place in both images, and another look. */
export function passageChanges(passage: Pair<Mark[]>, isExact: boolean): Finding[] {
  const boxes = mapPair(passage, boxAround)
  if ([boxes.before, boxes.after].some(({ height }) => height < MIN_SIZE)) return [{ change: 'other', ...boxes }]
  const rows = mapPair(passage, rowsOf)
  const first = mapPair(rows, ([row]) => row)
  const change = changeOf(rows, isExact)
  // Other words may be in other colours too, which is no change of colour.
  const tints =
    change?.change === 'other' && !change.property
      ? []
      : recolouring(
          first,
          mapPair(first, ({ pixels }) => pixels),
          false,
        )
  return [...(change ? [change] : []), ...tints].map((finding) => ({ ...finding, ...boxes }))
}

function changeOf(rows: Pair<Mark[]>, isExact: boolean): Omit<Finding, Side> | undefined {
  const noise = noiseOf(isExact)
  const ratioOf = (measure: (row: Mark) => number) => {
    const { before, after } = mapPair(rows, (own) => own.reduce((sum, row) => sum + measure(row), 0))
    return after / before
  }
  const length = ratioOf(({ box }) => box.width)
  const mass = ratioOf((row) => profileOf(row).mass)
  const heights = mapPair(rows, (own) => median(own.map(({ box }) => box.height)))
  const first = mapPair(rows, ([row]) => row)
  const widths = mapPair(boxesOf(first), ({ width }) => width)
  const growth = Math.abs(widths.after - widths.before)
  const isLine = rows.before.length === 1 && rows.after.length === 1
  const isWords = [first.before, first.after].some(isLikeWords)

  const mayBeScaled =
    (isWords || growth > noise.icon) &&
    Math.abs(length - 1) > noise.length &&
    Math.abs(heights.after - heights.before * length) <= HEIGHT_SLACK
  // A paragraph in another size breaks at other words, so only the amount of its ink can be checked.
  if (mayBeScaled && (isLine ? isScaled(first) : Math.abs(mass / length ** 2 - 1) < MASS_SLACK))
    return isWords
      ? { change: 'resized', property: 'font-size', ratio: length }
      : { change: 'resized', property: 'width', values: widths }
  const keepsWords = Math.abs(length - 1) < LENGTH_SLACK.wrapped && Math.abs(mass - 1) < noise.mass
  if (!isLine && keepsWords && growth > heights.after / 2) return { change: 'other', property: 'wrapping' }
  if (!isWords) return { change: 'other' }
  if (isLine && Math.abs(heights.after - heights.before) <= HEIGHT_SLACK) {
    if (
      Math.abs(Math.log(mass / length)) > noise.weight &&
      Math.abs(length - 1) < LENGTH_SLACK.bold &&
      likenessOf(first) > MIN_RESTYLED_LIKENESS
    ) {
      const values = mass > length ? { before: 'lighter', after: 'bolder' } : { before: 'bolder', after: 'lighter' }
      return { change: 'other', property: 'font-weight', values }
    }
    const isSpaced = Math.abs(length - 1) > noise.length && Math.abs(mass - 1) < NOISE.exact.mass
    if (isSpaced && likenessOf(first) > MIN_RESTYLED_LIKENESS)
      return { change: 'other', property: 'text-width', values: widths }
    // The same glyphs may be spaced a little otherwise, or one image may have in two parts what the other has in one.
    if (
      hasSameGlyphs(first, false) &&
      hasSameGlyphs({ before: first.after, after: first.before }, isExact && growth <= WIDTH_SLACK)
    )
      return growth > WIDTH_SLACK + (isExact ? 0 : noise.length * widths.after)
        ? { change: 'other', property: 'text-width', values: widths }
        : undefined
  }
  return { change: 'text', property: 'text' }
}

/** A dot or a bar that is too small to count as a panel. */
function isSolidShape(line: Mark): boolean {
  const { width, height } = line.box
  return line.pieces === 1 && width >= height && profileOf(line).mass > MIN_SOLID_SHARE * width * height
}

/** Small Chinese glyphs touch, so a line may be one piece. A bar is one piece too, and solid. */
function isLikeWords(line: Mark): boolean {
  const { width, height } = line.box
  return line.pieces > 1
    ? width > WORDS.aspect * height
    : width > WORDS.aspectIfJoined * height && profileOf(line).mass < WORDS.filled * width * height
}

/** A word that lost its last letter fits well where it is, and better than when it is stretched. */
function isScaled(pair: Pair<Mark>): boolean {
  const misfits = glyphMisfits(atOneSize(pair))
  const mean = misfits.reduce((sum, misfit) => sum + misfit) / misfits.length
  const unscaled = glyphMisfits(pair)
  if (mean >= MAX_SCALED_MISFIT || median(unscaled) < MAX_EQUAL_MISFIT) return false
  const { before, after } = boxesOf(pair)
  const length = after.width / before.width
  if (Math.abs(length - 1) < SCALED.slight) return Math.max(...misfits) < NOISE.redrawn.glyph
  const isTaller =
    (after.height - before.height) * Math.sign(length - 1) >= SCALED.growth && before.height > SCALED.height
  return isTaller || mean < quantile(unscaled, SCALED.quantile) + SCALED.lead
}

/** The lines of a passage from the top, with the parts of each joined. */
function rowsOf(lines: Mark[]): Mark[] {
  const rows: Mark[] = []
  for (const line of lines.toSorted((a, b) => a.box.y - b.box.y)) {
    const last = rows.at(-1)
    if (!last || gapBetween(last.box, line.box, Y) >= -Math.min(last.box.height, line.box.height) / 3) rows.push(line)
    else
      rows[rows.length - 1] = {
        ...last,
        box: boxAround([last, line]),
        pixels: enclosing([last.pixels, line.pixels]),
        pieces: last.pieces + line.pieces,
      }
  }
  return rows
}
