// Recursive XY-cut (Nagy and Seth, 1984) of text frames. A file draws the lines of a frame from the top down, but it may
// draw the frames in any order: footers often come first, and the values of a form last.
import { centreOf, enclosing, heightOf, overlapOf, type PageBox, type TextRun } from './box.ts'
import { chunk } from './chunk.ts'
import { MAX_CELL_LINES } from './grids.ts'

/** A paragraph, a cell of a table, or a whole ruled table. */
export interface Block extends PageBox {
  lines: TextRun[]
  table?: string[]
}

/** Blocks that were drawn one below the other, such as a column. */
interface TextFrame extends PageBox {
  blocks: Block[]
}

// Prose has this many lines in a block that are each this many times as wide as high: 16 Latin letters, or 7 Chinese.
const PROSE = { lines: 2, aspect: 7 }
// In a form, this share of the values' lines is level with a label, to within this many line heights.
const FORM = { share: 0.85, offset: 0.3 }
// In characters. Prose seldom has shorter lines.
const MAX_ITEM_LENGTH = 15
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u

export const blockOf = (lines: TextRun[]): Block => ({ ...enclosing(lines), lines })

const textFrameOf = (blocks: Block[]): TextFrame => ({ ...enclosing(blocks), blocks })
const byTop = (a: PageBox, b: PageBox) => a.top - b.top

/** Takes the blocks of a page in the order in which they were drawn. */
export function inReadingOrder(blocks: Block[]): Block[] {
  const lines = blocks.flatMap((block) => block.lines)
  const isRightToLeft = lines.filter(({ text }) => RIGHT_TO_LEFT.test(text)).length > lines.length / 2

  function cut(frames: TextFrame[]): Block[] {
    const bands = splitAtGaps(frames, 'top', 'bottom')
    if (bands.length > 1) return bands.flatMap(cut)
    const columns = splitAtGaps(frames, 'left', 'right')
    const all = frames.flatMap((frame) => frame.blocks)
    // Something lies across the gutter, such as a pull quote. Then the order of drawing is the best guide.
    if (columns.length === 1) return hasColumns(all) ? blocks.filter((block) => all.includes(block)) : all.sort(byTop)
    if (isRightToLeft) columns.reverse()
    if (!isForm(columns)) return columns.flatMap(cut)
    return all.flatMap((block) => (block.table ? block : block.lines.map((line) => blockOf([line])))).sort(byTop)
  }
  return cut(textFramesOf(blocks))
}

/** A frame ends where the file goes back up the page, or where it would cover text from another pass down the page. */
function textFramesOf(blocks: Block[]): TextFrame[] {
  const passes = chunk(blocks, (pass, block) => !goesBackUp(pass.at(-1) as Block, block))
  return passes.flatMap((pass) => {
    const others = passes.flatMap((other) => (other === pass ? [] : other))
    const frames: TextFrame[] = []
    for (const block of pass) {
      const frame = frames.at(-1)
      const box = enclosing([frame ?? block, block])
      const covers = (other: Block) => overlapOf(box, other) > 0 && other.top < box.bottom && box.top < other.bottom
      if (frame && !others.some(covers)) Object.assign(frame, box).blocks.push(block)
      else frames.push(textFrameOf([block]))
    }
    return frames
  })
}

/** The cells of a row, and the parts of a formula, start at different heights without going back up. */
function goesBackUp(last: Block, block: Block): boolean {
  const lineHeight = heightOf(block.lines[0] ?? block)
  return block.bottom < last.top - lineHeight || block.top < last.bottom - MAX_CELL_LINES * lineHeight
}

function splitAtGaps(frames: TextFrame[], start: 'top' | 'left', end: 'bottom' | 'right'): TextFrame[][] {
  const sorted = frames.toSorted((a, b) => a[start] - b[start])
  return chunk(sorted, (group, frame) => group.some((other) => frame[start] < other[end]))
}

/** Whether columns are labels and their values, or the columns of a table, and so are read across. */
function isForm(columns: TextFrame[][]): boolean {
  const blocks = columns.map((column) => column.flatMap((frame) => frame.blocks))
  if (hasColumns(blocks.flat())) return false
  const [labels = [], ...others] = blocks.map((column) => column.flatMap((block) => block.lines))
  const values = others.flat()
  const hasLabel = (value: TextRun) =>
    labels.some((label) => Math.abs(centreOf(label).y - centreOf(value).y) <= FORM.offset * heightOf(label))
  return values.filter(hasLabel).length >= FORM.share * values.length
}

/** Whether lines are separate items: all are short, or most end although the next word had room. */
export function isList(lines: TextRun[]): boolean {
  const { left, right } = enclosing(lines)
  const unwrapped = lines.slice(1).filter((next, index) => {
    const line = lines[index] as TextRun
    const word = (next.text.split(' ')[0] as string).length + 1
    return line.right - line.left + (word * (next.right - next.left)) / next.text.length < right - left
  })
  return lines.every(({ text }) => text.length <= MAX_ITEM_LENGTH) || unwrapped.length >= lines.length / 2
}

function isProse({ lines, table }: Block): boolean {
  const isLong = (line: TextRun) => line.right - line.left >= PROSE.aspect * heightOf(line) && !/[:：]$/.test(line.text)
  return !table && lines.filter(isLong).length >= PROSE.lines
}

function hasColumns(blocks: Block[]): boolean {
  const prose = blocks.filter(isProse)
  return prose.some((a) => prose.some((b) => a.right <= b.left && a.top < b.bottom && b.top < a.bottom))
}
