import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { tmpdir } from 'node:os'
import type { Readable } from 'node:stream'
import { candidatePaths } from '@dsh-image/core-host'
import {
  type Claim,
  codeOf,
  createSlots,
  InputError,
  MAX_IMAGE_PIXELS,
  withDeadline,
  withSlot,
} from '@dsh-image/core-image'

export interface FfmpegCall {
  /** Empty looks on PATH. */
  program: string
  path: string
  format: string
  /** Options for the input, and for the output. */
  before?: string[]
  after: string[]
  claim: Claim
}

const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'brew install ffmpeg',
  win32: 'winget install Gyan.FFmpeg',
}
export const INSTALL_COMMAND = INSTALL[process.platform] ?? 'sudo apt-get install ffmpeg'
const DEADLINE_MS = 10 * 60_000
const MAX_LOG_CHARS = 64_000

// Each takes 100 to 400 MB.
const processes = createSlots(6, { share: 3 })

export const commandOf = (program: string) => (program.trim() && candidatePaths(program)[0]) || 'ffmpeg'

/** Runs ffmpeg on one file, and ends it as soon as `consume` returns. */
export function runFfmpeg<T>(
  call: FfmpegCall,
  consume: (output: Readable) => Promise<T>,
): Promise<{ value: T; log: string }> {
  const { program, path, format, before = [], after, claim } = call
  // With the container named, no playlist or other list of files can take its place.
  const container = ['webm', 'mkv'].includes(format) ? 'matroska' : 'mov'
  const input = [
    '-protocol_whitelist',
    'file',
    '-f',
    container,
    '-max_pixels',
    `${MAX_IMAGE_PIXELS}`,
    '-i',
    `file:${path}`,
  ]
  const args = [
    '-nostdin',
    '-hide_banner',
    '-nostats',
    '-loglevel',
    'level+info',
    ...before,
    ...input,
    '-map',
    '0:V:0',
    ...after,
    'pipe:1',
  ]
  const expired = () =>
    new InputError(`The recording took over ${DEADLINE_MS / 60_000} minutes to decode. Pick a part, as with #t=0,60.`)

  async function runNow(signal: AbortSignal) {
    // Windows looks for programs in the working directory first, so that is never the workspace.
    const child = spawn(commandOf(program), args, {
      cwd: tmpdir(),
      signal,
      killSignal: 'SIGKILL',
      stdio: ['ignore', 'pipe', 'pipe'],
      windowsHide: true,
    })
    const closed = new Promise((resolve) => child.on('close', resolve).on('error', () => {}))
    await once(child, 'spawn').catch((error) => Promise.reject(notStarted(program, error)))
    let log = ''
    child.stderr.setEncoding('utf8').on('data', (text) => {
      if (log.length < MAX_LOG_CHARS) log += text
    })
    const value = await consume(child.stdout).finally(() => {
      if (!child.stdout.readableEnded) child.kill('SIGKILL')
      return closed
    })
    signal.throwIfAborted()
    return { value, log }
  }
  return withSlot(processes, claim, () => withDeadline(claim.signal, DEADLINE_MS, expired, runNow))
}

function notStarted(program: string, error: unknown): InputError {
  if (program)
    return new InputError(
      `image-video.ffmpegPath cannot be run (${codeOf(error)}). The user must set it to the ffmpeg program.`,
    )
  return new InputError(
    `Reading a video needs ffmpeg, which is not on PATH. The user can install it with "${INSTALL_COMMAND}" and restart dsh, or set image-video.ffmpegPath.`,
  )
}

/** The first error in a log, without ffmpeg's names for its own parts. */
export function firstError(log: string): string | undefined {
  return /^(?:\[[^\]\n]*\] )*\[(?:error|fatal)\] (?:file:.*: )?(.*)/m.exec(log)?.[1]?.trim()
}

/** In seconds. A browser's recording does not state it. */
export function durationIn(log: string): number | undefined {
  const [, time] = /^\[info\] {3}Duration: ([\d:.]+)/m.exec(log) ?? []
  return time?.split(':').reduce((sum, field) => sum * 60 + Number(field), 0)
}
