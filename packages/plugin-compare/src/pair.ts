/** One value for each of the two images. */
export interface Pair<T> {
  before: T
  after: T
}

export type Side = keyof Pair<unknown>
export const SIDES: Side[] = ['before', 'after']

export function mapPair<T, U>(pair: Pair<T>, map: (value: T, side: Side) => U): Pair<U> {
  return { before: map(pair.before, 'before'), after: map(pair.after, 'after') }
}
