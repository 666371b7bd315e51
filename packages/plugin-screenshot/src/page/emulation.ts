import { InputError, type Size } from '@dsh-image/core-image'
import { type Device, type EmulatedTab, emulateDevice, findDevice } from './device.ts'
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
  device?: Device
}

export const DESKTOP: Emulation = { viewport: { width: 1280, height: 720 }, scale: 1, colorScheme: 'light' }

export async function emulate(tab: EmulatedTab, current: Emulation, request: EmulationRequest): Promise<Emulation> {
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
    device && emulateDevice(tab, device),
  ])
  return next
}

export async function setViewport(
  { devtools }: Pick<EmulatedTab, 'devtools'>,
  size: Size,
  { scale, device } = DESKTOP,
): Promise<void> {
  await devtools.send('Emulation.setDeviceMetricsOverride', {
    ...size,
    deviceScaleFactor: scale,
    mobile: device?.isMobile ?? false,
  })
}
