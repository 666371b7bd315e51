import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PLUGINS, ROOT } from '@dsh-image/testkit'
import { expect, test } from 'vitest'

// Beside other plugins, or on a host that happens to have it, a missing dependency would go unnoticed.
test.each(PLUGINS)('%s declares exactly the libraries that its bundle loads', (plugin) => {
  const folder = join(ROOT, 'packages', `plugin-${plugin}`)
  const { dependencies = {}, peerDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const loaded = readdirSync(join(folder, 'dist'))
    .filter((name) => name.endsWith('.js'))
    .flatMap((name) => [
      ...readFileSync(join(folder, 'dist', name), 'utf8').matchAll(
        /(?:^import .*from |(?<!\.)\b(?:import|require\d*)\()['"]((?:@[\w-]+\/)?[\w-]+)['"/]/gm,
      ),
    ])
    .map(([, library]) => library)
  expect(new Set(loaded)).toEqual(new Set(Object.keys({ ...dependencies, ...peerDependencies })))
})
