import { mkdir, symlink, writeFile } from 'node:fs/promises'
import { delimiter, join } from 'node:path'
import { ROOT } from './checkout.ts'
import { findProgram } from './programs.ts'

// The developer's keys and settings, and what npm, pnpm and vitest set for the scripts that they run.
const DEVELOPER_VARIABLE =
  /^(DSH|DEEPSEEK|VITEST|TURBO|PNPM_(PACKAGE|SCRIPT)|npm_(package|lifecycle|command|execpath|node_execpath|config_(local_prefix|user_agent))|pnpm_config_verify)|^(NODE|NODE_PATH|NODE_ENV|INIT_CWD|TEST|MODE|CI)$|_API_KEY$/

/** The environment of a user's shell, with nothing of the checkout. Links to Node and pnpm are put in `folder`. */
export async function bareEnvironment(folder: string): Promise<Record<string, string | undefined>> {
  await mkdir(folder)
  await symlink(process.execPath, join(folder, 'node'))
  await writeFile(join(folder, 'pnpm'), `#!/bin/sh\nexec '${findProgram('pnpm')}' "$@"\n`, { mode: 0o755 })
  const system = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((path) => !path.startsWith(ROOT) && !path.includes('node_modules'))
  const kept = Object.entries(process.env).filter(([name]) => !DEVELOPER_VARIABLE.test(name))
  return { ...Object.fromEntries(kept), PATH: [folder, ...system].join(delimiter) }
}
