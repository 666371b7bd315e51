import { library } from '../../tsup.preset.ts'

// The two builds run at once, and each cleans its own folder.
export default [
  library(
    { index: 'src/index.ts', paths: 'src/sources/paths.ts', 'section-page': 'src/settings/page.ts' },
    { outDir: 'dist/node' },
  ),
  library({ client: 'src/client/index.ts' }, { outDir: 'dist/browser', tsconfig: 'tsconfig.client.json' }),
]
