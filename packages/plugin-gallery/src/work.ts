import { type Context, cardPictures, deleteImages, fullId, privateFolder } from '@dsh-image/core-host'
import { asAttachment } from './attachment.ts'
import { createCatalogue, namesIn } from './catalogue.ts'
import { copiesOf } from './copies.ts'
import { factsOf } from './facts.ts'
import { list } from './list.ts'
import { usageReport } from './usage.ts'
import type { Api } from './wire.ts'

type Served = { [Name in keyof Api]: (payload: Api[Name][0], signal: AbortSignal) => Promise<Api[Name][1]> }

/** The operations of the page. They take handles only, never paths. */
export function start(ctx: Context) {
  const catalogue = createCatalogue()

  async function idsOf(handles: string[]): Promise<string[]> {
    const ids = await Promise.all([...new Set(handles)].map(fullId))
    const records = new Set(await namesIn(privateFolder('handles')))
    return ids.filter((id) => records.has(`${id}.json`))
  }

  const served: Served = {
    list: async ({ count, ...query }) => list(await catalogue(), query, count),
    facts: async ({ handle }) => factsOf(await catalogue(), await fullId(handle)),
    copies: async ({ handles }) => copiesOf(await idsOf(handles)),
    delete: async ({ handles }) => deleteImages(await idsOf(handles)),
    attachment: (request, signal) => asAttachment(ctx, request, signal),
    usage: ({ days }) => usageReport(days),
  }
  return { ...served, picture: cardPictures(ctx) }
}
