// A row that throws, or waits for a service that never comes, stops the host's boot. So each feature starts by itself.

import { messageOf } from '@dsh-image/core-image'
import { at } from '@dsh-image/core-protocols'
import type { Context } from '../host-types.ts'
import { addWhileLoaded, sharedState } from '../hub.ts'
import type { Bilingual } from '../settings/page.ts'
import { afterBoot } from './loader.ts'
import { warn } from './log.ts'

/** A service of the host and one of its methods, such as `tools.register`. */
export type Seam = `${string}.${string}`

/** A part of a plugin that needs some seams. */
export interface Feature {
  name: Bilingual
  seams: Seam[]
}

export interface FeatureState extends Feature {
  plugin: string
  missing: Seam[]
  /** What its start threw. */
  error?: string
}

export const featuresOf = (ctx: Context) => sharedState(ctx, 'features', new Set<FeatureState>())

const serviceOf = (seam: Seam) => seam.slice(0, seam.indexOf('.'))

/** Runs `start` once the host has the feature's seams. Otherwise that feature stays off, and the log says why. */
export function startFeature(ctx: Context, feature: Feature, start: (scope: Context) => void): void {
  const { review, tryStart } = trackFeature(ctx, feature)
  const services = [...new Set(feature.seams.map(serviceOf))]
  ctx.inject(services, (scope) => tryStart(() => start(scope)))
  if (services.every((name) => ctx.get(name))) return
  // A service may still come until the boot ends. Each wait makes the host go over all its rows, so features share one.
  const boot = sharedState<{ ended?: Promise<void> }>(ctx, 'boot', {})
  boot.ended ??= afterBoot(ctx).finally(() => delete boot.ended)
  boot.ended.then(review, () => {})
}

/** `startFeature` for a scope that already has the feature's services. */
export function startFeatureNow(scope: Context, feature: Feature, start: () => void): void {
  trackFeature(scope, feature).tryStart(start)
}

/** Lists a feature for the doctor, and logs once why it is off. */
function trackFeature(ctx: Context, feature: Feature) {
  const state: FeatureState = { ...feature, plugin: ctx.fiber.name, missing: feature.seams }
  const features = featuresOf(ctx)
  addWhileLoaded(ctx, features, state)
  const has = (seam: Seam) => typeof at({ [serviceOf(seam)]: ctx.get(serviceOf(seam)) }, seam) === 'function'
  let isReported = false

  function review(): void {
    state.missing = state.missing.filter((seam) => !has(seam))
    const cause = state.missing.length > 0 ? `this dsh has no ${state.missing.join(' or ')}` : state.error
    if (cause && !isReported && features.has(state)) warn(ctx, `${state.plugin}: ${feature.name.en} is off: ${cause}.`)
    isReported ||= Boolean(cause)
  }

  function tryStart(start: () => void): void {
    state.missing = feature.seams.filter((seam) => !has(seam))
    try {
      if (state.missing.length === 0) start()
    } catch (error) {
      state.error = messageOf(error)
    }
    review()
  }
  return { review, tryStart }
}
