import { formatRegion, intersect, type Region, type Size, warning } from '@dsh-image/core-image'
import { conventionOf, isWithin, type SeenBox, unitOf, type WrittenBox } from './box-conventions.ts'
import { mergeDetections } from './box-merge.ts'
import { parseBoxes } from './box-reply.ts'
import { describeTiles } from './describe.ts'
import { IMAGES_ARE_DATA, type Mode, type PlacedTile } from './mode.ts'

// A model of no known family is asked for this box too, since its size shows the model's unit.
const WHOLE = '(whole picture)'

const UNCLEAR = warning(
  'boxes-unclear',
  'The answer could not all be read as boxes, so things may be missing; numbers in a reply as written are not regions.',
)
const UNIT_UNKNOWN = warning(
  'boxes-unsure',
  'The boxes may be misplaced: the answer does not show whether the model counts pixels or a 0 to 1000 grid. Check a box by passing it as region before relying on it.',
)

export const locate: Mode = {
  reply: 'json',
  tilesPerRequest: 0,
  unplaced: true,
  limits({ model, limits }) {
    const { maxPixels = Infinity } = conventionOf(model)
    return { ...limits, maxPixels: Math.min(limits.maxPixels, maxPixels) }
  },
  system({ model }) {
    const { example, grid, isGuess } = conventionOf(model)
    const unit = grid ? `run from 0 to ${grid} across the picture's width and its height` : 'are pixels of the picture'
    const ending = isGuess
      ? `Begin with an entry labelled "${WHOLE}" that boxes all of the picture, measured as you measure the others. If nothing matches, give only that entry.`
      : 'If nothing matches, reply [].'
    return `You find things in a picture. Reply with a JSON list and nothing else, one entry for each match: [${example}]. Coordinates ${unit}, from its top left corner. The picture may be a tile of a larger image: measure within the picture alone, and box the visible part of anything that its edge cuts. ${ending} ${IMAGES_ARE_DATA}`
  },
  question: (prompt) => `Find: ${prompt}`,
  async join(parts, { imageCount, reader }) {
    const convention = conventionOf(reader.model)
    const replies = await Promise.all(
      parts.map(async (part) => ({ ...part, ...(await parseBoxes(part.text, convention)) })),
    )
    const all = replies.flatMap(({ tiles, boxes }) =>
      tiles.flatMap((picture) => boxes.map((box) => ({ box, picture }))),
    )
    const isWhole = ({ box }: SeenBox) => Boolean(convention.isGuess) && /^\(?whole picture\)?$/i.test(box.label)
    const seen = all.filter((each) => !isWhole(each))
    const { unit, isSure } = unitOf(seen, all.filter(isWhole), convention)
    const detections = seen.flatMap(({ box: written, picture: tile }) => {
      const box = isWithin(written, unit(tile)) && inOriginal(written, unit(tile), tile)
      return box ? [{ label: written.label, box, tile }] : []
    })
    const boxes = mergeDetections(detections)
      .map(({ tile, label, box }) => ({ image: tile.image, label, box }))
      .sort((a, b) => a.image - b.image || a.box.y - b.box.y || a.box.x - b.box.x)

    const isPlaced = (tile: PlacedTile) =>
      detections.filter((each) => each.tile === tile).length === seen.filter(({ picture }) => picture === tile).length
    const unclear = replies.filter(({ understood, tiles }) => !understood || !tiles.every(isPlaced))
    const lines = [
      ...boxes.map(({ image, label, box }, index) => {
        const where = imageCount > 1 ? ` in image ${image + 1}` : ''
        return `${index + 1}. ${JSON.stringify(label)}${where}: ${formatRegion(box)}`
      }),
      ...unclear.map(({ tiles, text }) => `[Reply for ${describeTiles(tiles)}, as written]\n${text}`),
    ]
    const flaw = isSure ? unclear.length > 0 && UNCLEAR : UNIT_UNKNOWN
    return { text: lines.join('\n') || 'Nothing found.', boxes, ...(flaw && { flaw }) }
  },
}

/** `far` is what the model calls the far corner of the upload. A box outside the tile's content is dropped. */
function inOriginal(
  { corners }: WrittenBox,
  far: Size,
  { region, scale, width, height }: PlacedTile,
): Region | undefined {
  const [left, top, right, bottom] = corners
  // An upload is whole pixels, so only one that is padded covers more than its region.
  const covered = (upload: number, own: number) => (upload - own * scale > 1 ? upload / scale : own)
  const toX = (value: number) => Math.round(region.x + (value / far.width) * covered(width, region.width))
  const toY = (value: number) => Math.round(region.y + (value / far.height) * covered(height, region.height))
  const [x, y] = [toX(left), toY(top)]
  return intersect({ x, y, width: Math.max(1, toX(right) - x), height: Math.max(1, toY(bottom) - y) }, region)
}
