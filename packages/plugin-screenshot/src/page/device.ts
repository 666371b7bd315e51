import { InputError } from '@dsh-image/core-image'
import type { CDPSession } from 'playwright-core'
import { brief } from '../text.ts'

export interface Device {
  userAgent: string
  isMobile: boolean
  hasTouch: boolean
}

type Send = (method: string, params?: object) => Promise<unknown>
type DevToolsEvent = { method?: string; params?: object }

// Playwright drops the messages of flat sessions that it has not made itself.
const HOLD_FRAMES = { autoAttach: true, waitForDebuggerOnStart: true, flatten: false, filter: [{ type: 'iframe' }] }

const listeners = new WeakMap<CDPSession, (event: DevToolsEvent) => void>()
let lastId = 0

export async function findDevice(given: string) {
  const { devices } = await import('playwright-core')
  const plain = (name: string) => name.toLowerCase().replace(/[\s_-]+/g, '')
  const found = Object.entries(devices).find(([name]) => plain(name) === plain(given))
  if (found) return found[1]
  const upright = Object.keys(devices).filter((name) => !name.endsWith('landscape'))
  const alike = upright.filter((name) => plain(name).startsWith(plain(given).slice(0, 4))).slice(-8)
  const examples = alike.length > 0 ? alike : ['iPhone 15', 'Pixel 7', 'iPad Mini']
  throw new InputError(`There is no device "${brief(given, 60)}". Try one such as: ${examples.join(', ')}.`)
}

/** A frame of another site has a process and a DevTools session of its own, so it is held until it has the device too. */
export async function emulateDevice(devtools: CDPSession, device: Device): Promise<void> {
  const toPage: Send = (method, params) => devtools.send(method as never, params as never)
  const setUp = (send: Send) => [
    send('Emulation.setUserAgentOverride', { userAgent: device.userAgent }),
    send('Emulation.setTouchEmulationEnabled', { enabled: device.hasTouch, maxTouchPoints: 5 }),
    send('Target.setAutoAttach', HOLD_FRAMES),
  ]

  function onEvent(toParent: Send, { method, params }: DevToolsEvent): void {
    const { sessionId, message = '' } = (params ?? {}) as { sessionId?: string; message?: string }
    const toFrame: Send = (method, params) =>
      toParent('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: ++lastId, method, params }) })
    if (method === 'Target.receivedMessageFromTarget') onEvent(toFrame, JSON.parse(message))
    // The frame may be removed meanwhile.
    if (method === 'Target.attachedToTarget')
      void Promise.allSettled([...setUp(toFrame), toFrame('Runtime.runIfWaitingForDebugger')])
  }

  // In a session, this lets go of the frames that have an earlier device.
  await devtools.send('Target.setAutoAttach', { autoAttach: false, waitForDebuggerOnStart: false })
  const earlier = listeners.get(devtools)
  if (earlier) devtools.off('event', earlier)
  const listener = (event: DevToolsEvent) => onEvent(toPage, event)
  listeners.set(devtools.on('event', listener), listener)
  await Promise.all(setUp(toPage))
}
