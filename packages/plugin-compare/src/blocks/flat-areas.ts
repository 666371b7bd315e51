import { mapPair, type Pair } from '../pair.ts'
import { endOfRun, repeatedRowsOf } from '../pixels/scan.ts'
import type { Sheet } from './block.ts'
import { type Component, Components } from './runs.ts'

type Run = { left: number; right: number; colour: number }

// CSS pixels. Few strokes of body text are as long.
const MIN_RUN = 6

/** The connected areas of one colour in each image. A row that was read already, above or in `after`, is not read again. */
export function flatAreasOf({ before, after }: Pair<Sheet>, isEqual: boolean[]): Pair<Component[]> {
  const areas = { before: new Components(0), after: new Components(0) }
  const isRepeated = repeatedRowsOf(after)
  let now: Run[] = []
  for (let y = 0; y < Math.max(before.height, after.height); y++) {
    if (!isRepeated[y]) now = runsIn(after, y)
    addRuns(areas.after, y, now)
    addRuns(areas.before, y, isEqual[y] ? now : runsIn(before, y))
  }
  return mapPair(areas, (own) => own.list())
}

function addRuns(areas: Components, y: number, runs: Run[]): void {
  for (const { left, right, colour } of runs) areas.add(y, left, right, colour)
}

/** As in Boyer-Moore search, a run is tested from its far end, which skips most pixels of text and photos. */
function runsIn({ data, width, pixelRatio }: Sheet, y: number): Run[] {
  const row = data.subarray(y * width, (y + 1) * width)
  const shortest = Math.max(1, Math.round(MIN_RUN * pixelRatio))
  const runs: Run[] = []
  for (let x = 0; x + shortest <= row.length; ) {
    let left = x + shortest - 1
    const colour = row[left] | 0
    while (left > x && (row[left - 1] | 0) === colour) left--
    if (left > x) x = left
    else {
      x = endOfRun(row, left + shortest, row.length, colour)
      runs.push({ left, right: x, colour })
    }
  }
  return runs
}
