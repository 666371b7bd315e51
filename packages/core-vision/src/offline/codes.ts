import { formatRegion, messageOf, remark, warning } from '@dsh-image/core-image'
import type { Cache } from '../cache.ts'
import type { Subject } from '../fit/candidates.ts'
import { withText } from '../modes/mode.ts'
import type { Answer } from '../session/session.ts'
import { type LocalWork, runLocally } from './local-work.ts'
import type { FoundCode, TextReader } from './text-reader.ts'

/** The codes of each image, or why they were not looked for. */
export interface Scan {
  codes: FoundCode[][]
  failure?: string
}

// A phone's photo and a 12,000 px page are searched at full size.
const MAX_PIXELS = 16_000_000

/** Never rejects: a reading is worth having without its codes. */
export async function scanCodes(
  subjects: Subject[],
  ocr: TextReader | undefined,
  cache: Cache<unknown>,
  signal: AbortSignal,
): Promise<Scan> {
  const codes: FoundCode[][] = []
  const readCodes = ocr?.readCodes
  if (!readCodes) return { codes }
  const work: LocalWork<FoundCode[]> = {
    identity: 'codes 1',
    pool: 'scans',
    maxPixels: MAX_PIXELS,
    run: async (pixels, claim, place) =>
      (await readCodes(pixels, claim)).map((code) => ({ ...code, box: place(code.box) })),
  }
  try {
    for (const subject of subjects) codes.push((await runLocally(work, subject, cache, signal)).result)
    return { codes }
  } catch (error) {
    return { codes, failure: messageOf(error) }
  }
}

/** Adds the codes' content to the answer's text, so that it stays inside the data boundary. */
export function withCodes<T extends Answer>(answer: T, { codes, failure }: Scan): T {
  const lines = codes.flatMap((own, image) =>
    own.map(({ format, text, box }) => {
      const where = codes.length > 1 ? ` in image ${image + 1}` : ''
      return `[${format}${where} at ${formatRegion(box)}] ${JSON.stringify(text)}`
    }),
  )
  const notes = [...answer.notes]
  if (lines.length > 0) {
    notes.push(
      remark(
        'codes-decoded',
        'The QR or bar codes listed last were decoded on this machine, and are exact. No link was opened.',
      ),
    )
  }
  if (failure)
    notes.push(warning('codes-failed', `QR and bar codes could not be decoded: ${failure}`, { text: failure }))
  return { ...(lines.length > 0 ? withText(answer, `\n\n${lines.join('\n')}`) : answer), notes }
}
