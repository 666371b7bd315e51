import {
  type Claim,
  InputError,
  keepingPictures,
  lazy,
  loadSharp,
  type Note,
  type PartPicture,
  remark,
  type Sequence,
  type SourceFile,
  type Workers,
  warning,
} from '@dsh-image/core-image'
import { asImageData } from '@dsh-image/core-vision'
import type { PageContent } from './content.ts'
import { namePages, pickPages } from './pages.ts'
import type { PdfJob, PdfReply, PdfResults, PdfTask } from './worker.ts'

const NO_FONT = 'Chinese, Japanese or Korean text, whose font is neither in the file nor on this computer'
// A result has about 4,000 bytes for all its notes. If the comments of several files take more, the host saves the
// whole result in a file, and tells the model where.
const MAX_COMMENT_BYTES = 2500

export async function openPdf(engines: Workers<PdfJob, PdfReply>, file: SourceFile, claim: Claim): Promise<Sequence> {
  // Every job names the file, and shared memory saves a copy for each.
  const bytes = new Uint8Array(new SharedArrayBuffer(file.bytes.length))
  bytes.set(file.bytes)
  const id = crypto.randomUUID()

  const withName = (error: Error) =>
    Promise.reject(error.cause === 'file' ? new InputError(`${file.name} ${error.message}`) : error)
  const run = <Task extends PdfTask>(task: Task, signal = claim.signal) =>
    engines.run({ ...task, id, bytes }, { ...claim, signal }).catch(withName) as Promise<PdfResults[Task['task']]>

  async function render(page: number, density: number, signal?: AbortSignal) {
    const { rgba, width, height, lacksFont } = await run({ task: 'draw', page, density }, signal)
    const pixels = (await loadSharp())(rgba, { raw: { width, height, channels: 4 } })
    return { png: await pixels.removeAlpha().png({ compressionLevel: 2 }).toBuffer(), lacksFont }
  }

  async function picture(page: number): Promise<PartPicture> {
    const { png, lacksFont } = await render(page, 1)
    return {
      png,
      ...(lacksFont && { undrawn: { features: [NO_FONT], needsBrowser: false } }),
      draw: keepingPictures(async (density, signal) => (await render(page, density, signal)).png, png),
    }
  }

  const pages = pickPages(file, await run({ task: 'count' }))
  const first = lazy(() => picture(pages[0] as number))
  return {
    count: pages.length,
    first,
    async list(maxBytes) {
      const named = namePages(file, pages)
      const contents = await run({ task: 'read', pages, maxBytes })
      const parts = named.slice(0, contents.length).map(({ page, ...names }, index) => {
        const { text, content } = contents[index] as PageContent
        return { ...names, text, content, picture: index === 0 ? first : () => picture(page) }
      })
      return { parts, ...commentsOf(file, pages, contents), rest: named[parts.length]?.onward }
    },
  }
}

/** The comments on the pages that are read as pictures. */
function commentsOf({ name }: SourceFile, pages: number[], contents: PageContent[]): { notes: Note[]; isCut?: true } {
  const lines = contents.flatMap(({ comments = [] }, index) => comments.map((each) => `[page ${pages[index]}] ${each}`))
  if (lines.length === 0) return { notes: [] }
  const all = Buffer.from(lines.join('\n'))
  // As a stream, so that a character that the cut splits is left out.
  const text = new TextDecoder().decode(all.subarray(0, MAX_COMMENT_BYTES), { stream: true })
  const note = remark(
    'comments',
    `${name} has comments that its pictures do not show. ${asImageData(text, 'the file')}`,
    { text },
  )
  if (all.length <= MAX_COMMENT_BYTES) return { notes: [note] }
  const cut = warning('comments-cut', `The comments of ${name} are cut short. Pick fewer pages to read more of them.`)
  return { notes: [note, cut], isCut: true }
}
