import { decoderEntry, library } from '../../tsup.preset.ts'

export default library({
  index: 'src/index.ts',
  problems: 'src/problems.ts',
  providers: 'src/providers.ts',
  'generation-services': 'src/generation/services.ts',
  ...decoderEntry(),
})
