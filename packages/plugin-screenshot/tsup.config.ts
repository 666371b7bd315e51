import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { browserHalf, plugin } from '../../tsup.preset.ts'

// The D-Bus library is bundled: installed, it takes ten times the room. So its licences must be shipped here.
const bundled = new Set<string>()

function licenceOf(folder: string): string {
  const { license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))
  const text = file ? readFileSync(join(folder, file), 'utf8') : `${license} licence, ${author.name ?? author}`
  return `## ${basename(folder)}\n\n${text}\n`
}

export default [
  ...plugin({
    entry: { 'desktop-sidecar': 'src/desktop/main.ts', 'page-sidecar': 'src/page/main.ts' },
    esbuildPlugins: [
      {
        name: 'note-bundled-libraries',
        setup: (build) =>
          build.onLoad({ filter: /node_modules/ }, ({ path }) => {
            bundled.add(path.replace(/(.*node_modules.(@[\w.-]+.)?[\w.-]+).*/, '$1'))
            return undefined
          }),
      },
    ],
    onSuccess: async () => writeFileSync('dist/LICENSES.md', [...bundled].sort().map(licenceOf).join('\n')),
  }),
  browserHalf(),
]
