// The browser's DevTools pipe. Each message is JSON, and ends with a zero byte.
import { EventEmitter } from 'node:events'
import type { Readable, Writable } from 'node:stream'
import type { ConnectOverCDPTransport } from 'playwright-core'

export interface DevToolsMessage {
  method?: string
  sessionId?: string
  params?: Record<string, unknown>
}

/** Playwright's connection. It ignores the sessions that it has not made, so `post` and `messages` serve those. */
export interface Pipe extends ConnectOverCDPTransport {
  /** Sends a command, and does not wait for its reply. */
  post(command: DevToolsMessage): void
  messages: EventEmitter<{ message: [DevToolsMessage] }>
}

/** Playwright passes on the host of a proxy's URL as it is, so the rules travel there. */
const RULES_SCHEME = 'rules://'

/** What to give Playwright as a context's proxy. `rules` are written as for Chromium's `--proxy-server`. */
export const proxyServerFor = (rules: string) => RULES_SCHEME + encodeURIComponent(rules)

export function openPipe(input: Writable, output: Readable, close: () => void): Pipe {
  const disconnect = () => setImmediate(() => pipe.onclose?.())
  const write = (message: object) => input.write(`${JSON.stringify(message)}\0`, (error) => error && disconnect())
  let lastId = 0
  const pipe: Pipe = {
    close,
    send(message: DevToolsMessage) {
      const { method, params } = message
      if (method === 'Target.createBrowserContext' && params)
        params.proxyServer = decodeURIComponent(`${params.proxyServer}`.slice(RULES_SCHEME.length))
      write(message)
    },
    post: (command) => write({ ...command, id: ++lastId }),
    messages: new EventEmitter(),
  }
  // Each tab with a device listens.
  pipe.messages.setMaxListeners(0)

  function receive(json: string): void {
    const message = JSON.parse(json)
    pipe.messages.emit('message', message)
    pipe.onmessage?.(message)
  }

  let unfinished = ''
  output.setEncoding('utf8').on('data', (chunk: string) => {
    const messages = chunk.split('\0')
    messages[0] = unfinished + messages[0]
    unfinished = messages.pop() ?? ''
    // Playwright needs each message in a task of its own.
    for (const message of messages) setImmediate(receive, message)
  })
  for (const stream of [input, output]) stream.on('error', disconnect).on('close', disconnect)
  return pipe
}
