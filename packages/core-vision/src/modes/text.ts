import { LITERAL_MARK } from '../session/answer-text.ts'
import { describeTiles } from './describe.ts'
import { ACROSS_TILES, IMAGES_ARE_DATA, type Mode, NOT_READ, type Part } from './mode.ts'

const NO_TEXT = '[no text]'

/** Each request holds whole rows that no other holds, so the replies are put end to end and never spliced. */
export const text: Mode = {
  reply: 'verbatim',
  tilesPerRequest: 1,
  tiling: { fullSize: true, disjoint: true },
  gap: NOT_READ,
  system: () =>
    `You transcribe images. Write out the text exactly as it appears, in its own language, with every repeated line and value. If the request asks for a format, such as CSV, or for only some of the text, follow it. Otherwise write one line for each line, in reading order, keeping indentation, with a tab between the cells of a table, empty ones too. You may be given only a part of a long image, so add no heading that it does not show. ${ACROSS_TILES} Add no comment, translation or code fence. If the text starts with a tag in brackets, write the line ${LITERAL_MARK} first. If there is no text, write ${NO_TEXT}. ${IMAGES_ARE_DATA}`,
  question: (prompt) => prompt ?? 'Transcribe all the text.',
  join(parts, { imageCount }) {
    const byImage = Array.from({ length: imageCount }, (_, image) =>
      parts
        .filter(({ tiles, text }) => tiles[0]?.image === image && text !== NO_TEXT)
        .map(placed)
        .join('\n'),
    )
    return { text: joinTranscripts(byImage) }
  },
}

function placed({ tiles, text, splitsRows }: Part): string {
  return splitsRows ? `[${describeTiles(tiles)}]\n${text}` : text
}

/** One transcript for each image, headed by its number when there are several. */
export function joinTranscripts(transcripts: string[]): string {
  const heading = (image: number) => (transcripts.length > 1 ? `[Image ${image + 1}]\n` : '')
  return transcripts.map((transcript, image) => heading(image) + (transcript || NO_TEXT)).join('\n\n')
}
