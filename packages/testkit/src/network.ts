// A user's network on loopback: names that resolve, TLS, and real proxies. It needs `lacks('proxies', 'names')` to be false.
import { spawn } from 'node:child_process'
import { createHash, X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { type AddressInfo, connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createServer as createTlsServer } from 'node:tls'
import { findHostsLibrary } from '../../../scripts/system-packages.mjs'
import { run } from './checkout.ts'
import { findProgram } from './programs.ts'
import { type LocalServer, serve } from './server.ts'

/** A reserved name that looks public. It resolves to loopback, and only where `namesEnv` is set. */
export const TEST_HOST = 'provider.test'

export interface Login {
  user: string
  password: string
}

export type Network = Awaited<ReturnType<typeof startNetwork>>

export async function startNetwork() {
  const folder = await mkdtemp(join(tmpdir(), 'dsh-image-network-'))
  const file = (name: string) => join(folder, name)
  const closers: (() => unknown)[] = []

  await writeFile(file('hosts'), `127.0.0.1 ${TEST_HOST}\n`)
  const namesEnv = { LD_PRELOAD: findHostsLibrary(), NSS_WRAPPER_HOSTS: file('hosts') }

  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${TEST_HOST} -addext subjectAltName=DNS:${TEST_HOST}`
  await run('openssl', [...request.split(' '), '-keyout', file('key'), '-out', file('cert')])
  const [key, cert] = [await readFile(file('key')), await readFile(file('cert'))]
  const publicKey = new X509Certificate(cert).publicKey.export({ type: 'spki', format: 'der' })
  const trust = `--ignore-certificate-errors-spki-list=${createHash('sha256').update(publicKey).digest('base64')}`
  await writeFile(file('browser'), `#!/bin/sh\nexec ${findProgram('chromium')} ${trust} "$@"\n`, { mode: 0o755 })

  async function startProgram(program: string, args: string[], port: number): Promise<void> {
    const child = spawn(program, args, { env: { ...process.env, ...namesEnv }, stdio: 'ignore' })
    closers.push(() => child.kill('SIGKILL') && once(child, 'exit'))
    for (let polls = 0; polls < 200; polls++, await sleep(25)) {
      const socket = connect(port, '127.0.0.1')
      const connected = await once(socket, 'connect').catch(() => false)
      socket.destroy()
      if (connected) return
    }
    throw new Error(`${program} did not start`)
  }

  return {
    namesEnv,
    /** Makes a Node process trust `withTls`. */
    trustEnv: { NODE_EXTRA_CA_CERTS: file('cert') },
    /** A Chromium that trusts `withTls`. */
    browserPath: file('browser'),
    /** Puts TLS in front of a server, and returns its address under `TEST_HOST`. */
    async withTls({ url }: LocalServer): Promise<string> {
      const front = createTlsServer({ key, cert }, (socket) => {
        const back = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => socket.destroy())
        socket.on('error', () => back.destroy())
        socket.pipe(back).pipe(socket)
      })
      await once(front.listen(0, '127.0.0.1').unref(), 'listening')
      closers.push(() => front.close())
      return `https://${TEST_HOST}:${(front.address() as AddressInfo).port}`
    },
    /** Starts tinyproxy or microsocks, and returns its address. */
    async startProxy(scheme: 'http' | 'socks5', login?: Login): Promise<string> {
      const port = await freePort()
      if (scheme === 'http') {
        const auth = login ? `BasicAuth ${login.user} ${login.password}\n` : ''
        await writeFile(file(`${port}.conf`), `Port ${port}\nListen 127.0.0.1\nMaxClients 50\nTimeout 60\n${auth}`)
        await startProgram('tinyproxy', ['-d', '-c', file(`${port}.conf`)], port)
      } else {
        const auth = login ? ['-u', login.user, '-P', login.password] : []
        await startProgram('microsocks', ['-i', '127.0.0.1', '-p', `${port}`, ...auth], port)
      }
      return `${scheme}://${login ? `${login.user}:${encodeURIComponent(login.password)}@` : ''}127.0.0.1:${port}`
    },
    async close() {
      await Promise.all(closers.map((close) => close()))
      await rm(folder, { recursive: true })
    },
  }
}

async function freePort(): Promise<number> {
  const server = await serve(() => {})
  await server.close()
  return Number(new URL(server.url).port)
}
