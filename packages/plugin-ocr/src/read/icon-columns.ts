// An icon can be read as a character with full confidence. The other icons in its column give it away.
import type { Pixels } from '@dsh-image/core-image'
import type { Ink } from '@dsh-image/core-vision'
import { blobsOutside, isNarrow } from '../find/marks.ts'
import { type Bounds, heightOf, middleOf, overlapAcross, type TurnedBox } from '../geometry.ts'
import { contrastOf, cropAround } from '../sample.ts'
import { spell } from './ctc.ts'
import { confidenceOf, type Phrase, textOf } from './phrase.ts'

// So many marks in a column that are not text make it a column of icons. Beside labels that line up, fewer do.
const ICONS_IN_COLUMN = { lone: 3, labelled: 2 }
// In line heights: the size of an icon, how far before its label it starts, and how far off a row of its menu can be.
const ICON = { lowest: 0.4, tallest: 1.6, reach: 2.6, menu: 12 }
// In line heights: how far the starts of two labels differ, and the blank before one, which is wider than a space.
const LABEL = { flush: 0.15, blank: 0.36 }
// In levels of contrast: more than the blur around a letter has.
const CLEAR_INK = 36

/** A bell reads as a 4 and a plus as a +. In a column that is mostly `icons`, a lone character is one more. */
export function withoutLoneIcons(phrases: Phrase[], icons: TurnedBox[]): Phrase[] {
  const lone = phrases.filter((phrase) => /^[^{}[\]()]?$/u.test(textOf(phrase)) && isNarrow(phrase))
  const inColumnOf = (phrase: Phrase, others: TurnedBox[]) =>
    others.filter((other) => overlapAcross(other, phrase)).length
  const isIcon = (phrase: Phrase) =>
    inColumnOf(phrase, icons) >= Math.max(ICONS_IN_COLUMN.lone, inColumnOf(phrase, lone))
  return phrases.filter((phrase) => !lone.includes(phrase) || !isIcon(phrase))
}

/** Takes off what was read where the other rows of a menu have their icons. */
export function withoutLeadingIcons(page: Phrase[], pixels: Pixels, ink: Ink): Phrase[] {
  const marks = blobsOutside(ink, page)
  const labels = page.filter((phrase) => marks.some((mark) => isIconOf(phrase, mark)))
  return page.flatMap((phrase) => {
    const height = heightOf(phrase)
    const menu = labels.filter(
      ({ left, top }) =>
        left - phrase.left > height / 2 &&
        left - phrase.left < ICON.reach * height &&
        Math.abs(top - phrase.top) < ICON.menu * height,
    )
    const flushWith = (label: Phrase) => menu.filter(({ left }) => Math.abs(left - label.left) < LABEL.flush * height)
    const label = menu.find((each) => flushWith(each).length >= ICONS_IN_COLUMN.labelled)
    if (!label) return phrase
    const start = label.left - LABEL.flush * heightOf(label)
    const icon = phrase.glyphs.filter(({ at, text }) => at < start && text !== ' ')
    // A ranking has medals in its first rows and numbers in the others. A heading has no blank there.
    if (/^\d+\.?$/.test(spell(icon)) || !startsAt(pixels, phrase, label)) return phrase
    const glyphs = phrase.glyphs.slice(phrase.glyphs.findIndex(({ at, text }) => at >= start && text !== ' '))
    if (icon.length === phrase.glyphs.length || phrase.right < label.left) return []
    return { ...phrase, left: label.left, glyphs, confidence: confidenceOf(glyphs), skipped: 0 }
  })
}

function isIconOf(label: Phrase, mark: Bounds): boolean {
  const height = heightOf(label)
  const isSized = heightOf(mark) > ICON.lowest * height && heightOf(mark) < ICON.tallest * height
  const isBefore = mark.right <= label.left && label.left - mark.left < ICON.reach * height
  return isSized && isBefore && Math.abs(middleOf(mark) - middleOf(label)) < height / 3
}

/** Whether a row is blank just before the start of a label, and has ink just after it. */
function startsAt(pixels: Pixels, { top, bottom }: Bounds, label: Phrase): boolean {
  const [flush, blank] = [LABEL.flush * heightOf(label), LABEL.blank * heightOf(label)]
  const hasInk = (left: number, right: number) =>
    contrastOf(cropAround(pixels, { left, right, top, bottom, angle: 0 }, 0)).values.some((value) => value > CLEAR_INK)
  return !hasInk(label.left - blank, label.left - flush) && hasInk(label.left - flush, label.left + blank)
}
