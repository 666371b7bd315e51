// What cannot run on a test machine has stand-ins: several displays, macOS and Windows, and Wayland's tools.
import { access, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { drawSvg } from '@dsh-image/testkit'
import { describe, expect, test } from 'vitest'
import { checkScreenRecording } from '../src/desktop/macos.ts'
import { nativeDesktop } from '../src/desktop/native.ts'
import { desktopOperations } from '../src/desktop/operations.ts'
import { waylandDesktop } from '../src/desktop/wayland.ts'
import { noteSaying, temporaryFolder, writeProgram } from './support.ts'

const { signal } = new AbortController()
const operationsOn = (desktop) => desktopOperations(async () => ({ desktop, notes: [] }))

/** The library gives each fact through a method. The "picture" is the source's name. */
const source = (facts) => ({
  ...Object.fromEntries(Object.entries({ x: 0, y: 0, z: 0, ...facts }).map(([name, value]) => [name, () => value])),
  captureImageSync: () => ({ toPngSync: () => facts.name ?? facts.title }),
})
const monitor = (name, x, width, height, scaleFactor, isPrimary = false) =>
  source({ name, x, width, height, scaleFactor, isPrimary })
const window = (id, title, appName, isMinimized = false) =>
  source({ id, title, appName, width: 9, height: 9, isMinimized })
const desktopOf = (platform, monitors, windows = []) =>
  nativeDesktop({ Monitor: { all: () => monitors }, Window: { all: () => windows } }, platform)

describe('displays', () => {
  const mixed = operationsOn(
    desktopOf('win32', [monitor('左侧', -3840, 3840, 2160, 1.5), monitor('Main', 0, 1920, 1080, 1, true)]),
  )

  test('the primary is the default, and the others are mentioned', async () => {
    expect(await mixed.screen(undefined, signal)).toMatchObject({
      png: 'Main',
      notes: [noteSaying('2 displays')],
    })
  })

  test.each(['1', 'Display 1', '左侧'])('%s is the scaled one left of it, in physical pixels', async (wanted) => {
    const display = { x: -3840, width: 3840, height: 2160, primary: false }
    expect(await mixed.screen(wanted, signal)).toMatchObject({ png: '左侧', scale: 1.5, display })
  })

  test('an unknown one gets the choices', async () => {
    await expect(mixed.screen('3', signal)).rejects.toThrow('Display 1 (左侧): 3840x2160 at -3840,0, scale 1.5')
  })

  test("macOS's points are listed as pixels", async () => {
    const { displays } = await operationsOn(desktopOf('darwin', [monitor('Retina', 0, 1512, 982, 2)])).list()
    expect(displays).toMatchObject([{ width: 3024, height: 1964, scale: 2, primary: true }])
  })

  test('none is a plain error', async () => {
    await expect(operationsOn(desktopOf('win32', [])).list()).rejects.toThrow('no display to capture')
  })
})

describe('windows', () => {
  const windows = [
    window(1, 'Report', 'Word'),
    window(2, 'Report (draft)', 'Word'),
    window(3, '微信（工作）', 'WeChat'),
    window(4, 'Salaries', 'Excel', true),
    window(5, `Long\n${'x'.repeat(9000)}`, 'Editor'),
  ]
  const desktop = operationsOn(desktopOf('win32', [monitor('Main', 0, 1920, 1080, 1)], windows))

  test.each([
    ['report', 1],
    ['DRAFT', 2],
    ['2', 2],
    ['“微信(工作)”', 3],
    ['wechat', 3],
  ])('%s is window %i', async (wanted, id) => {
    expect((await desktop.window(wanted, signal)).window.id).toBe(id)
  })

  test('an error shows only the titles that matched', async () => {
    const [several, none] = await Promise.all(
      ['word', 'mail'].map((wanted) => desktop.window(wanted, signal).catch(String)),
    )
    expect(several).toMatch(/2 windows match.*<image-data-\w+>\nid 1: "Report".*id 2/s)
    expect(several + none).not.toContain('Salaries')
  })

  test('a minimized one is not captured', async () => {
    await expect(desktop.window('Excel', signal)).rejects.toThrow('minimized')
  })

  test('a title is one bounded line', async () => {
    expect((await desktop.list()).windows[4].title).toMatch(/^Long x{295}…$/)
  })
})

describe.skipIf(process.platform === 'win32')('other programs', () => {
  test("macOS's permission is checked, and the setting and the launching app are named", async () => {
    const folder = await temporaryFolder()
    const check = async (script) =>
      checkScreenRecording({ TERM_PROGRAM: 'iTerm.app' }, await writeProgram(folder, crypto.randomUUID(), script))
    expect(await check('echo true')).toEqual([])
    await expect(check('echo false')).rejects.toThrow(
      /\(iTerm\.app\) in System Settings > Privacy & Security > Screen Recording/,
    )
    expect(await check('exit 1')).toEqual([noteSaying('could not be checked')])
  })

  async function waylandWith(tools, XDG_CURRENT_DESKTOP, xwayland) {
    const folder = await temporaryFolder()
    await writeFile(join(folder, 'desktop.png'), await drawSvg(600, 200, ''))
    const works = `echo "\${0##*/} $*" > ${folder}/call; for last; do :; done; /bin/cp ${folder}/desktop.png "$last"`
    for (const [name, script] of Object.entries(tools)) await writeProgram(folder, name, script ?? works)
    const desktop = operationsOn(
      waylandDesktop(xwayland, { PATH: folder, XDG_RUNTIME_DIR: folder, XDG_CURRENT_DESKTOP }),
    )
    return { desktop, call: async () => (await readFile(join(folder, 'call'), 'utf8')).trim().split(' ') }
  }

  test.each([
    ['sway', 'grim -l 1'],
    ['ubuntu:GNOME', 'gnome-screenshot -f'],
    ['KDE', 'spectacle -b -n -f -o'],
  ])('with no portal, Wayland under %s runs %s and leaves no file', async (name, command) => {
    const { desktop, call } = await waylandWith({ grim: null, 'gnome-screenshot': null, spectacle: null }, name)
    expect((await desktop.screen(undefined, signal)).png).toEqual(await drawSvg(600, 200, ''))
    const words = await call()
    expect(words.slice(0, -1).join(' ')).toBe(command)
    await expect(access(words.at(-1))).rejects.toThrow('ENOENT')
  })

  test('one Wayland display is cut from the whole desktop', async () => {
    const layout = desktopOf('linux', [monitor('DP-1', -100, 100, 100, 1), monitor('DP-2', 0, 200, 80, 1)])
    const { desktop } = await waylandWith({ grim: null }, 'sway', layout)
    expect(await desktop.screen('dp-2', signal)).toMatchObject({
      scale: 2,
      part: { x: 200, y: 0, width: 400, height: 160 },
    })
  })

  test('with no working Wayland tool, the error has each complaint and what to install', async () => {
    const { desktop } = await waylandWith({ grim: 'echo unsupported compositor >&2; exit 1' }, 'GNOME')
    await expect(desktop.screen(undefined, signal)).rejects.toThrow(
      /install xdg-desktop-portal.*portal failed.*grim failed: unsupported compositor/s,
    )
    await expect(desktop.window('Files', signal)).rejects.toThrow('use target "screen" with region')
  })
})
