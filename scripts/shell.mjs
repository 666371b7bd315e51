import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..')

/** PATH before the checkout's own tools are put on it. */
export const USER_PATH = process.env.PATH ?? ''

const WINDOWS = process.platform === 'win32'

export function spawn(command, args, options) {
  // On Windows, these are batch files, which only a shell can start.
  if (!WINDOWS || !['npm', 'pnpm', 'dsh'].includes(command)) return spawnSync(command, args, { cwd: ROOT, ...options })
  return spawnSync([command, ...args.map((arg) => `"${arg}"`)].join(' '), { cwd: ROOT, shell: true, ...options })
}

/** Runs a command in view of the user, and exits with its status if it fails. */
export function run(command, args, options = {}) {
  const { status, error } = spawn(command, args, { stdio: 'inherit', ...options })
  if (error) console.error(`Could not run ${command}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/** Runs a step of the set-up, showing its output only if it fails. */
export function runQuietly(command, args, options = {}) {
  const { status, stdout, stderr, error } = spawn(command, args, { encoding: 'utf8', maxBuffer: 2 ** 28, ...options })
  if (status === 0) return
  console.error(`${stdout ?? ''}${stderr ?? ''}\n${command} ${args.join(' ')} failed. ${error?.message ?? ''}`)
  process.exit(status ?? 1)
}

/** What a command prints, or undefined if it fails or does not exist. */
export function outputOf(command, args, options = {}) {
  const { status, stdout } = spawn(command, args, { encoding: 'utf8', ...options })
  return status === 0 ? stdout.trim() : undefined
}

export function prependToPath(...folders) {
  process.env.PATH = [...folders, process.env.PATH].join(delimiter)
}

/** Returns what `read` makes of the command line. If it throws, prints why with the usage, and exits. */
export function withUsage(usage, read) {
  try {
    return read()
  } catch (error) {
    console.error(`${error.message}\n${usage}`)
    process.exit(2)
  }
}

export function hashOf(...contents) {
  return contents.reduce((hash, content) => hash.update(content), createHash('sha256')).digest('hex')
}

/** Runs `step` unless the stamp file shows that it has run for this fingerprint. */
export function whenChanged(stamp, fingerprint, step) {
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return
  step()
  mkdirSync(dirname(stamp), { recursive: true })
  writeFileSync(stamp, fingerprint)
}
