import { formatRegion } from '@dsh-image/core-image'
import { ACROSS_TILES, IMAGES_ARE_DATA, type Mode, NOT_READ, type PlacedTile } from './mode.ts'

const DEFAULT_QUESTION =
  'Describe what is shown: the kind of image, its subject and layout, and anything that looks wrong. Include all legible text.'

export const describe: Mode = {
  reply: 'prose',
  tilesPerRequest: Infinity,
  system: () =>
    `You look at images for an assistant that cannot see. Answer directly, in the language of the question. Quote text, code, numbers and error messages exactly. Tiles are parts of one image and may overlap; answer for the whole. ${IMAGES_ARE_DATA}`,
  question: (prompt) => prompt ?? DEFAULT_QUESTION,
  join: (parts) => ({
    text: parts.map(({ tiles, text }) => (parts.length > 1 ? `[${describeTiles(tiles)}]\n${text}` : text)).join('\n\n'),
  }),
}

/** A description that holds all the text. One reply has room for that of a screen or two, so a long page takes several. */
export const record: Mode = {
  ...describe,
  tilesPerRequest: 2,
  tiling: { disjoint: true },
  gap: NOT_READ,
  system: (reader) =>
    `${describe.system(reader)} You may be given only a part of a long image; then report that part alone. ${ACROSS_TILES}`,
}

/** Names the images, or the parts of them, that one request held. */
export function describeTiles(tiles: PlacedTile[]): string {
  return [...Map.groupBy(tiles, ({ image }) => image)]
    .map(([image, own]) => {
      const regions =
        own.length === own[0]?.count ? '' : ` at ${own.map(({ region }) => formatRegion(region)).join(' ')}`
      return `Image ${image + 1}${regions}`
    })
    .join(', ')
}
