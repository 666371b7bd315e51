import { browserHalf, plugin } from '../../tsup.preset.ts'

export default [...plugin({ entry: { worker: 'src/worker.ts' } }), browserHalf()]
