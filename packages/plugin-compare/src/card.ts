import type { CardMeta } from '@dsh-image/core-host'
import type { Notice } from '@dsh-image/core-image'
import type { CardDetails } from './card-details.ts'
import { countOf, type Result } from './result.ts'

export function cardOf(result: Result): CardMeta {
  const { picture, notices, regions } = result
  const [before, after] = [result.before, result.after].map(
    ({ handle, width, height, name }) => handle && { handle, width, height, caption: name },
  )
  const details: CardDetails | undefined =
    before && after && !result.identical ? { before, after, findings: regions } : undefined
  return {
    images: picture.handle ? [{ handle: picture.handle, width: picture.width, height: picture.height }] : [],
    outcome: [outcomeOf(result)],
    notices,
    ...(details && { details }),
  }
}

function outcomeOf(result: Result): Notice {
  const { identical, exact, partial, scale, shift, moved, uncompared } = result
  const count = countOf(result)
  if (count > 0) return { code: 'differences', params: { count } }
  if (identical) return { code: exact ? 'identical' : 'identical-but-noise' }
  if (partial) return { code: 'undecided' }
  if (shift.x || shift.y || moved.length > 0) return { code: 'only-shifted' }
  if (uncompared.length > 0) return { code: 'only-size' }
  return { code: scale === 1 ? 'undecided' : 'only-density' }
}
