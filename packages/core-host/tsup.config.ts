import { library } from '../../tsup.preset.ts'

export default [
  library({ index: 'src/index.ts', 'section-page': 'src/settings/page.ts' }, { clean: ['!client.*'] }),
  library({ client: 'src/client/index.ts' }, { clean: false, tsconfig: 'tsconfig.client.json' }),
]
