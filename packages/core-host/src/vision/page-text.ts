import {
  areaOf,
  clipRegion,
  formatRegion,
  formatSize,
  intersect,
  type Note,
  type Region,
  remark,
  warning,
} from '@dsh-image/core-image'
import type { Reading, ReadRequest } from '@dsh-image/core-vision'
import { elementsOf, type PageElements } from '../store/elements.ts'

const MAX_NAMED_PICTURES = 5
/** Of a region. A model's region around a picture has a small margin. */
const PICTURE_SHARE = 0.8

/** The text of page captures, as their pages gave it. Undefined if any of the images has none, and must be looked at. */
export async function readPageText({ images, region, mode, prompt }: ReadRequest): Promise<Reading | undefined> {
  // Reading refuses one region for several sizes, and says why.
  if (region && new Set(images.map(formatSize)).size > 1) return undefined
  const texts: string[] = []
  const gaps: Note[] = []
  for (const [index, image] of images.entries()) {
    const page = await elementsOf(image)
    if (!page || page.truncated) return undefined
    const area = clipRegion(region, image)
    const runs = page.texts.filter(({ text, box }) => intersect(box, area) || (!text.trim() && isBeside(box, area)))
    const text = joinRuns(runs, page.texts)
    if (!text) return undefined
    texts.push(images.length > 1 ? `Image ${index + 1}:\n${text}` : text)

    const subject = images.length > 1 ? `Image ${index + 1}` : 'The capture'
    const pictures = page.pictures.flatMap((box) => intersect(box, area) ?? [])
    // Such a region asks for the picture, even where a caption lies over it.
    if (region && pictures.some((box) => areaOf(box) > PICTURE_SHARE * areaOf(area))) return undefined
    if (pictures.length > 0) {
      const places = pictures.slice(0, MAX_NAMED_PICTURES).map(formatRegion).join(', ')
      gaps.push(
        warning(
          'page-pictures',
          `${subject} has pictures, canvases or frames (${pictures.length}), and any text in them is left out. To read one, pass its region: ${places}.`,
        ),
      )
    }
    if (runs.some(({ text, box }) => text.trim() && areaOf(intersect(box, area) ?? box) < areaOf(box)))
      gaps.push(remark('page-edge', `${subject} shows only part of some text at its edge, which is given whole.`))
  }
  const unanswered = prompt?.trim() || mode !== 'text' ? ' No model saw the image, and no question was answered.' : ''
  return {
    text: texts.join('\n\n'),
    readBy: "the page's own text",
    ocr: mode !== 'text',
    cached: false,
    complete: gaps.length === 0,
    images: images.map(({ name, width, height }) => ({ name, width, height })),
    notes: [
      remark(
        'page-text',
        `This is the page's exact text. It includes text under an overlay, and none that CSS adds, such as list numbers.${unanswered}`,
      ),
      ...gaps,
    ],
  }
}

/** The line breaks in a block of code have no width. */
const isBeside = (box: Region, area: Region) => box.y < area.y + area.height && box.y + box.height > area.y

/** Runs that were not neighbours on the page go on separate lines. */
function joinRuns(runs: PageElements['texts'], all: PageElements['texts']): string {
  const previous = new Map(all.map((run, index) => [run, all[index - 1]]))
  return runs
    .map((run, index) => (previous.get(run) === runs[index - 1] ? run.before : '\n') + run.text)
    .join('')
    .replace(/^[\n\t]+/, '')
    .trimEnd()
}
