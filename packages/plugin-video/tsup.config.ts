import { plugin } from '../../tsup.preset.ts'

export default plugin()
