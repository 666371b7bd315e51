import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { hashOf, outputOf, ROOT, runQuietly, whenChanged } from './shell.mjs'
import { ensureToolchain } from './toolchain.mjs'

/** Gets Node, pnpm and the dependencies. When they are in place it needs no network. */
export function setUp() {
  process.env.TURBO_TELEMETRY_DISABLED = '1'
  process.env.TURBO_NO_UPDATE_NOTIFIER = '1'
  ensureToolchain()
  const manifests = ['pnpm-lock.yaml', 'pnpm-workspace.yaml'].map((name) => readFileSync(join(ROOT, name)))
  const fingerprint = hashOf(ROOT, outputOf('node', ['--version']), ...manifests)
  whenChanged(join(ROOT, 'node_modules/.set-up'), fingerprint, () => {
    console.error('Installing dependencies …')
    runQuietly('pnpm', ['install', '--frozen-lockfile', '--config.confirmModulesPurge=false'])
  })
}

/** Builds and packs those of `packages` that have changed, and returns them all. */
export function pack(packages) {
  runQuietly('pnpm', ['exec', 'turbo', 'run', 'tarball', ...packages.map(({ name }) => `--filter=${name}`)])
  return packages
}
