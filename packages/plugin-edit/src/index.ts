import {
  type Context,
  cardOperations,
  isHubCompatible,
  registerImageTool,
  rowSchema,
  serveBrowser,
  useAllowHosts,
  visionRowFields,
} from '@dsh-image/core-host'
import { createJobs } from './jobs.ts'
import { editImage } from './tool.ts'

export const name = 'image-edit'

// Of the shared settings, only `allowHosts` matters here.
export const Config = rowSchema(visionRowFields)

export function apply(ctx: Context, config: unknown): void {
  if (!isHubCompatible(ctx)) return
  const jobs = createJobs()
  ctx.effect(() => jobs.close)
  registerImageTool(ctx, editImage(ctx, jobs, useAllowHosts(ctx, config)))
  serveBrowser(ctx, name, cardOperations(ctx))
}
