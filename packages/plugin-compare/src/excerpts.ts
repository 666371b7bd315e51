import { mapPair, type Pair } from './pair.ts'

/** Characters of a text that a finding quotes. A capture stores as many for each element. */
export const MAX_QUOTED = 120
// Characters before the first difference, by which its place can be found.
const CONTEXT = 40

/** Two texts as a finding quotes them. Of long ones, it is the part where they first differ. */
export function excerptsOf(texts: Pair<string>): Pair<string> {
  const { before, after } = mapPair(texts, (text) => [...text])
  if (Math.max(before.length, after.length) <= MAX_QUOTED) return texts
  let shared = 0
  while (shared < before.length && before[shared] === after[shared]) shared++
  const start = Math.max(0, shared - CONTEXT)
  const end = start + MAX_QUOTED
  return mapPair(
    { before, after },
    (letters) => `${start > 0 ? '…' : ''}${letters.slice(start, end).join('')}${letters.length > end ? '…' : ''}`,
  )
}
