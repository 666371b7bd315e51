// Connected components of horizontal runs of pixels, by union-find.
import type { Region } from '@dsh-image/core-image'

export interface Component {
  box: Region
  area: number
  value: number
}

type Run = { left: number; right: number; part: Part }
type Part = { left: number; top: number; right: number; bottom: number; area: number; value: number; into?: Part }

/** A class, since with closures the engine compiles the loops that call `add` again for every image. */
export class Components {
  readonly #reach: number
  readonly #parts: Part[] = []
  #above: Run[] = []
  #current: Run[] = []
  #row = -1
  #first = 0

  /** `reach` is 1 where runs that meet at a corner touch, and 0 where they must share a column. */
  constructor(reach: 0 | 1) {
    this.#reach = reach
  }

  /** Runs come row by row, from the left. One joins those in the row above that it touches and that have its `value`. */
  add(y: number, left: number, right: number, value: number): void {
    if (y !== this.#row) {
      this.#above = y === this.#row + 1 ? this.#current : []
      this.#current = []
      this.#row = y
      this.#first = 0
    }
    const above = this.#above
    while (this.#first < above.length && above[this.#first].right + this.#reach <= left) this.#first++
    let part: Part | undefined
    for (let at = this.#first; at < above.length && above[at].left < right + this.#reach; at++) {
      const other = rootOf(above[at].part)
      if (other.value !== value || other === part) continue
      if (part) absorb(other, part)
      part = other
    }
    if (!part) {
      part = { left, top: y, right, bottom: y, area: 0, value, into: undefined }
      this.#parts.push(part)
    }
    part.left = Math.min(part.left, left)
    part.right = Math.max(part.right, right)
    part.bottom = y + 1
    part.area += right - left
    this.#current.push({ left, right, part })
  }

  list(): Component[] {
    return this.#parts
      .filter(({ into }) => !into)
      .map(({ left, top, right, bottom, area, value }) => ({
        box: { x: left, y: top, width: right - left, height: bottom - top },
        area,
        value,
      }))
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
