import { Picture } from '@dsh-image/core-host/client'
import { useEffect, useRef, useState } from 'react'
import type { Item } from '../wire.ts'
import { useApp } from './app.ts'

// In CSS pixels. The largest cell of the grid is a little smaller.
const MAX_SIDE = 240

/** A square that holds an image's thumbnail only while it is in sight. */
export function Thumbnail({ item: { handle, width, height }, onSeen }: { item: Item; onSeen?(): void }) {
  const { ctx, channel } = useApp()
  const frame = useRef<HTMLDivElement>(null)
  const [isInSight, setInSight] = useState(false)
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => setInSight(changes.at(-1)?.isIntersecting === true))
    observer.observe(frame.current as Element)
    return () => observer.disconnect()
  }, [])
  useEffect(() => {
    if (isInSight) onSeen?.()
  }, [isInSight, onSeen])
  return (
    <div ref={frame} className="dshg-thumbnail" aria-hidden="true">
      {isInSight && (
        <Picture
          ctx={ctx}
          channel={channel}
          image={{ handle, width, height }}
          maxWidth={MAX_SIDE}
          maxHeight={MAX_SIDE}
        />
      )}
    </div>
  )
}
