import { formatSize, type Note, type Region } from '@dsh-image/core-image'

/** The size is in physical pixels. The origin is in the desktop's own coordinates, and may be negative. */
export interface DisplayInfo extends Region {
  /** From 1. */
  number: number
  name: string
  /** Physical pixels per point. */
  scale: number
  primary: boolean
}

export interface WindowInfo extends Region {
  id: number
  title: string
  app: string
  minimized: boolean
}

export interface DesktopCapture {
  png: Uint8Array
  scale: number
  /** Where the picture holds more than was asked for, the part to keep. */
  part?: Region
  notes: Note[]
}

/** One way of reaching the user's desktop. */
export interface Desktop {
  /** At least one, of which exactly one is primary. */
  displays(): Promise<DisplayInfo[]>
  windows(): Promise<WindowInfo[]>
  captureDisplay(display: DisplayInfo, signal: AbortSignal): Promise<DesktopCapture>
  captureWindow(window: WindowInfo, signal: AbortSignal): Promise<DesktopCapture>
  /** Why a window that the user sees may not be listed. */
  unlisted?: Note
}

export function describeDisplay({ number, name, x, y, scale, primary, ...size }: DisplayInfo): string {
  const place = size.width > 0 ? `${formatSize(size)} at ${x},${y}, scale ${scale}` : 'size unknown'
  return `Display ${number} (${name}): ${place}${primary ? ', primary' : ''}`
}

export function describeWindow({ id, title, app, x, y, minimized, ...size }: WindowInfo): string {
  return `id ${id}: "${title}" (${app}), ${minimized ? 'minimized' : `${formatSize(size)} at ${x},${y}`}`
}
