import { globSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PLUGINS, ROOT } from '@dsh-image/testkit'
import { expect, test } from 'vitest'

const folderOf = (plugin) => join(ROOT, 'packages', `plugin-${plugin}`)

function declaredBy(plugin) {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(folderOf(plugin), 'package.json'), 'utf8'))
  return Object.keys({ ...dependencies, ...peerDependencies })
}

const IMPORT = /(?:\bfrom ?|(?<!\.)\bimport\()['"]((?:@[\w-]+\/)?[\w-]+)['"/]/g
// `require` has lost its name in a minified bundle, so any call with the name of one of our libraries counts.
const REQUIRE = new RegExp(`(?<![.\\w$])[\\w$]+\\(['"](${PLUGINS.flatMap(declaredBy).join('|')})['"]\\)`, 'g')

const IMPORTS_NET = /from ?['"]node:net/

// Beside other plugins, or on a host that happens to have it, a missing dependency would go unnoticed.
test.each(PLUGINS)('%s declares exactly the libraries that its bundle loads', (plugin) => {
  const dist = join(folderOf(plugin), 'dist')
  const loaded = readdirSync(dist)
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(dist, name), 'utf8'))
    .flatMap((code) => [...code.matchAll(IMPORT), ...code.matchAll(REQUIRE)])
    .map(([, library]) => library)
  expect(new Set(loaded)).toEqual(new Set(declaredBy(plugin)))
})

// The host compiles about 30 kB in a millisecond. One import of the wrong thing can bring in 100 kB.
test.each(PLUGINS)('%s loads one small file of its own at boot', (plugin) => {
  const code = readFileSync(join(folderOf(plugin), 'dist/index.js'), 'utf8')
  expect(code).not.toMatch(/(?:from|import) ?['"]\./)
  // The build compiles a tool's schemas, so this file does not need the host's compiler.
  expect(code).not.toContain('@deepseek-ai/dsh-tools')
  expect(code).not.toMatch(IMPORTS_NET)
  expect(code.length).toBeLessThan(16_000)
})

test("any plugin's registrar can stand for the others, and needs no other file of its package", () => {
  const paths = globSync(join(folderOf('*'), 'dist/registrar-*.js'))
  const copies = new Set(paths.map((path) => readFileSync(path, 'utf8')))
  expect(paths.length).toBeGreaterThan(1)
  expect(copies.size).toBe(1)
  const [code] = copies
  expect(code).not.toMatch(/(?:from|import)[ (]?['"]\.|import\.meta\.(?:file|dir)name|new URL\(/)
  expect(code).not.toMatch(IMPORTS_NET)
  expect(code.length).toBeLessThan(60_000)
})
