import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { stringify } from 'yaml'
import { type Api, type Chat, openChat, type ToolResult } from './chat.ts'
import { run } from './checkout.ts'
import { createHome, type Home, type HomeOptions } from './home.ts'
import { HOST_BIN } from './host-install.ts'
import { TEXT_MODEL, type ToolCall, textOf } from './main-model.ts'
import type { Json } from './wire.ts'

/** The real host, serving its web API. */
export interface Host extends Home {
  url: string
  process: ChildProcess
  /** Everything it has printed. */
  output: string
  /** Calls the host's own API and throws its refusals. */
  api: Api
  /** Calls one of our plugins' channels, as its browser half does. */
  rpc(channel: string, operation: string, payload?: object): Promise<Json>
  /** A new conversation, or with `id` an earlier one. */
  chat(options?: { id?: string; agentPreset?: string }): Promise<Chat>
  /** One tool call in a new conversation. */
  call(name: string, args: object): Promise<ToolResult>
  /** Rewrites `settings.yaml` and waits until the host has read it. */
  changeSettings(settings: object): Promise<void>
  start(): Promise<void>
  stop(signal?: NodeJS.Signals): Promise<void>
  restart(): Promise<void>
  /** Stops it and removes its home. */
  close(): Promise<void>
}

// From dsh 0.1.1 the host lists a model that sees. Tests that want one declare it, with `SEEING_MODELS`.
const TEXT_ONLY_MODELS = { id: 'llm-deepseek', config: { models: [{ id: TEXT_MODEL }, { id: 'deepseek-v4-pro' }] } }

export async function startHost(options: HomeOptions): Promise<Host> {
  const home = await createHome('web', options)
  if (process.env.DSH_IMAGE_HOST) await writeFile(join(home.home, 'cordis.patch.yml'), stringify([TEXT_ONLY_MODELS]))

  async function post(path: string, method: string, payload: object): Promise<Json> {
    const response = await fetch(`${host.url}/${path}/${method}`, {
      method: 'POST',
      // The host closes a connection that is idle for 5 s, and a request that is sent on it just then fails.
      headers: { 'content-type': 'application/json', connection: 'close' },
      body: JSON.stringify({ type: 'client-request', rpcId: crypto.randomUUID(), method, payload }),
    })
    if (!response.ok) throw new Error(`${method}: HTTP ${response.status} ${await response.text()}`)
    const { result }: Json = await response.json()
    if (!result.ok) throw new Error(`${method}: ${JSON.stringify(result.error)}`)
    return result.value
  }

  const methods: Omit<Host, keyof Home | 'url' | 'process'> = {
    output: '',
    api: (method, payload = {}) => post('api', method, payload),
    async rpc(channel, operation, payload = {}) {
      const outcome = await post(channel, operation, payload)
      if ('error' in outcome) throw new Error(outcome.error)
      return outcome.value
    },
    async chat({ id, agentPreset } = {}) {
      const sessionId = id ?? (await host.api('session.create', { cwd: home.workspace, agentPreset })).sessionId
      return openChat(host.api, home.model, sessionId)
    },
    call: async (name, args) => (await host.chat()).call(name, args),
    async changeSettings(settings) {
      // The host publishes the file as a whole, so one changed value in a section of its own shows that it has.
      const stamp = String(performance.now())
      await home.writeSettings({ ...settings, 'web-search-deepseek': { testStamp: stamp } })
      for (let polls = 0; !JSON.stringify(await host.api('settings.describe')).includes(stamp); polls++) {
        if (polls === 300) throw new Error('The host did not read the new settings')
        await sleep(40)
      }
    },
    async start() {
      const args = [HOST_BIN, '--profile', 'web', '--port', '0', '--no-open']
      const child = spawn(process.execPath, args, {
        cwd: home.workspace,
        env: home.env,
        stdio: ['ignore', 'pipe', 'pipe'],
      })
      host.process = child
      const earlier = host.output.length
      host.url = await new Promise((resolve, reject) => {
        const record = (chunk: Buffer) => {
          host.output += chunk
          const url = /http:\/\/127\.0\.0\.1:\d+/.exec(host.output.slice(earlier))?.[0]
          if (url) resolve(url)
        }
        child.stdout.on('data', record)
        child.stderr.on('data', record)
        child.on('close', () => reject(new Error(`The host exited:\n${host.output}`)))
      })
    },
    async stop(signal = 'SIGTERM') {
      if (host.process.exitCode !== null || host.process.signalCode !== null) return
      host.process.kill(signal)
      await once(host.process, 'exit')
    },
    async restart() {
      await host.stop()
      await host.start()
    },
    async close() {
      await host.stop()
      await home.remove()
    },
  }
  const host = { ...home, ...methods } as Host
  await host.start().catch(async (error) => {
    await home.remove()
    throw error
  })
  return host
}

/** Runs one task in a headless home and returns the tool results that the main model was given. */
export async function runHeadless(home: Home, steps: ToolCall[][]): Promise<{ results: string[]; output: string }> {
  const args = [HOST_BIN, '--profile', 'headless', home.model.script(steps)]
  const { stdout, stderr } = await run(process.execPath, args, { cwd: home.workspace, env: home.env })
  const messages: Json[] = home.model.requests.findLast(({ tools }) => tools.length > 0)?.body.messages ?? []
  return { results: messages.filter(({ role }) => role === 'tool').map(textOf), output: stdout + stderr }
}
