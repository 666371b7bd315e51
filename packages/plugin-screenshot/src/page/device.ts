import { InputError } from '@dsh-image/core-image'
import type { Browser, CDPSession, Page } from 'playwright-core'
import { brief } from '../text.ts'
import { pipeOf } from './launch.ts'
import type { DevToolsMessage } from './pipe.ts'

export interface Device {
  userAgent: string
  isMobile: boolean
  hasTouch: boolean
}

/** The parts of a tab that emulation needs. */
export interface EmulatedTab {
  browser: Browser
  page: Page
  devtools: CDPSession
}

const HOLD_FRAMES = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true, filter: [{ type: 'iframe' }] }

/** For each tab, the function that stops giving its device to new frames. */
const stoppers = new WeakMap<EmulatedTab, () => void>()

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
export async function emulateDevice(tab: EmulatedTab, { userAgent, hasTouch }: Device): Promise<void> {
  const { devtools } = tab
  const pipe = pipeOf(tab.browser)
  const commands = [
    { method: 'Emulation.setUserAgentOverride', params: { userAgent } },
    { method: 'Emulation.setTouchEmulationEnabled', params: { enabled: hasTouch, maxTouchPoints: 5 } },
    { method: 'Target.setAutoAttach', params: HOLD_FRAMES },
  ]
  const frameSessions = new Set<string | undefined>()

  function setUpFrame({ sessionId }: { sessionId?: string }): void {
    frameSessions.add(sessionId)
    for (const command of commands) pipe.post({ ...command, sessionId })
    pipe.post({ method: 'Runtime.runIfWaitingForDebugger', sessionId })
  }

  function setUpInnerFrame({ method, sessionId, params = {} }: DevToolsMessage): void {
    if (method === 'Target.attachedToTarget' && frameSessions.has(sessionId)) setUpFrame(params)
  }

  function stop(): void {
    devtools.off('Target.attachedToTarget', setUpFrame)
    pipe.messages.off('message', setUpInnerFrame)
    tab.page.off('close', stop)
  }

  // In a session, this lets go of the frames that have an earlier device.
  await devtools.send('Target.setAutoAttach', { autoAttach: false, waitForDebuggerOnStart: false, flatten: true })
  stoppers.get(tab)?.()
  stoppers.set(tab, stop)
  devtools.on('Target.attachedToTarget', setUpFrame)
  pipe.messages.on('message', setUpInnerFrame)
  tab.page.on('close', stop)
  await Promise.all(commands.map(({ method, params }) => devtools.send(method as never, params as never)))
}
