import { existsSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { outputOf, prependToPath, ROOT, runQuietly } from './shell.mjs'

const pnpmVersion = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).packageManager.split('@')[1]

const TOOLS = [
  {
    command: 'node',
    suits: (major, minor) => major >= 24 || (major === 22 && minor >= 19),
    conda: 'nodejs=24',
    npm: 'node@24.21.0',
  },
  { command: 'pnpm', suits: (major) => major >= 11, conda: 'pnpm=11', npm: `pnpm@${pnpmVersion}` },
]

function isReady({ command, suits }) {
  // Asked outside the checkout, where a pnpm would try to download the version that package.json names.
  const version = /(\d+)\.(\d+)/.exec(outputOf(command, ['--version'], { cwd: tmpdir() }) ?? '')
  return version !== null && suits(Number(version[1]), Number(version[2]))
}

/** Puts a new enough Node and pnpm on PATH: the machine's, else conda-forge's, else npm's, kept in `.tools`. */
export function ensureToolchain() {
  for (const tool of TOOLS) {
    const folder = join(ROOT, '.tools', tool.command)
    const programs = [
      folder,
      join(folder, 'bin'),
      join(folder, 'node_modules/node/bin'),
      join(folder, 'node_modules/.bin'),
    ]
    if (!existsSync(folder) && isReady(tool)) continue
    prependToPath(...programs)
    if (existsSync(folder) && isReady(tool)) continue

    console.error(`Installing ${tool.command} into .tools …`)
    rmSync(folder, { recursive: true, force: true })
    outputOf('micromamba', ['create', '-y', '-p', folder, '--override-channels', '-c', 'conda-forge', tool.conda])
    if (isReady(tool)) continue
    rmSync(folder, { recursive: true, force: true })
    runQuietly('npm', ['install', '--prefix', folder, '--no-package-lock', '--ignore-scripts=false', tool.npm], {
      cwd: tmpdir(),
    })
    if (!isReady(tool)) throw new Error(`Could not get ${tool.npm}. Install it yourself and run this again.`)
  }
}
