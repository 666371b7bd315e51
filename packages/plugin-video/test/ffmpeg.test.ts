import { once } from 'node:events'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { runFfmpeg } from '../src/ffmpeg.ts'

const call = { program: '', path: 'a.mp4', format: 'mp4', after: [], claim: { signal: new AbortController().signal } }

test('without ffmpeg, the message says how to install it', async () => {
  vi.stubEnv('PATH', '')
  onTestFinished(() => void vi.unstubAllEnvs())
  await expect(runFfmpeg(call, buffer)).rejects.toThrow(/not on PATH.*install it with ".*ffmpeg"/i)
})

test.skipIf(process.platform === 'win32')('stopping ends the process', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'dsh-image-ffmpeg-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  const program = join(folder, 'ffmpeg')
  await writeFile(program, '#!/bin/sh\necho $$\nexec sleep 60\n', { mode: 0o700 })
  const stop = new AbortController()
  let pid
  const running = runFfmpeg({ ...call, program, claim: { signal: stop.signal } }, async (output) => {
    pid = Number((await once(output, 'data'))[0])
    stop.abort()
    await buffer(output)
  })
  await expect(running).rejects.toThrow('aborted')
  expect(() => process.kill(pid, 0)).toThrow('ESRCH')
})
