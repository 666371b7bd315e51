import { parseJson } from '@dsh-image/core-protocols'

// Repairing takes far more than linear time on some text. No real reply is this long, or nested this deep.
const MAX_REPAIRED_CHARS = 50_000
const MAX_DEPTH = 32
// Closing prose may hold brackets of its own, so this many of the last are each tried as the end.
const ENDS_TRIED = 4

const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\]]/g
// An object with its first key, or a list of such objects.
const START_OF_OBJECT = /(?:\[\s{0,80})?\{\s{0,80}["']?[\p{L}\w -]{1,80}["']?\s?:/u

/**
 * The JSON in a model's reply, repaired where it is fenced, wrapped in prose, loosely quoted or cut short.
 * Several values, such as one block for each image or one line for each box, are returned as one list.
 */
export async function parseLooseJson(reply: string): Promise<unknown> {
  const mayRepair = reply.length <= MAX_REPAIRED_CHARS
  const values = await Promise.all(splitAtValues(reply).map((piece) => parseFirstValue(piece, mayRepair)))
  if (values.includes(undefined)) return undefined
  const distinct = [...new Map(values.map((value) => [JSON.stringify(value), value])).values()]
  return distinct.length > 1 ? distinct.flat() : distinct[0]
}

/** Each piece starts with a bracket, and holds one value and the prose after it. */
function splitAtValues(reply: string): string[] {
  const pieces: string[] = []
  for (let start = reply.search(/[{[]/); start >= 0; ) {
    const end = start + lengthOfValue(reply.slice(start))
    const gap = reply.slice(end).search(START_OF_OBJECT)
    pieces.push(reply.slice(start, gap < 0 ? undefined : end + gap))
    start = gap < 0 ? -1 : end + gap
  }
  return pieces
}

/** Up to the bracket that closes the first one, or to the end if none does. */
function lengthOfValue(text: string): number {
  let depth = 0
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
    if (token === '{' || token === '[') depth++
    else if ((token === '}' || token === ']') && --depth === 0) return index + 1
  }
  return text.length
}

async function parseFirstValue(toEnd: string, mayRepair: boolean): Promise<unknown> {
  const ends = [...toEnd.matchAll(toEnd.startsWith('{') ? /}/g : /]/g)].slice(-ENDS_TRIED).reverse()
  const enclosed = ends.map(({ index }) => toEnd.slice(0, index + 1))
  const exact = enclosed.map(parseJson).find((value) => value !== undefined)
  if (exact !== undefined) return isShallow(exact) ? exact : undefined
  if (!mayRepair) return undefined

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
