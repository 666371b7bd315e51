import { clipRegion, grown, type Region, scaleRegion, wholeOf } from '@dsh-image/core-image'
import { type Axis, holds, moved, type Point, X, Y } from '../boxes.ts'
import { type Finding, isOfLayout } from '../finding.ts'
import { layoutChanges } from '../layout/causes.ts'
import { middleShift, type Placed, startShift } from '../layout/placed.ts'
import { mapPair, type Pair, type Side } from '../pair.ts'
import { crop } from '../pixels/raster.ts'
import { equalRowsOf } from '../pixels/scan.ts'
import type { Noise } from '../pixels/tolerances.ts'
import { arePixelsEqual, type Block, boxAround, boxesOf, type Mark, type Panel, type Sheet } from './block.ts'
import { flatAreasOf } from './flat-areas.ts'
import { withFlatGradients } from './gradients.ts'
import { type Matching, matchBlocks } from './match.ts'
import { panelChanges } from './panel-changes.ts'
import { blocksOf } from './segment.ts'
import { lineChanges, passageChanges } from './text-changes.ts'
import { layoutTreeOf } from './tree.ts'

/** What the blocks of two images tell. Boxes are in the pixels of the comparison. */
export interface Explanation {
  findings: Finding[]
  /** Every block that both images have. */
  pairs: Pair<Block>[]
  /** Whether one renderer drew both images at one density. */
  isExact: boolean
  /** False when the images were cut to what they share, since one shows the other's content in another place. */
  isWhole: boolean
  /** Whether something lies where the other image does not reach. */
  hasUnseen: boolean
}

// If this share of the lines is equal pixel for pixel, one renderer drew both images.
const MIN_EQUAL_SHARE = 0.25
// If more blocks than this are lost, and they outnumber those that are found, the images show two different things.
const FEW_BLOCKS = 8
// Pixels. Content that is all further from its place was scrolled or cropped, and not pushed.
const MAX_PUSH = 64
// CSS pixels. Text that is further above or below every change is not looked for.
const CONTEXT = 64
// In each image. With more, only the pixels are compared, since matching takes quadratic time.
const MAX_BLOCKS = 8000
// Pixels. Boxes snap to whole pixels, and at two densities glyphs are fitted to them too. Less than
// `finest` would be reported as 0.
const SLACK = { finest: 0.5, exact: 1, redrawn: 1.55 }

/** Undefined unless the images are two versions of one layout. `shift` lines up most of their content. */
export function explainByBlocks(sheets: Pair<Sheet>, shift: Point, noise: Noise): Explanation | undefined {
  const { before, after } = mapPair(sheets, pageOf)
  if (Math.abs(before.width - after.width) <= 1) {
    const matching = matchingOf(sheets)
    // A wider sidebar shifts most of a page, but not itself.
    const inner = matching?.boxes.filter(({ after: { box } }) => holds(grown(after, -1), box)) ?? []
    const blocks = [...(matching?.lines ?? []), ...inner].map(boxesOf)
    const isApart = (axis: Axis) => {
      const far = Math.abs(shift[axis.place])
      const stays = (boxes: Pair<Region>) =>
        far > MAX_PUSH
          ? Math.abs(startShift(boxes, axis)) < far / 2
          : Math.abs(middleShift(boxes, axis) - shift[axis.place]) > SLACK.redrawn
      return far > 0 && blocks.some(stays)
    }
    if ((shift.x === 0 && shift.y === 0) || isApart(X) || isApart(Y))
      return matching && explain(sheets, matching, noise)
  }
  const [x, y] = [Math.max(0, shift.x), Math.max(0, shift.y)]
  const origins = { before: { x: x - shift.x, y: y - shift.y }, after: { x, y } }
  const width = Math.min(after.width, before.width + shift.x) - x
  const parts = mapPair(sheets, (sheet, side) => {
    const view = scaleRegion({ ...origins[side], width, height: sheet.height }, sheet.density)
    return { ...sheet, ...crop(sheet, clipRegion(view, sheet)) }
  })
  const matching = matchingOf(parts)
  const found = matching && explain(parts, matching, noise)
  const place = (box: Region, side: Side) => moved(box, origins[side])
  return (
    found && {
      ...found,
      findings: found.findings.map((finding) => ({ ...finding, ...mapPair(finding, place) })),
      pairs: found.pairs.map((pair) => mapPair(pair, (block, side) => ({ ...block, box: place(block.box, side) }))),
      isWhole: false,
    }
  )
}

const pageOf = (sheet: Sheet) => scaleRegion(wholeOf(sheet), 1 / sheet.density)

function matchingOf(sheets: Pair<Sheet>): Matching | undefined {
  const isEqual = sheets.before.density === sheets.after.density ? equalRowsOf(sheets) : []
  const isUntouched = untouchedIn(isEqual, Math.max(sheets.before.height, sheets.after.height))
  const areas = flatAreasOf(sheets, isEqual)
  const context = Math.round(CONTEXT * sheets.after.pixelRatio)
  const rowsOf = ({ height }: Sheet) =>
    Array.from({ length: height }, (_, y) => y).filter((y) => !isUntouched({ y: y - context, height: 2 * context }))
  const before = blocksOf(sheets.before, areas.before, rowsOf(sheets.before))
  const after = before && blocksOf(sheets.after, areas.after, rowsOf(sheets.after))
  if (!before || !after || before.length + after.length > 2 * MAX_BLOCKS) return undefined
  const flat = mapPair({ before, after }, (blocks, side) =>
    sheets[side].gradients ? undefined : withFlatGradients(sheets[side], blocks),
  )
  if (flat.before || flat.after)
    return matchingOf(mapPair(sheets, (sheet, side) => flat[side] ?? { ...sheet, gradients: [] }))
  return matchBlocks({ before, after }, isUntouched)
}

function explain(sheets: Pair<Sheet>, matching: Matching, noise: Noise): Explanation | undefined {
  const { lines, boxes, passages } = matching
  const isOneDensity = sheets.before.density === sheets.after.density
  // Text that moved a few pixels passes for noise, until it is lined up.
  const isExact =
    isOneDensity && (noise === 'none' || lines.filter(arePixelsEqual).length > MIN_EQUAL_SHARE * lines.length)
  if (!isExact && isOneDensity && (noise === 'compression' || noise === 'coarse')) return undefined

  const rewritten = new Map<Mark, Finding>()
  const noted = (line: Mark, findings: Finding[]) => {
    const change = findings.find(({ change }) => change !== 'recoloured')
    if (change) rewritten.set(line, change)
    return findings
  }
  const looks = [
    ...boxes.flatMap((pair) => (pair.after.kind === 'panel' ? panelChanges(pair as Pair<Panel>, isExact) : [])),
    ...lines.flatMap((pair) => noted(pair.after, lineChanges(pair, isExact))),
    ...passages.flatMap((passage) => noted(passage.after[0], passageChanges(passage, isExact))),
  ]
  const isKnown = (line: Mark) => {
    const finding = rewritten.get(line)
    return !finding || (finding.property !== undefined && finding.change !== 'text')
  }
  const texts = [...lines.map(({ after }) => [after]), ...passages.map(({ after }) => after)]
  const { found = [], lost = [] } = Object.groupBy(texts, ([first]) => (isKnown(first) ? 'found' : 'lost'))
  const losses = lost.flat().length + Math.min(matching.strays.before.length, matching.strays.after.length)
  if (losses > FEW_BLOCKS && losses > found.flat().length + boxes.length) return undefined
  const { root, findings: strays, hasUnseen } = layoutTreeOf(matching, mapPair(sheets, pageOf), rewritten, isExact)
  const layout = layoutChanges(root, SLACK[isExact ? 'exact' : 'redrawn'])
  // A move of one pixel may be rounding that another change caused, so it counts only once no other is left.
  const isSettled = isExact && layout.length === 0 && rewritten.size === 0 && !strays.some(isOfLayout)
  const findings = [...strays, ...(isSettled ? finestChanges(root) : layout), ...looks]
  const isNarrowed = findings.some(({ property }) => ['width', 'padding', 'gap', 'x'].includes(property ?? ''))
  return {
    findings: findings.filter(
      (finding) => !(finding.property === 'wrapping' && isNarrowed) && !isSharedBorder(finding, strays),
    ),
    pairs: [
      ...boxes,
      ...lines,
      ...passages.map((passage) => mapPair(passage, (own) => ({ ...own[0], box: boxAround(own) }))),
    ],
    isExact,
    isWhole: true,
    hasUnseen,
  }
}

/** A gap that is one pixel off moves things by parts of a pixel, which round either way. */
function finestChanges(root: Placed): Finding[] {
  const findings = layoutChanges(root, SLACK.finest)
  const gaps = findings.filter(({ property }) => property === 'gap')
  return gaps.length > 0 ? gaps : findings
}

/** Rows share their borders, so the one beside a row that came or went has another border in that place. */
function isSharedBorder({ property, ...boxes }: Finding, strays: Finding[]): boolean {
  const touches = ({ change, ...stray }: Finding) => {
    const side = change === 'added' ? 'after' : 'before'
    return change !== 'recoloured' && holds(grown(stray[side], 1), boxes[side])
  }
  return property === 'border-color' && strays.some(touches)
}

/** Returns a test of whether all the rows of a box are equal in both images. */
function untouchedIn(isEqual: boolean[], rows: number): (box: Pick<Region, 'y' | 'height'>) => boolean {
  if (isEqual.length === 0) return () => false
  const touched = new Uint32Array(rows + 1)
  for (let y = 0; y < rows; y++) touched[y + 1] = touched[y] + Number(!isEqual[y])
  return ({ y, height }) => touched[Math.max(0, Math.floor(y))] === touched[Math.min(rows, Math.ceil(y + height))]
}
