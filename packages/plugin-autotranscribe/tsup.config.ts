import { browserHalf, plugin } from '../../tsup.preset.ts'

export default [...plugin({}, ['index', 'fit']), browserHalf()]
