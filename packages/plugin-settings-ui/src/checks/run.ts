import { type Check, type Context, checkersOf, registered, type Vision } from '@dsh-image/core-host'
import { checkPlugins, checkVersions } from './plugins.ts'
import { checkProxies } from './proxies.ts'
import { checkRoute, checkSettings } from './settings.ts'
import { checkReading, type ReadWith } from './stand-in.ts'

/** Everything that can be checked without calling one of the user's endpoints. */
export async function runChecks(ctx: Context, vision: Vision, read: ReadWith, signal: AbortSignal): Promise<Check[]> {
  const checks = await Promise.all([
    checkVersions(),
    checkPlugins(ctx),
    checkSettings(ctx),
    checkRoute(ctx, vision),
    checkProxies(ctx, signal),
    ...registered(checkersOf(ctx)).map((check) => check(signal)),
  ])
  // The doctor changes the route for this one, so it comes last.
  return [...checks.flat(), await checkReading(read, signal)]
}
