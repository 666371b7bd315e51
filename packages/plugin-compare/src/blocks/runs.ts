// Connected components of horizontal runs of pixels, by union-find.
import type { Region } from '@dsh-image/core-image'

export interface Component {
  box: Region
  area: number
  value: number
}

export interface Components {
  /** Runs come row by row, from the left. One joins those in the row above that it touches and that have its `value`. */
  add(y: number, left: number, right: number, value: number): void
  list(): Component[]
}

type Run = { left: number; right: number; part: Part }
type Part = { left: number; top: number; right: number; bottom: number; area: number; value: number; into?: Part }

/** `reach` is 1 where runs that meet at a corner touch, and 0 where they must share a column. */
export function createComponents(reach: 0 | 1): Components {
  const parts: Part[] = []
  let above: Run[] = []
  let current: Run[] = []
  let row = -1
  let first = 0

  return {
    add(y, left, right, value) {
      if (y !== row) {
        above = y === row + 1 ? current : []
        current = []
        row = y
        first = 0
      }
      while (first < above.length && above[first].right + reach <= left) first++
      let part: Part | undefined
      for (let at = first; at < above.length && above[at].left < right + reach; at++) {
        const other = rootOf(above[at].part)
        if (other.value !== value || other === part) continue
        if (part) absorb(other, part)
        part = other
      }
      if (!part) {
        part = { left, top: y, right, bottom: y, area: 0, value, into: undefined }
        parts.push(part)
      }
      part.left = Math.min(part.left, left)
      part.right = Math.max(part.right, right)
      part.bottom = y + 1
      part.area += right - left
      current.push({ left, right, part })
    },
    list: () =>
      parts
        .filter(({ into }) => !into)
        .map(({ left, top, right, bottom, area, value }) => ({
          box: { x: left, y: top, width: right - left, height: bottom - top },
          area,
          value,
        })),
  }
}

function rootOf(part: Part): Part {
  let root = part
  while (root.into) root = root.into
  if (root !== part) part.into = root
  return root
}

function absorb(whole: Part, part: Part): void {
  part.into = whole
  whole.left = Math.min(whole.left, part.left)
  whole.top = Math.min(whole.top, part.top)
  whole.right = Math.max(whole.right, part.right)
  whole.area += part.area
}
