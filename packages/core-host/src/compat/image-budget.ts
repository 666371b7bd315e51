// From dsh 0.1.1, an adapter shrinks each image to a budget of its own just before the request.

import { at, listAt } from '@dsh-image/core-protocols'
import type { ModelRoute } from '../caller.ts'
import type { Context } from '../host-types.ts'
import { hasOnlyRows } from './row-settings.ts'

// The DeepSeek adapter's defaults until 0.1.7, in pixels and bytes.
const DEEPSEEK = { maxPixels: 640_000, lowDetailPixels: 512 * 512, maxBytes: 1024 * 1024 }

/** The largest image that reaches a model of the host unchanged. `settings` are its provider's. */
export function adapterBudget(ctx: Context, { provider, model }: ModelRoute, settings: unknown) {
  const entry = listAt(settings, 'models').find((each) => at(each, 'id') === model)
  const hasDefaults =
    provider === 'deepseek-official' && at(ctx.get('attachments'), 'readImageRequest') && !hasOnlyRows(ctx)
  const usualPixels = at(entry, 'imageDetail') === 'low' ? DEEPSEEK.lowDetailPixels : DEEPSEEK.maxPixels
  const first = (...values: unknown[]) => values.find((value) => typeof value === 'number') ?? Infinity
  return {
    maxPixels: first(
      at(entry, 'imagePixelBudget'),
      at(settings, 'requestImagePixelBudget'),
      hasDefaults && usualPixels,
    ),
    maxBytes: first(at(entry, 'imageMaxBytes'), at(settings, 'requestImageMaxBytes'), hasDefaults && DEEPSEEK.maxBytes),
  }
}
