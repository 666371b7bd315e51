import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join, resolve } from 'node:path'
import { hashOf, outputOf, ROOT, runQuietly, USER_PATH } from './shell.mjs'

/** The command line of the host in the checkout. */
export const OWN_DSH = ['node', join(ROOT, 'node_modules/@deepseek-ai/dsh/lib/bin.js')]

/** One profile of a host home, managed through `dsh plugin`. */
export function openProfile({ home, name, dsh = OWN_DSH, env = process.env }) {
  const folder = join(home, 'profiles', name)
  // The profile keeps referring to its tarballs, so they are kept beside it and not in the checkout.
  const kept = join(home, 'dsh-image', 'tarballs', name)

  function dependencies() {
    const manifest = join(folder, 'package.json')
    return (existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).dependencies) || {}
  }

  function plugin(...args) {
    const [command, ...leading] = dsh
    runQuietly(command, [...leading, 'plugin', '--profile', name, ...args], { env: { ...env, DSH_HOME: home } })
    const inUse = Object.values(dependencies()).join('\n')
    for (const file of existsSync(kept) ? readdirSync(kept) : []) if (!inUse.includes(file)) rmSync(join(kept, file))
  }

  return {
    folder,
    installed: () => Object.keys(dependencies()),

    /** Installs the tarballs that the profile does not have yet, and returns their packages' names. */
    add(tarballs) {
      // pnpm assumes that a tarball at a known path has not changed, so each build gets a name of its own.
      const changed = tarballs
        .map((tarball) => ({ ...tarball, copy: `${hashOf(readFileSync(tarball.path)).slice(0, 12)}-${tarball.file}` }))
        .filter(
          ({ name, copy }) => !dependencies()[name]?.endsWith(copy) || !existsSync(join(folder, 'node_modules', name)),
        )
      if (changed.length === 0) return []
      mkdirSync(kept, { recursive: true })
      for (const { path, copy } of changed) copyFileSync(path, join(kept, copy))
      // On Windows dsh hands these to a shell unquoted, so they must not hold the home's path, which may have a space.
      const fromProfile = `file:../../dsh-image/tarballs/${name}`
      plugin('add', '--prefer-offline', ...changed.map((tarball) => `${tarball.name}@${fromProfile}/${tarball.copy}`))
      return changed.map(({ name }) => name)
    },

    /** Removes the packages, and returns their names. */
    remove(packages) {
      const names = packages.map(({ name }) => name)
      plugin('remove', ...names)
      return names
    },
  }
}

export function userHome() {
  const home = process.env.DSH_HOME?.trim() || join(homedir(), '.dsh')
  return resolve(process.env.INIT_CWD ?? '', home.replace(/^~(?=$|[\\/])/, homedir()))
}

/** The user's own dsh and pnpm, since those made the profile. The checkout's are used if the user has none. */
export function userHost() {
  const own = USER_PATH.split(delimiter).filter((folder) => !folder.startsWith(join(ROOT, 'node_modules')))
  const hasDsh = outputOf('dsh', ['--version'], { env: { ...process.env, PATH: own.join(delimiter) } }) !== undefined
  if (!hasDsh) return { dsh: OWN_DSH }
  return { dsh: ['dsh'], env: { ...process.env, PATH: [...own, process.env.PATH].join(delimiter) } }
}
