import { browserHalf, plugin } from '../../tsup.preset.ts'

export default [...plugin(), browserHalf()]
