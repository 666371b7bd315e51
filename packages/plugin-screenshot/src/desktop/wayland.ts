import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import {
  errorOf,
  InputError,
  messageOf,
  pngSizeOf,
  type Region,
  remark,
  type Size,
  warning,
} from '@dsh-image/core-image'
import { isProgram, onSearchPath, run } from '../programs.ts'
import { brief } from '../text.ts'
import type { Desktop, DisplayInfo } from './desktop.ts'
import { captureByPortal } from './portal.ts'

interface Source {
  name: string
  /** The desktops on which it is tried first. */
  desktop: RegExp
  /** A PNG of the whole desktop, or undefined if it is not installed. */
  grab(env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<Buffer | undefined>
}

/** Sway's and KDE's own tools need no dialog. GNOME 49 allows only the portal. */
const SOURCES: Source[] = [
  { name: 'The Screenshot portal', desktop: /gnome/i, grab: captureByPortal },
  { ...tool('grim', ['-l', '1']), desktop: /sway|hyprland|wlroots|niri/i },
  { ...tool('spectacle', ['-b', '-n', '-f', '-o']), desktop: /kde/i },
  { ...tool('gnome-screenshot', ['-f']), desktop: /gnome/i },
]

const TOOL_TIMEOUT_MS = 9000

/**
 * X11 calls give a black screen on Wayland, so the desktop's portal or its own tool takes the picture. Wayland hides other
 * programs' windows. `xwayland` knows the layout of the displays, and the windows of X11 programs.
 */
export function waylandDesktop(xwayland: Desktop | undefined, env = process.env): Desktop {
  const layout = async () => (await xwayland?.displays().catch(() => undefined)) ?? []
  return {
    unlisted: remark(
      'wayland-windows',
      'Wayland reveals only the windows of X11 programs. For others, use target "screen" with region.',
    ),
    async displays() {
      const known = await layout()
      const whole = { number: 1, name: 'whole desktop', x: 0, y: 0, width: 0, height: 0, scale: 1, primary: true }
      return known.length > 0 ? known : [whole]
    },
    windows: async () => (await xwayland?.windows().catch(() => undefined)) ?? [],
    captureWindow: (window, signal) => (xwayland as Desktop).captureWindow(window, signal),
    async captureDisplay(display, signal) {
      const png = await grabDesktop(env, signal)
      const displays = await layout()
      if (displays.length === 0)
        return { png, scale: 1, notes: [remark('scale-unknown', 'The display scale is not known on this desktop.')] }
      return { png, ...placeOf(display, displays, pngSizeOf(png)), notes: [] }
    },
  }
}

/** Where one display lies in a picture of them all. */
function placeOf(display: DisplayInfo, displays: DisplayInfo[], picture: Size): { scale: number; part?: Region } {
  const left = Math.min(...displays.map(({ x }) => x))
  const top = Math.min(...displays.map(({ y }) => y))
  const scale = picture.width / (Math.max(...displays.map(({ x, width, scale }) => x + width / scale)) - left)
  const part = {
    x: Math.round((display.x - left) * scale),
    y: Math.round((display.y - top) * scale),
    width: Math.round((display.width / display.scale) * scale),
    height: Math.round((display.height / display.scale) * scale),
  }
  return { scale: Math.round(scale * 1000) / 1000, ...(displays.length > 1 && { part }) }
}

/** A program that writes the whole desktop to the file named after its arguments. */
function tool(name: string, args: string[]): Omit<Source, 'desktop'> {
  return {
    name,
    async grab(env, signal) {
      const program = onSearchPath(name, env).find(isProgram)
      if (!program) return undefined
      const folder = await mkdtemp(join(tmpdir(), 'dsh-image-'))
      try {
        await run(program, [...args, join(folder, 'desktop.png')], { env, signal, timeout: TOOL_TIMEOUT_MS })
        return await readFile(join(folder, 'desktop.png'))
      } finally {
        await rm(folder, { recursive: true, force: true })
      }
    },
  }
}

async function grabDesktop(env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<Buffer> {
  const isOwn = ({ desktop }: Source) => Number(desktop.test(env.XDG_CURRENT_DESKTOP ?? ''))
  const failures: string[] = []
  for (const { name, grab } of SOURCES.toSorted((a, b) => isOwn(b) - isOwn(a))) {
    try {
      const png = await grab(env, signal)
      if (png?.toString('latin1', 12, 16) === 'IHDR') return png
      if (png) failures.push(`${name} gave no picture.`)
    } catch (error) {
      signal.throwIfAborted()
      // The user may have said no, so no other way is tried.
      if (error instanceof InputError) throw error
      failures.push(`${name} failed: ${brief((error as { stderr?: string }).stderr || messageOf(error))}`)
    }
  }
  const advice =
    "On Wayland the screen is captured by the desktop's portal or its own tool, and none worked. The user can install xdg-desktop-portal with its backend for their desktop, or grim (Sway, Hyprland) or spectacle (KDE)."
  throw errorOf(warning('wayland-failed', [advice, ...failures].join('\n'), { text: failures.join('\n') }))
}
