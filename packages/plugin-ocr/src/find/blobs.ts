// Connected-component labelling on runs, with union-find.
import type { PixelRun } from '../engine/engine.ts'
import { type Bounds, unionOf } from '../geometry.ts'

/** The runs of a map's values that are over `threshold`. */
export function runsAbove(map: Float32Array | Uint8Array, width: number, threshold: number): PixelRun[] {
  const runs: PixelRun[] = []
  for (let y = 0, at = 0; at < map.length; y++) {
    let run: PixelRun | undefined
    for (let x = 0; x < width; x++, at++) {
      const value = map[at] as number
      if (value <= threshold) run = undefined
      else if (run) {
        run.right++
        run.weight += value
      } else {
        run = { y, left: x, right: x + 1, weight: value }
        runs.push(run)
      }
    }
  }
  return runs
}

export function boundsOfBlob(runs: PixelRun[]): Bounds {
  return unionOf(runs.map(({ y, left, right }) => ({ left, right, top: y, bottom: y + 1 })))
}

/** Groups runs that touch. Those of neighbouring tiles join too, so a line that a seam cuts is found once and whole. */
export function blobsOf(unsorted: PixelRun[]): PixelRun[][] {
  const runs = unsorted.toSorted((a, b) => a.y - b.y || a.left - b.left)
  const parents = runs.map((_, index) => index)
  function rootOf(start: number): number {
    let index = start
    while (parents[index] !== index) index = parents[index] = parents[parents[index] as number] as number
    return index
  }
  let first = 0
  for (const [index, run] of runs.entries()) {
    const isBehind = ({ y, right }: PixelRun) => y < run.y - 1 || (y < run.y && right < run.left)
    while (isBehind(runs[first] as PixelRun)) first++
    for (let above = first; above < index; above++) {
      const { y, left } = runs[above] as PixelRun
      if (y === run.y || left > run.right) break
      parents[rootOf(above)] = rootOf(index)
    }
    const before = runs[index - 1]
    if (before?.y === run.y && before.right >= run.left) parents[rootOf(index - 1)] = rootOf(index)
  }
  return [...Map.groupBy(runs, (_, index) => rootOf(index)).values()]
}
