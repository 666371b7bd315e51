import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { lacks } from '@dsh-image/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { createSidecar } from '../src/sidecar/client.ts'
import { stillRunning, temporaryFolder } from './support.ts'

const { signal } = new AbortController()

async function startSidecar(options = {}) {
  const entry = join(await temporaryFolder(), 'sidecar.mjs')
  await writeFile(
    entry,
    `import { serveHost } from '${new URL('../src/sidecar/serve.ts', import.meta.url)}'
    serveHost({ pid: () => process.pid, crash: () => process.kill(process.pid, 'SIGKILL'), wait: () => new Promise(() => {}), stall() { for (;;); } })`,
  )
  const sidecar = createSidecar(pathToFileURL(entry), {
    job: 'The job',
    deadlineMs: 20_000,
    idleMs: 20_000,
    ...options,
  })
  onTestFinished(sidecar.stop)
  return { keepFor: sidecar.keepFor, call: (operation, given = signal) => sidecar.call(operation, undefined, given) }
}

const untilEnded = (pid) => expect.poll(() => stillRunning([{ pid }]), { timeout: 20_000 }).toEqual([])

test.skipIf(lacks('ps'))('a sidecar ends when idle, and comes back on the next call', async () => {
  const { call } = await startSidecar({ idleMs: 200 })
  const pid = await call('pid')
  expect(await call('pid')).toBe(pid)
  await untilEnded(pid)
  expect(await call('pid')).not.toBe(pid)
})

test.skipIf(lacks('ps'))('a sidecar that holds a session outlasts its idle time, and then ends', async () => {
  const { call, keepFor } = await startSidecar({ idleMs: 50 })
  const pid = await call('pid')
  keepFor(2000)
  await sleep(300)
  expect(await call('pid')).toBe(pid)
  await untilEnded(pid)
})

test('a crash fails only its own call', async () => {
  const { call } = await startSidecar()
  await expect(call('crash')).rejects.toThrow('The job ended early (SIGKILL)')
  expect(await call('pid')).toBeGreaterThan(0)
})

test.skipIf(lacks('ps'))('a stalled call can be cancelled, and its process is killed', async () => {
  const { call } = await startSidecar()
  const pid = await call('pid')
  await expect(call('stall', AbortSignal.timeout(100))).rejects.toThrow('aborted')
  await untilEnded(pid)
})

test('a call that is never answered ends at its deadline', async () => {
  const { call } = await startSidecar({ deadlineMs: 100 })
  await expect(call('wait')).rejects.toThrow('no answer within 0.1 s')
})
