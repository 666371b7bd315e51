import { decoderEntry, library } from '../../tsup.preset.ts'

export default library({ index: 'src/index.ts', queue: 'src/work/queue.ts', ...decoderEntry() })
