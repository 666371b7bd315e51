import { type Context, hubOf, registered } from '@dsh-image/core-host'

/** Keeps a registered tool's description true as plugins that add formats come and go. */
export function describeFormats(ctx: Context, toolName: string): void {
  const tool = ctx.tools.get(toolName)
  if (!tool) return
  const { description } = tool
  Object.defineProperty(tool, 'description', {
    enumerable: true,
    get() {
      const summaries = registered(hubOf(ctx).decoders).flatMap(({ summary }) => summary ?? [])
      return summaries.length > 0 ? `${description} Also ${summaries.join(' and ')}.` : description
    },
  })
}
