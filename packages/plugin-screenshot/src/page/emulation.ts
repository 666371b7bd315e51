import { InputError, type Size } from '@dsh-image/core-image'
import type { CDPSession, Page } from 'playwright-core'
import { brief } from '../text.ts'
import { MAX_PIXELS } from './limits.ts'

/** What a call asks for. In a session, what it leaves out stays as it was. */
export interface EmulationRequest {
  viewport?: Size
  device?: string
  scale?: number
  colorScheme?: 'light' | 'dark'
}

export interface Emulation {
  viewport: Size
  scale: number
  colorScheme: 'light' | 'dark'
  device?: { userAgent: string; isMobile: boolean; hasTouch: boolean }
}

export const DESKTOP: Emulation = { viewport: { width: 1280, height: 720 }, scale: 1, colorScheme: 'light' }

export async function emulate(
  tab: { page: Page; devtools: CDPSession },
  current: Emulation,
  request: EmulationRequest,
): Promise<Emulation> {
  const device = request.device ? await findDevice(request.device) : undefined
  const next: Emulation = {
    viewport: request.viewport ?? device?.viewport ?? current.viewport,
    scale: request.scale ?? device?.deviceScaleFactor ?? current.scale,
    colorScheme: request.colorScheme ?? current.colorScheme,
    device: device ?? current.device,
  }
  if (next.viewport.width * next.viewport.height * next.scale ** 2 > MAX_PIXELS)
    throw new InputError(`That viewport and scale make over ${MAX_PIXELS / 1e6} megapixels. Make one of them smaller.`)
  await Promise.all([
    (request.viewport || request.scale || device) && setViewport(tab, next.viewport, next),
    next.colorScheme !== current.colorScheme && tab.page.emulateMedia({ colorScheme: next.colorScheme }),
    device && tab.devtools.send('Emulation.setUserAgentOverride', { userAgent: device.userAgent }),
    device && tab.devtools.send('Emulation.setTouchEmulationEnabled', { enabled: device.hasTouch, maxTouchPoints: 5 }),
  ])
  return next
}

export async function setViewport(
  { devtools }: { devtools: CDPSession },
  size: Size,
  { scale, device } = DESKTOP,
): Promise<void> {
  await devtools.send('Emulation.setDeviceMetricsOverride', {
    ...size,
    deviceScaleFactor: scale,
    mobile: device?.isMobile ?? false,
  })
}

async function findDevice(given: string) {
  const { devices } = await import('playwright-core')
  const plain = (name: string) => name.toLowerCase().replace(/[\s_-]+/g, '')
  const found = Object.entries(devices).find(([name]) => plain(name) === plain(given))
  if (found) return found[1]
  const upright = Object.keys(devices).filter((name) => !name.endsWith('landscape'))
  const alike = upright.filter((name) => plain(name).startsWith(plain(given).slice(0, 4))).slice(-8)
  const examples = alike.length > 0 ? alike : ['iPhone 15', 'Pixel 7', 'iPad Mini']
  throw new InputError(`There is no device "${brief(given, 60)}". Try one such as: ${examples.join(', ')}.`)
}
