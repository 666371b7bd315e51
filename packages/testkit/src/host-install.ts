import { existsSync, readFileSync } from 'node:fs'
import { cp, writeFile } from 'node:fs/promises'
import { tmpdir, userInfo } from 'node:os'
import { join } from 'node:path'
import { hashOf } from '../../../scripts/shell.mjs'
import { ROOT, run } from './checkout.ts'

// Tests run a host outside the checkout, so that a plugin cannot lean on the workspace's packages by accident.
const MANIFESTS = ['package.json', 'pnpm-workspace.yaml', 'pnpm-lock.yaml', 'packages/testkit/package.json']
const fingerprint = hashOf(ROOT, readFileSync(join(ROOT, 'pnpm-lock.yaml')))

/** A folder whose `node_modules` holds the host. `DSH_IMAGE_HOST` names one of your own. */
const folder =
  process.env.DSH_IMAGE_HOST ?? join(tmpdir(), `dsh-image-host-${userInfo().uid}-${fingerprint.slice(0, 12)}`)

export const HOST_BIN = join(folder, 'node_modules/@deepseek-ai/dsh/lib/bin.js')

export async function installHost(): Promise<void> {
  const done = join(folder, 'installed')
  if (process.env.DSH_IMAGE_HOST || existsSync(done)) return
  await Promise.all(MANIFESTS.map((name) => cp(join(ROOT, name), join(folder, name))))
  await run('pnpm', ['install', '--prod', '--frozen-lockfile', '--prefer-offline'], { cwd: folder })
  await writeFile(done, '')
}
