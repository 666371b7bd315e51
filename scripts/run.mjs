// The entry of every npm script: sets the checkout up, then does one task.
// The scripts run on whatever Node the machine has, so they use nothing newer than Node 18 and no dependency.
import { copyFileSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { doctor } from './doctor.mjs'
import { PACKAGES } from './packages.mjs'
import { plugins } from './plugins.mjs'
import { pack, setUp } from './setup.mjs'
import { ROOT, run } from './shell.mjs'
import { start } from './start.mjs'
import { installSystemPackages } from './system-packages.mjs'

const exec = (...args) => run('pnpm', ['exec', ...args])

const TASKS = {
  start,
  plugins,
  doctor,

  /** With arguments, runs only the tests that they select. */
  test(args) {
    installSystemPackages()
    if (args.length === 0) {
      exec('biome', 'check', '--error-on-warnings')
      exec('turbo', 'run', 'types', 'publint', '--concurrency=3', '--output-logs=errors-only')
    }
    exec('vitest', 'run', ...args)
  },

  pack() {
    const folder = join(ROOT, 'artifacts')
    const tarballs = pack(PACKAGES)
    rmSync(folder, { recursive: true, force: true })
    mkdirSync(folder)
    for (const { file, path } of tarballs) {
      copyFileSync(path, join(folder, file))
      console.log(join('artifacts', file))
    }
  },

  bench(args) {
    installSystemPackages()
    run('node', ['bench/index.ts', ...args])
  },

  load(args) {
    installSystemPackages()
    run('node', ['bench/load.ts', ...args])
  },

  format: () => exec('biome', 'check', '--write'),
}

const [task, ...args] = process.argv.slice(2)
setUp()
TASKS[task](args)
