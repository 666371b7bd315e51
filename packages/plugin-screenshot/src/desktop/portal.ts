// The Screenshot interface of XDG Desktop Portal. It drops a request whose caller leaves the bus, so gdbus cannot ask.
import { randomUUID } from 'node:crypto'
import { type EventEmitter, on } from 'node:events'
import { readFile, rm } from 'node:fs/promises'
import { inputErrorOf, orAbort, warning, withDeadline } from '@dsh-image/core-image'
import type { Message } from '@jellybrick/dbus-next'

/** The first time, the desktop asks the user. */
const ANSWER_MS = 45_000

const REFUSED = warning(
  'portal-refused',
  "The desktop did not allow the screenshot. Do not try again or by other means unless the user asks. They can allow it in the desktop's dialog, or in its privacy settings.",
)
const UNANSWERED = warning(
  'portal-unanswered',
  `The desktop did not answer within ${ANSWER_MS / 1000} s. It may be asking the user to allow the screenshot. Tell them, then try again.`,
)

/** A PNG of the whole desktop. An `InputError` means that the portal is there, and did not give one. */
export async function captureByPortal(env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<Buffer> {
  const expired = () => inputErrorOf(UNANSWERED)
  const file = await withDeadline(signal, ANSWER_MS, expired, (limited) => askPortal(env, limited))
  // GNOME saves it among the user's pictures.
  return readFile(file).finally(() => rm(file, { force: true }))
}

async function askPortal(env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<URL> {
  const dbus = await import('@jellybrick/dbus-next')
  const bus = dbus.sessionBus({ busAddress: env.DBUS_SESSION_BUS_ADDRESS || `unix:path=${env.XDG_RUNTIME_DIR}/bus` })
  // The library's types leave this event out.
  const broken = new Promise<never>((_, reject) => (bus as EventEmitter).on('error', reject))
  // The answer may come before the call returns.
  const messages = on(bus, 'message', { signal }) as AsyncIterableIterator<[Message]>

  async function ask(): Promise<URL> {
    const options = {
      handle_token: new dbus.Variant('s', randomUUID().replaceAll('-', '')),
      interactive: new dbus.Variant('b', false),
    }
    const call = new dbus.Message({
      destination: 'org.freedesktop.portal.Desktop',
      path: '/org/freedesktop/portal/desktop',
      interface: 'org.freedesktop.portal.Screenshot',
      member: 'Screenshot',
      signature: 'sa{sv}',
      body: ['', options],
    })
    const reply = await bus.call(call)
    for await (const [{ sender, path, member, body }] of messages) {
      if (member !== 'Response' || sender !== reply?.sender || path !== reply?.body[0]) continue
      const [response, { uri }] = body as [number, { uri?: { value: string } }]
      if (response === 0 && uri) return new URL(uri.value)
      break
    }
    throw inputErrorOf(REFUSED)
  }

  // Leaving the bus also closes a dialog that is still open.
  return orAbort(signal, Promise.race([ask(), broken])).finally(() => bus.disconnect())
}
