import { type PointerEvent, type RefObject, useEffect, useLayoutEffect, useRef, useState } from 'react'
import type { CardRegion } from '../../card-data.ts'
import { useSize } from '../use-size.ts'

type Size = { width: number; height: number }
type Point = { x: number; y: number }

/** A scale, or a rule that follows the size of the window. `auto` is the whole image, or the width of a long one. */
type Zoom = number | 'auto' | 'width' | 'window'

const MAX_SCALE = 16
// An image opens whole unless that makes it less than half as large as fitting its width would.
const LEAST_WHOLE_SHARE = 0.5
// A box is shown at no more than twice its size, in at most this share of the window.
const BOX_SCALE = 2
const BOX_SHARE = 0.6
// One notch of a wheel is 100 pixels, and zooms by a quarter.
const WHEEL_PIXELS_PER_DOUBLING = 310

/** Zooms and pans `sheet`, which shows an image of `size` inside the scrolling `stage`. */
export function useZoom(stage: RefObject<HTMLElement | null>, sheet: RefObject<HTMLElement | null>, size: Size) {
  const room = useSize(stage)
  // `hold` is a point of the image, and the place in the stage where it must be after the zoom.
  const [view, setView] = useState<{ zoom: Zoom; hold?: { point: Point; at: Point } }>({ zoom: 'auto' })
  const width = room.width / size.width
  const whole = Math.min(width, room.height / size.height)
  const auto = Math.min(1, whole < Math.min(1, width) * LEAST_WHOLE_SHARE ? width : whole)
  const scale = typeof view.zoom === 'number' ? view.zoom : { auto, width, window: whole }[view.zoom]
  const centre = { x: room.width / 2, y: room.height / 2 }

  function zoomTo(zoom: Zoom, at = centre) {
    const { x, y } = cornerOf(sheet, stage)
    const bounded = typeof zoom === 'number' ? Math.min(MAX_SCALE, Math.max(Math.min(1, whole), zoom)) : zoom
    setView({ zoom: bounded, hold: { point: { x: (at.x - x) / scale, y: (at.y - y) / scale }, at } })
  }

  function showBox({ x, y, width, height }: CardRegion) {
    const fitting = BOX_SHARE * Math.min(room.width / width, room.height / height)
    const point = { x: x + width / 2, y: y + height / 2 }
    setView({ zoom: Math.max(Math.min(1, whole), Math.min(fitting, BOX_SCALE)), hold: { point, at: centre } })
  }

  // It scrolls once for each zoom, and not when the window changes.
  useLayoutEffect(() => {
    if (!view.hold) return
    const { point, at } = view.hold
    const { x, y } = cornerOf(sheet, stage)
    stage.current?.scrollBy(x + point.x * scale - at.x, y + point.y * scale - at.y)
  }, [view])

  // React's own wheel listener is passive, so it could not keep the browser from zooming the page.
  useEffect(() => {
    const element = stage.current
    function onWheel(event: WheelEvent) {
      if (!element || !(event.ctrlKey || event.metaKey)) return
      event.preventDefault()
      const { x, y } = element.getBoundingClientRect()
      zoomTo(scale / 2 ** (event.deltaY / WHEEL_PIXELS_PER_DOUBLING), { x: event.clientX - x, y: event.clientY - y })
    }
    element?.addEventListener('wheel', onWheel, { passive: false })
    return () => element?.removeEventListener('wheel', onWheel)
  })

  // A finger scrolls the stage by itself.
  const dragged = useRef<Point | undefined>(undefined)
  const panning = {
    onPointerDown({ currentTarget, pointerType, pointerId, button, clientX, clientY }: PointerEvent) {
      if (pointerType === 'touch' || button !== 0) return
      currentTarget.setPointerCapture(pointerId)
      dragged.current = { x: clientX, y: clientY }
    },
    onPointerMove({ clientX, clientY }: PointerEvent) {
      if (!dragged.current) return
      stage.current?.scrollBy(dragged.current.x - clientX, dragged.current.y - clientY)
      dragged.current = { x: clientX, y: clientY }
    },
    onLostPointerCapture() {
      dragged.current = undefined
    },
  }

  return { scale, isReady: room.width > 0, zoomTo, showBox, panning, reset: () => setView({ zoom: 'auto' }) }
}

/** Where the sheet's top left corner is in the stage's visible area. */
function cornerOf(sheet: RefObject<HTMLElement | null>, stage: RefObject<HTMLElement | null>): Point {
  const [inner, outer] = [sheet, stage].map(({ current }) => current?.getBoundingClientRect())
  return inner && outer ? { x: inner.x - outer.x, y: inner.y - outer.y } : { x: 0, y: 0 }
}
