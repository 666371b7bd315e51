import { errorOf, intersect, messageOf, type Region, warning } from '@dsh-image/core-image'
import type { Monitor, Window } from 'node-screenshots'
import { brief } from '../text.ts'
import type { Desktop, DisplayInfo, WindowInfo } from './desktop.ts'
import { x11Title } from './x11-title.ts'

export type Library = Pick<typeof import('node-screenshots'), 'Monitor' | 'Window'>

export async function loadLibrary(): Promise<Library> {
  try {
    return await import('node-screenshots')
  } catch (error) {
    const advice = process.platform === 'linux' ? 'Install libxcb, libxcb-randr and libdbus' : 'Reinstall the plugin'
    throw new Error(`The screen capture library could not be loaded. ${advice}. (${brief(messageOf(error))})`)
  }
}

export function noDisplay(cause: string): Error {
  return errorOf(
    warning(
      'no-display',
      `There is no display to capture (${cause}). Start dsh inside a desktop session. target "page" needs no display.`,
    ),
  )
}

/** macOS, Windows and X11. */
export function nativeDesktop(library: Library, platform = process.platform): Desktop {
  function monitors(): Monitor[] {
    let found: Monitor[]
    try {
      found = library.Monitor.all()
    } catch (error) {
      throw noDisplay(messageOf(error))
    }
    if (found.length === 0) throw noDisplay('none is connected')
    return found
  }

  function windows(): Window[] {
    monitors()
    try {
      return library.Window.all()
    } catch (error) {
      throw new Error(`Windows cannot be listed (${messageOf(error)}), as with no window manager. Use target "screen".`)
    }
  }

  function displayInfo(monitor: Monitor, index: number, all: Monitor[]): DisplayInfo {
    const scale = scaleOf(monitor)
    // Windows gives sizes in pixels, the others in points.
    const pixels = (length: number) => Math.round(platform === 'win32' ? length : length * scale)
    const primary = index === Math.max(0, all.map((each) => each.isPrimary()).indexOf(true))
    const { x, y, width, height } = boxOf(monitor)
    const name = attempt(() => brief(monitor.name()), 'unnamed')
    return { number: index + 1, name, x, y, width: pixels(width), height: pixels(height), scale, primary }
  }

  return {
    displays: async () => monitors().map(displayInfo),
    async windows() {
      // A window may close while it is being asked.
      const found = windows().flatMap((window) => attempt(() => [windowInfo(window)], []))
      return Promise.all(
        found.map(async ({ title, ...window }) => ({
          ...window,
          title: brief(platform === 'linux' ? await x11Title(window.id, title) : title),
        })),
      )
    },
    async captureDisplay({ number, scale }) {
      return { png: capture(monitors()[number - 1]), scale, notes: [] }
    },
    async captureWindow(wanted) {
      const all = windows()
      const window = all.find((each) => attempt(() => each.id() === wanted.id, false))
      const covers = (other: Window) =>
        other.z() > (window?.z() ?? 0) && !other.isMinimized() && intersect(boxOf(other), wanted) !== undefined
      const covered = platform === 'linux' && all.some((other) => attempt(() => covers(other), false))
      return {
        png: capture(window),
        scale: attempt(() => scaleOf((window as Window).currentMonitor()), 1),
        notes: covered
          ? [
              warning(
                'window-covered',
                'Another window overlaps this one. With no compositor, the covered part is black.',
              ),
            ]
          : [],
      }
    },
  }
}

function capture(source: Monitor | Window | undefined): Buffer {
  try {
    if (!source) throw new Error('it is gone')
    // Electron, which runs the desktop app, takes only copied buffers.
    return source.captureImageSync().toPngSync(true)
  } catch (error) {
    throw new Error(
      `The capture failed (${messageOf(error)}). Ask the user to bring it fully into view, then try again.`,
    )
  }
}

function windowInfo(window: Window): WindowInfo {
  return {
    id: window.id(),
    title: attempt(() => window.title(), ''),
    app: attempt(() => brief(window.appName()), ''),
    ...boxOf(window),
    minimized: window.isMinimized(),
  }
}

function boxOf(source: Monitor | Window): Region {
  return { x: source.x(), y: source.y(), width: source.width(), height: source.height() }
}

const scaleOf = (monitor: Monitor) => Math.round(monitor.scaleFactor() * 1000) / 1000 || 1

function attempt<T>(read: () => T, otherwise: T): T {
  try {
    return read()
  } catch {
    return otherwise
  }
}
