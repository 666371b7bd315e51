import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { PLUGINS as PACKAGES } from '../../../scripts/packages.mjs'
import { ROOT } from '../../../scripts/shell.mjs'

export { ROOT }

export const run = promisify(execFile)

/** The plugins in the checkout, by short name: `understand` for `packages/plugin-understand`. */
export const PLUGINS = Object.keys(PACKAGES)

export const tarballOf = (plugin: string) => PACKAGES[plugin]?.path ?? assert.fail(`There is no plugin "${plugin}"`)

/** Builds and packs whatever has changed. */
export async function packPlugins(): Promise<void> {
  const args = ['exec', 'turbo', 'run', 'tarball', '--filter=@dsh-image/plugin-*', '--output-logs=errors-only']
  await run('pnpm', args, { cwd: ROOT, env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' } }).catch((error) => {
    throw new Error(`Packing failed:\n${error.stdout}${error.stderr}`)
  })
}
