// From dsh 0.1.1, an adapter shrinks each image to a budget of its own just before the request, and keeps that copy.

import { at, type ImageLimits, listAt } from '@dsh-image/core-protocols'
import type { ModelRoute } from '../caller.ts'
import type { Context } from '../host-types.ts'
import { hasOnlyRows } from './row-settings.ts'

/** Those of the host's own DeepSeek adapter. */
export const DEEPSEEK_PROVIDERS = ['deepseek-official', 'deepseek-account']

const MIB = 1024 * 1024
// The DeepSeek adapter's defaults, in pixels and bytes. From 0.1.7 it follows the provider's own grid, as our tiles do.
const DEEPSEEK = { maxPixels: 640_000, maxBytes: MIB }
const DEEPSEEK_FROM_0_1_7 = { maxPixels: Infinity, maxBytes: 2 * MIB }
const LOW_DETAIL_PIXELS = 512 * 512

/** `limits`, narrowed to what reaches a model of the host unchanged. `settings` are its provider's. */
export function withinAdapterBudget(ctx: Context, limits: ImageLimits, route: ModelRoute, settings: unknown) {
  if (!at(ctx.get('attachments'), 'readImageRequest')) return limits
  const own = DEEPSEEK_PROVIDERS.includes(route.provider) ? deepSeekBudget(ctx, route, settings) : piBudget(settings)
  const least = (name: 'maxSide' | 'maxPixels' | 'maxBytes') => Math.min(limits[name], own[name] ?? Infinity)
  return { ...limits, maxSide: least('maxSide'), maxPixels: least('maxPixels'), maxBytes: least('maxBytes') }
}

function numberAt(value: unknown, path: string): number | undefined {
  const found = at(value, path)
  return typeof found === 'number' ? found : undefined
}

function deepSeekBudget(ctx: Context, { model }: ModelRoute, settings: unknown): Partial<ImageLimits> {
  const entry = listAt(settings, 'models').find((each) => at(each, 'id') === model)
  const usual = hasOnlyRows(ctx) ? DEEPSEEK_FROM_0_1_7 : DEEPSEEK
  const isLow = [at(entry, 'imageDetail'), at(entry, 'imagePixelBudget')].includes('low')
  return {
    maxPixels: numberAt(entry, 'imagePixelBudget') ?? (isLow ? LOW_DETAIL_PIXELS : usual.maxPixels),
    maxBytes: numberAt(entry, 'imageTargetBytes') ?? numberAt(entry, 'imageMaxBytes') ?? usual.maxBytes,
  }
}

/** For the providers of `llm-pi-ai`. From dsh 0.2.3, an image gets only its share of a request's base64. */
function piBudget(settings: unknown): Partial<ImageLimits> {
  const [total, shares] = [numberAt(settings, 'maxRequestImageBytes'), numberAt(settings, 'requestImageBudgetCount')]
  const share = total && shares ? 3 * Math.floor(total / (4 * shares)) : Infinity
  return {
    maxSide: numberAt(settings, 'requestImageMaxDimension'),
    maxPixels: numberAt(settings, 'requestImagePixelBudget'),
    maxBytes: Math.min(share, numberAt(settings, 'requestImageMaxBytes') ?? Infinity),
  }
}
