import {
  type Caller,
  type Context,
  isHubCompatible,
  isTextOnly,
  recordPastes,
  routeOf,
  rowSchema,
  serveBrowser,
  useSettings,
  useVision,
  visionRowFields,
} from '@dsh-image/core-host'
import { toolImage } from './copies.ts'
import { restoreMcpImages } from './host/mcp-images.ts'
import { openPasteGate } from './host/paste-gate.ts'
import { rewriteRequests } from './host/requests.ts'
import { progressOperations } from './progress.ts'
import { imageRewriter } from './rewriter.ts'
import { createTranscriber, section } from './transcriber.ts'

export const name = section.name
export const inject = ['llm']

export const Config = rowSchema({ ...section.fields, ...visionRowFields })

export function apply(ctx: Context, config: unknown): void {
  if (!isHubCompatible(ctx)) return
  const transcriber = createTranscriber(useVision(ctx, config), useSettings(ctx, section, config))
  const willTranscribe = async (caller: Caller) =>
    (await isTextOnly(ctx, routeOf(ctx, caller))) && transcriber.isReady(caller)

  recordPastes(ctx)
  rewriteRequests(
    ctx,
    imageRewriter(ctx, 'text', async (...image) => [await transcriber.transcribe(...image)]),
  )
  restoreMcpImages(ctx, willTranscribe, (bytes, origin) => toolImage(ctx, bytes, origin))
  openPasteGate(ctx, (route) => transcriber.isReady({ route }))
  serveBrowser(ctx, name, progressOperations)
}
