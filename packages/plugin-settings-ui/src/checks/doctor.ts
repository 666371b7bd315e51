// The row that `npm run doctor` adds to a copy of the user's profile. It writes its checks to a file and ends the host.
import { writeFile } from 'node:fs/promises'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import {
  afterBoot,
  type Check,
  type Context,
  callTool,
  createVision,
  exitHost,
  hubOf,
  isHubCompatible,
  useVisionSettings,
  type Vision,
} from '@dsh-image/core-host'
import { messageOf, NEVER_ABORTED, withOwnSignal } from '@dsh-image/core-image'
import { dataUrl } from '@dsh-image/core-protocols'
import { VISION } from '../wire.ts'
import { checkLive } from './live.ts'
import { OTHER_RELEASE } from './plugins.ts'
import { runChecks } from './run.ts'
import { type ReadWith, readDirectly } from './stand-in.ts'

export const name = 'image-doctor'

const TOOL = 'understand_image'

export function apply(ctx: Context, { reportPath, live }: { reportPath: string; live: boolean }): void {
  afterBoot(ctx)
    .then(() => withOwnSignal(NEVER_ABORTED, (signal) => examine(ctx, live, signal)))
    .then((checks) => writeFile(reportPath, JSON.stringify(checks)))
    .catch((error) => console.error(messageOf(error)))
    .finally(() => exitHost(ctx))
}

async function examine(ctx: Context, live: boolean, signal: AbortSignal): Promise<Check[]> {
  if (!isHubCompatible(ctx)) return [{ topic: { en: 'Plugins', zh: '插件' }, ...OTHER_RELEASE }]
  const vision = createVision(ctx, useVisionSettings(ctx, {}))
  // With no reading plugin installed, this row is the first to ask the host for the shared settings.
  await yieldToEventLoop()
  const calls = live ? await checkLive(ctx, vision, signal) : []
  return [...(await runChecks(ctx, vision, readByTool(ctx, vision), signal)), ...calls]
}

/** Reads through the installed `understand_image`, with the stand-in as the only endpoint. */
function readByTool(ctx: Context, vision: Vision): ReadWith {
  return async (png, endpoint, signal) => {
    const stored = { enabled: true, endpoints: [endpoint] }
    Object.assign(hubOf(ctx).sections.get(VISION) ?? {}, { refresh: undefined, stored })
    const { readers } = await vision.pipeline({})
    const tools = ctx.get('tools')
    const isOnlyStandIn = readers.length === 1 && readers[0]?.model === endpoint.model
    if (!isOnlyStandIn || !tools?.get?.(TOOL)) return readDirectly(ctx)(png, endpoint, signal)
    const images = [dataUrl({ mime: 'image/png', data: png })]
    const content = await callTool(tools, TOOL, { images }, signal)
    return content.map((block) => (block.type === 'text' ? block.text : '')).join('\n')
  }
}
