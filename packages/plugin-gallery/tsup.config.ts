import { browserHalf, plugin } from '../../tsup.preset.ts'

// A chunk that the two entries shared would hold most of the core, and be loaded at boot.
export default [plugin({ entry: { operations: 'src/operations.ts' }, splitting: false }), browserHalf()]
