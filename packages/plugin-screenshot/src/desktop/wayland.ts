import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { messageOf, type Region, remark, type Size } from '@dsh-image/core-image'
import { isProgram, onSearchPath, run } from '../programs.ts'
import { brief } from '../text.ts'
import type { Desktop, DisplayInfo } from './desktop.ts'

/** Each writes the whole desktop to the file named after its arguments. */
const TOOLS = [
  { name: 'grim', desktop: /sway|hyprland|wlroots|niri/i, args: ['-l', '1'] },
  { name: 'gnome-screenshot', desktop: /gnome/i, args: ['-f'] },
  { name: 'spectacle', desktop: /kde/i, args: ['-b', '-n', '-f', '-o'] },
]

const TOOL_TIMEOUT_MS = 9000

/**
 * X11 calls give a black screen on Wayland, so the desktop's own tool takes it. Wayland tells no program about other
 * windows; `xwayland` knows the layout of the displays, and the windows of X11 programs.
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
      const size = { width: png.readUInt32BE(16), height: png.readUInt32BE(20) }
      return { png, ...placeOf(display, displays, size), notes: [] }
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

async function grabDesktop(env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<Buffer> {
  const isOwn = ({ desktop }: (typeof TOOLS)[number]) => Number(desktop.test(env.XDG_CURRENT_DESKTOP ?? ''))
  const failures: string[] = []
  const folder = await mkdtemp(join(tmpdir(), 'dsh-image-'))
  try {
    for (const { name, args } of TOOLS.toSorted((a, b) => isOwn(b) - isOwn(a))) {
      const program = onSearchPath(name, env).find(isProgram)
      if (!program) continue
      const file = join(folder, `${name}.png`)
      try {
        await run(program, [...args, file], { env, signal, timeout: TOOL_TIMEOUT_MS })
        const png = await readFile(file)
        if (png.toString('latin1', 12, 16) === 'IHDR') return png
        failures.push(`${name} wrote no picture.`)
      } catch (error) {
        signal.throwIfAborted()
        failures.push(`${name} failed: ${brief((error as { stderr?: string }).stderr || messageOf(error))}`)
      }
    }
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
  const advice =
    "On Wayland the screen is captured by the desktop's own tool, and none worked. The user can install grim (Sway, Hyprland), gnome-screenshot (GNOME) or spectacle (KDE)."
  throw new Error([advice, ...failures].join('\n'))
}
