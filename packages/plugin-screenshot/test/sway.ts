import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { chown, copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { drawSvg } from '@dsh-image/testkit'
import { Message, NameFlag, sessionBus } from '@jellybrick/dbus-next'
import { vi } from 'vitest'
import { colourAt } from './support.ts'

const NOBODY = 65_534
const BACKEND = 'org.freedesktop.impl.portal.desktop.wlr'
const DIALOG = 'org.freedesktop.impl.portal.desktop.test'

/**
 * A headless Sway, red on the left and blue on the right, with the real portal and its wlroots backend. Its session bus
 * is its own, and can start nothing.
 */
export async function startSway() {
  const folder = await mkdtemp(join(tmpdir(), 'dsh-image-sway-'))
  const file = (name) => join(folder, name)
  // Sway does not run as root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {}
  if (user.uid) await chown(folder, NOBODY, NOBODY)
  const env = {
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${file('bus')}`,
    XDG_RUNTIME_DIR: folder,
    WAYLAND_DISPLAY: 'wayland-1',
    XDG_CURRENT_DESKTOP: 'sway',
  }
  const own = {
    PATH: process.env.PATH,
    HOME: folder,
    XDG_DESKTOP_PORTAL_DIR: folder,
    WLR_BACKENDS: 'headless',
    WLR_RENDERER: 'pixman',
  }
  const children = []
  async function start([program, ...args], isReady, options) {
    children.unshift(spawn(program, args, { env: { ...env, ...own }, stdio: 'ignore', ...options }))
    await vi.waitUntil(isReady, { timeout: 60_000 })
  }

  const policy =
    '<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>'
  await writeFile(file('bus.conf'), `<busconfig><listen>${env.DBUS_SESSION_BUS_ADDRESS}</listen>${policy}</busconfig>`)
  await writeFile(file('sway.conf'), `xwayland disable\noutput * resolution 800x600 bg ${file('wall.png')} stretch\n`)
  await writeFile(
    file('wall.png'),
    await drawSvg(800, 600, '<path d="M0 0h800v600H0" fill="#00f"/><path d="M0 0h400v600H0" fill="#f00"/>'),
  )
  await copyFile('/usr/share/xdg-desktop-portal/portals/wlr.portal', file('wlr.portal'))
  // The portal offers screenshots only beside a permission dialog, which it never shows for this backend.
  await writeFile(
    file('dialog.portal'),
    `[portal]\nDBusName=${DIALOG}\nInterfaces=org.freedesktop.impl.portal.Access;\nUseIn=sway;\n`,
  )

  await start(['dbus-daemon', `--config-file=${file('bus.conf')}`], () => existsSync(file('bus')))
  const bus = sessionBus({ busAddress: env.DBUS_SESSION_BUS_ADDRESS })
  await bus.requestName(DIALOG)
  const names = await bus.getProxyObject('org.freedesktop.DBus', '/org/freedesktop/DBus')
  const isOwned = (name) => () => names.getInterface('org.freedesktop.DBus').NameHasOwner(name)
  await start(['sway', '-c', file('sway.conf')], () => existsSync(file(env.WAYLAND_DISPLAY)), user)
  await start(['pipewire'], () => existsSync(file('pipewire-0')))
  await start(['/usr/libexec/xdg-desktop-portal-wlr'], isOwned(BACKEND))
  await start(['/usr/libexec/xdg-desktop-portal'], isOwned('org.freedesktop.portal.Desktop'))

  // The wallpaper is drawn a moment after Sway starts.
  const grab = () => execFileSync('grim', ['-'], { env: { ...env, ...own } })
  await vi.waitUntil(async () => (await colourAt(grab(), 9, 9)) === 'ff0000', { timeout: 60_000 })

  return {
    env,
    /** From now on, a stand-in backend answers the portal as one does when the user presses Cancel. */
    async refuse() {
      bus.addMethodHandler((call) => {
        if (call.member === 'Screenshot') bus.send(Message.newMethodReturn(call, 'ua{sv}', [1, {}]))
        return call.member === 'Screenshot'
      })
      await bus.requestName(BACKEND, NameFlag.REPLACE_EXISTING)
    },
    async close() {
      bus.disconnect()
      for (const child of children) if (child.kill()) await once(child, 'exit')
      await rm(folder, { recursive: true, force: true })
    },
  }
}
