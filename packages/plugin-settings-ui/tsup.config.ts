import { browserHalf, plugin } from '../../tsup.preset.ts'

export default [...plugin({ entry: { doctor: 'src/checks/doctor.ts' } }), browserHalf()]
