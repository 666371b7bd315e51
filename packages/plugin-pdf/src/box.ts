/** In points. `top` is less than `bottom`. */
export interface PageBox {
  left: number
  right: number
  top: number
  bottom: number
}

/** Characters that follow each other on one line, with no wide gap and no rule between them. */
export interface TextRun extends PageBox {
  text: string
}

export const heightOf = ({ top, bottom }: PageBox) => bottom - top

export const centreOf = ({ left, right, top, bottom }: PageBox) => ({ x: (left + right) / 2, y: (top + bottom) / 2 })

export function contains({ left, right, top, bottom }: PageBox, { x, y }: { x: number; y: number }): boolean {
  return left < x && x < right && top < y && y < bottom
}

/** The width that two boxes share. It is negative if there is a gap between them. */
export const overlapOf = (a: PageBox, b: PageBox) => Math.min(a.right, b.right) - Math.max(a.left, b.left)

/** Whether two boxes share over half the height of the shorter one. */
export function isLevel(a: PageBox, b: PageBox): boolean {
  return Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) >= Math.min(heightOf(a), heightOf(b)) / 2
}

export function enclosing(boxes: PageBox[]): PageBox {
  return boxes.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    right: Math.max(a.right, b.right),
    top: Math.min(a.top, b.top),
    bottom: Math.max(a.bottom, b.bottom),
  }))
}

/** Turns a box anticlockwise about the origin. */
export function turned(box: PageBox, quarterTurns: number): PageBox {
  if (quarterTurns === 0) return box
  return turned({ left: box.top, right: box.bottom, top: -box.right, bottom: -box.left }, quarterTurns - 1)
}
