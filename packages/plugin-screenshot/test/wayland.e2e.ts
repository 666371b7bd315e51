import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { lacks, NO_DISPLAY, startHost } from '@dsh-image/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { waylandDesktop } from '../src/desktop/wayland.ts'
import { colourAt, sizeOf } from './support.ts'
import { startSway } from './sway.ts'

describe.skipIf(process.platform !== 'linux' || lacks('wayland'))('a real Wayland desktop', () => {
  let sway
  let host

  beforeAll(async () => {
    sway = await startSway()
    // The plugin then asks the portal first, although grim is at hand.
    const env = { ...NO_DISPLAY, ...sway.env, XDG_CURRENT_DESKTOP: 'GNOME' }
    host = await startHost({ plugins: ['screenshot'], settings: { 'image-screenshot': { approval: 'never' } }, env })
  })
  afterAll(() => Promise.all([host?.close(), sway.close()]))

  test('the portal gives the screen, and its file is removed', async () => {
    await sway.answerNext(true)
    expect((await host.call('screenshot', { target: 'screen', output_path: 'a.png' })).text).toContain('Captured')
    const png = await readFile(join(host.workspace, 'a.png'))
    expect([await sizeOf(png), await colourAt(png, 9, 9), await colourAt(png, 799, 9)]).toEqual([
      '800x600',
      'ff0000',
      '0000ff',
    ])
    // The wlroots backend always writes there.
    expect(existsSync('/tmp/out.png')).toBe(false)
  })

  test("the user's refusal is final", async () => {
    await sway.answerNext(false)
    expect(await host.call('screenshot', { target: 'screen' })).toMatchObject({
      isError: true,
      text: expect.stringContaining('The desktop did not allow the screenshot'),
    })
  })

  test('Sway is asked through grim, and through the portal without it', async () => {
    const capture = (PATH) =>
      waylandDesktop(undefined, { ...sway.env, PATH }).captureDisplay({}, new AbortController().signal)
    await sway.answerNext(false)
    expect(await sizeOf((await capture(process.env.PATH)).png)).toBe('800x600')
    await sway.answerNext(true)
    expect(await sizeOf((await capture('')).png)).toBe('800x600')
  })
})
