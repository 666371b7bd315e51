import { mean, type TurnedBox, upsideDown, widthOf } from '../geometry.ts'
import { inTurn } from '../in-turn.ts'
import type { Phrase, ReadBox } from './phrase.ts'

// Text that is upside down scores under this, so a page that does better is not tried the other way up.
const RIGHT_WAY_UP = 0.95
// Level text is seldom upside down, and a foreign script reads badly either way. So turned over, it must score this.
const LEVEL_FLIPPED = 0.85
const LINES_TRIED = 3

/**
 * The longest lines settle which way up the page is, unless it is level and known to be upright. A line across the page's
 * direction is tried both ways.
 */
export async function readRightWayUp(
  boxes: TurnedBox[],
  { angle, isUpright }: { angle: number; isUpright: boolean },
  read: ReadBox,
  deadline: number,
) {
  const isAcross = (box: TurnedBox) => Math.abs(Math.cos(box.angle - angle)) < Math.SQRT1_2
  const longest = boxes
    .filter((box) => !isAcross(box))
    .sort((a, b) => widthOf(b) - widthOf(a))
    .slice(0, isUpright && angle === 0 ? 0 : LINES_TRIED)
  const { phrases, isFlipped } = await eitherWayUp(longest, read)
  const rest = boxes.filter((box) => !longest.includes(box))
  const late = await inTurn(isFlipped ? rest.reverse() : rest, deadline, async (box) => {
    const own = isAcross(box) ? (await eitherWayUp([box], read)).phrases : await read(isFlipped ? upsideDown(box) : box)
    phrases.push(...own)
  })
  return { phrases, angle: isFlipped ? angle + Math.PI : angle, late }
}

async function eitherWayUp(boxes: TurnedBox[], read: ReadBox): Promise<{ phrases: Phrase[]; isFlipped: boolean }> {
  const readAll = async (all: TurnedBox[]) => (await Promise.all(all.map((box) => read(box)))).flat()
  const phrases = await readAll(boxes)
  const flipped = isRightWayUp(phrases) ? [] : await readAll(boxes.map(upsideDown))
  const isFlipped = scoreOf(flipped) > Math.max(scoreOf(phrases), boxes[0]?.angle === 0 ? LEVEL_FLIPPED : 0)
  return { phrases: isFlipped ? flipped : phrases, isFlipped }
}

export const isRightWayUp = (phrases: Phrase[]) => scoreOf(phrases) >= RIGHT_WAY_UP

function scoreOf(phrases: Phrase[]): number {
  return mean(phrases.flatMap(({ glyphs, confidence, skipped }) => glyphs.map(() => confidence * (1 - skipped))))
}
