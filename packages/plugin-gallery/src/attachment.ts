import { type Context, conversationOf, fullId, routeOf, withImages } from '@dsh-image/core-host'
import type { Image } from '@dsh-image/core-image'
import type { Api } from './wire.ts'

/** An image as a file to paste, if the host will take it in that conversation. */
export async function asAttachment(
  ctx: Context,
  { handle, sessionId }: Api['attachment'][0],
  signal: AbortSignal,
): Promise<Api['attachment'][1]> {
  const caller = { ...(await conversationOf(ctx, sessionId)), signal }
  const route = routeOf(ctx, caller)
  // The same question that the host asks of a paste, so a model that gets transcripts passes too.
  const model = route && (await ctx.get('llm')?.resolveModelInfo(route.provider, route.model))
  const limits = ctx.get('attachments')?.imageLimits
  const given = `image:${await fullId(handle)}`
  return withImages(ctx, [given], [], caller, async ([image]) => {
    const { bytes, format, width, height, sequence } = image as Image
    // A paste would hold only the first page or frame.
    if (sequence) return null
    const mime = limits?.mediaTypes.find((type) => type === `image/${format}`)
    if (!limits || !mime || model?.inputModalities?.includes('image') === false) return null
    const fits =
      bytes.length <= limits.maxImageBytes &&
      Math.max(width, height) <= limits.maxImageDimension &&
      width * height <= limits.maxImagePixels
    return fits ? { name: `${given.replace(':', '-')}.${format}`, mime, base64: bytes.toString('base64') } : null
  })
}
