import { type Decoder, InputError, lazy, loadSharp, type PartPicture, type Workers } from '@dsh-image/core-image'
import { namePages, pickPages } from './pages.ts'
import type { PdfJob, PdfReply, PdfResults, PdfTask } from './worker.ts'

const NO_FONT = 'Chinese, Japanese or Korean text, whose font is neither in the file nor on this computer'

export function pdfDecoder(engines: Workers<PdfJob, PdfReply>): Decoder {
  return {
    formats: ['pdf', 'ai'],
    summary: 'PDF and TIFF pages (a.pdf#page=2-5,9)',
    async open(file, claim) {
      // Every job names the file, and shared memory saves a copy for each.
      const bytes = new Uint8Array(new SharedArrayBuffer(file.bytes.length))
      bytes.set(file.bytes)
      const id = crypto.randomUUID()

      async function run<Task extends PdfTask>(task: Task, signal = claim.signal) {
        const reply = await engines.run({ ...task, id, bytes }, { ...claim, signal })
        if ('refusal' in reply) throw new InputError(`${file.name} ${reply.refusal}`)
        return reply.value as PdfResults[Task['task']]
      }

      async function render(page: number, density: number, signal?: AbortSignal) {
        const { rgba, width, height, lacksFont } = await run({ task: 'draw', page, density }, signal)
        const pixels = (await loadSharp())(rgba, { raw: { width, height, channels: 4 } })
        return { png: await pixels.removeAlpha().png({ compressionLevel: 2 }).toBuffer(), lacksFont }
      }

      async function picture(page: number): Promise<PartPicture> {
        const { png, lacksFont } = await render(page, 1)
        const drawn = new Map([[1, png]])
        return {
          png,
          ...(lacksFont && { undrawn: { features: [NO_FONT], needsBrowser: false } }),
          async draw(density, signal) {
            const enlarged = drawn.get(density) ?? (await render(page, density, signal)).png
            drawn.set(density, enlarged)
            return enlarged
          },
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
    },
  }
}
