// The process that captures screens and windows.
import { lazy } from '@dsh-image/core-image'
import { serveHost } from '../sidecar/serve.ts'
import { checkScreenRecording } from './macos.ts'
import { loadLibrary, nativeDesktop, noDisplay } from './native.ts'
import { desktopOperations } from './operations.ts'
import { waylandDesktop } from './wayland.ts'

const open = lazy(async () => {
  const { platform, env } = process
  const native = async () => nativeDesktop(await loadLibrary())
  if (platform === 'darwin') return { notes: await checkScreenRecording(), desktop: await native() }
  if (platform === 'win32') return { notes: [], desktop: await native() }
  if (env.WAYLAND_DISPLAY || env.XDG_SESSION_TYPE === 'wayland') {
    const xwayland = env.DISPLAY ? await native().catch(() => undefined) : undefined
    return { notes: [], desktop: waylandDesktop(xwayland) }
  }
  if (!env.DISPLAY) throw noDisplay('neither DISPLAY nor WAYLAND_DISPLAY is set')
  return { notes: [], desktop: await native() }
})

const operations = desktopOperations(open)
serveHost(operations)

export type DesktopOperations = typeof operations
