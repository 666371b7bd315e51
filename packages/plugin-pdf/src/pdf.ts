import {
  type Claim,
  InputError,
  keepingPictures,
  lazy,
  loadSharp,
  type PartPicture,
  type Sequence,
  type SourceFile,
  type Workers,
} from '@dsh-image/core-image'
import { namePages, pickPages } from './pages.ts'
import type { PdfJob, PdfReply, PdfResults, PdfTask } from './worker.ts'

const NO_FONT = 'Chinese, Japanese or Korean text, whose font is neither in the file nor on this computer'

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
      const parts = named.slice(0, contents.length).map(({ page, ...names }, index) => ({
        ...names,
        ...(contents[index] as PdfResults['read'][number]),
        picture: index === 0 ? first : () => picture(page),
      }))
      return { parts, notes: [], rest: named[parts.length]?.onward }
    },
  }
}
