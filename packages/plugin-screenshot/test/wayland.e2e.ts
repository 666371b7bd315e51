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
  const onSway = (PATH) =>
    waylandDesktop(undefined, { ...sway.env, PATH }).captureDisplay({}, new AbortController().signal)

  beforeAll(async () => {
    sway = await startSway()
    // The plugin then asks the portal first, although grim is at hand.
    const env = { ...NO_DISPLAY, ...sway.env, XDG_CURRENT_DESKTOP: 'GNOME' }
    host = await startHost({ plugins: ['screenshot'], settings: { 'image-screenshot': { approval: 'never' } }, env })
  })
  afterAll(() => Promise.all([host?.close(), sway.close()]))

  test('the portal gives the screen, and its file is removed', async () => {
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

  test('Sway is asked through the portal when it has no grim', async () => {
    expect(await sizeOf((await onSway('')).png)).toBe('800x600')
  })

  test("the user's refusal is final, and Sway's own tool needs no portal", async () => {
    await sway.refuse()
    expect(await host.call('screenshot', { target: 'screen' })).toMatchObject({
      isError: true,
      text: expect.stringContaining('The desktop did not allow the screenshot'),
    })
    expect(await sizeOf((await onSway(process.env.PATH)).png)).toBe('800x600')
  })
})
