import { browserHalf, plugin } from '../../tsup.preset.ts'

export default [plugin({ entry: { fit: 'src/fit.ts' } }), browserHalf()]
