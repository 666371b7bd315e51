import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react'

/** Pixels from the window's bottom right corner. */
export interface Place {
  right: number
  bottom: number
}

const STORAGE_KEY = 'dsh-image.button'
// Clear of the composer.
const FIRST_PLACE: Place = { right: 20, bottom: 168 }
const DRAG_THRESHOLD = 4
const KEY_STEPS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-24, 0],
  ArrowRight: [24, 0],
  ArrowUp: [0, -24],
  ArrowDown: [0, 24],
}

/** Lets a button be dragged, or moved with the arrow keys, and remembers where it was left. */
export function useDrag(onClick: () => void) {
  const [place, setPlace] = useState(storedPlace)
  const drag = useRef<{ x: number; y: number; from: DOMRect; moved: boolean }>()

  function move(from: DOMRect, x: number, y: number) {
    const next = { right: innerWidth - from.right - x, bottom: innerHeight - from.bottom - y }
    setPlace(next)
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(next))
    } catch {
      // Storage is turned off, so the place lasts until the page is closed.
    }
  }

  const handlers = {
    onPointerDown({ currentTarget, pointerId, clientX: x, clientY: y }: PointerEvent) {
      currentTarget.setPointerCapture(pointerId)
      drag.current = { x, y, from: currentTarget.getBoundingClientRect(), moved: false }
    },
    onPointerMove({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
      const start = drag.current
      if (!start || !currentTarget.hasPointerCapture(pointerId)) return
      const [x, y] = [clientX - start.x, clientY - start.y]
      start.moved ||= Math.hypot(x, y) > DRAG_THRESHOLD
      if (start.moved) move(start.from, x, y)
    },
    onKeyDown(event: KeyboardEvent) {
      drag.current = undefined
      const step = KEY_STEPS[event.key]
      if (!step) return
      event.preventDefault()
      move(event.currentTarget.getBoundingClientRect(), ...step)
    },
    onClick() {
      if (!drag.current?.moved) onClick()
      drag.current = undefined
    },
  }
  return { place, handlers }
}

function storedPlace(): Place {
  try {
    const { right, bottom } = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '')
    return Number.isFinite(right + bottom) ? { right, bottom } : FIRST_PLACE
  } catch {
    return FIRST_PLACE
  }
}
