import { lazy } from '@dsh-image/core-image'
import type { Context } from './host-types.ts'
import { sharedState } from './hub.ts'

const loadOwnCopy = lazy(() => import('./registrar.ts'))

/** Plugins that were built from the same core share the first one's copy, so that the host compiles it only once. */
export function loadRegistrar(ctx: Context) {
  // The build fills in the hash.
  return sharedState(ctx, `registrar ${process.env.DSH_IMAGE_CORE_HASH}`, loadOwnCopy)()
}
