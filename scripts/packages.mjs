import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './shell.mjs'

/** The packages that are published, each with the tarball that packing it writes. */
export const PACKAGES = readdirSync(join(ROOT, 'packages')).flatMap((folder) => {
  const manifest = join(ROOT, 'packages', folder, 'package.json')
  if (!existsSync(manifest)) return []
  const { name, version, private: isPrivate } = JSON.parse(readFileSync(manifest, 'utf8'))
  const file = `dsh-image-${folder}-${version}.tgz`
  return isPrivate ? [] : [{ folder, name, file, path: join(ROOT, 'packages', folder, '.pack', file) }]
})

/** By short name: `understand` for `packages/plugin-understand`. */
export const PLUGINS = Object.fromEntries(
  PACKAGES.filter(({ folder }) => folder.startsWith('plugin-')).map((each) => [
    each.folder.replace('plugin-', ''),
    each,
  ]),
)
