import { parseJson } from '@dsh-image/core-protocols'

// Repairing takes far more than linear time on some text. No real reply is this long, or nested this deep.
const MAX_REPAIRED_CHARS = 50_000
const MAX_DEPTH = 32
// Closing prose may hold brackets of its own, so this many of the last are each tried as the end.
const ENDS_TRIED = 4

/** The JSON in a model's reply, repaired where it is fenced, wrapped in prose, loosely quoted or cut short. */
export async function parseLooseJson(reply: string): Promise<unknown> {
  const start = reply.search(/[{[]/)
  if (start < 0) return undefined
  const toEnd = reply.slice(start)
  const ends = [...toEnd.matchAll(toEnd.startsWith('{') ? /}/g : /]/g)].slice(-ENDS_TRIED).reverse()
  const enclosed = ends.map(({ index }) => toEnd.slice(0, index + 1))
  const exact = enclosed.map(parseJson).find((value) => value !== undefined)
  if (exact !== undefined) return isShallow(exact) ? exact : undefined
  if (toEnd.length > MAX_REPAIRED_CHARS) return undefined

  const { jsonrepair } = await import('jsonrepair')
  // Repairing up to the end keeps more of a reply that was cut short, but trips over closing prose.
  for (const candidate of [toEnd.replace(/\n```[\s\S]*$/, ''), ...enclosed]) {
    try {
      const repaired = JSON.parse(jsonrepair(candidate))
      if (Array.isArray(repaired) === candidate.startsWith('[') && isShallow(repaired)) return repaired
    } catch {}
  }
  return undefined
}

function isShallow(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return true
  return depth < MAX_DEPTH && Object.values(value).every((inner) => isShallow(inner, depth + 1))
}
