export const notesSchema = { type: 'array', items: { type: 'string' }, required: true } as const

/** Required fields of a result. */
export const scalars = {
  text: { type: 'string', required: true },
  number: { type: 'number', required: true },
  integer: { type: 'integer', required: true },
  flag: { type: 'boolean', required: true },
} as const

const pixels = scalars.number

export const recordOf = <const P>(properties: P) =>
  ({ type: 'object', additionalProperties: false, properties }) as const

/** The `region` argument, and every box in a result. */
export const regionSchema = recordOf({ x: pixels, y: pixels, width: pixels, height: pixels })

/** A required record. */
export const fieldOf = <const P>(properties: P) => ({ ...recordOf(properties), required: true }) as const

/** A required list of records. */
export const listOf = <const P>(properties: P) =>
  ({ type: 'array', required: true, items: recordOf(properties) }) as const

/** The fields that `splitNotes` fills: the same notes in words, and as codes. */
export const noteFields = {
  notes: notesSchema,
  notices: listOf({ code: scalars.text, params: { type: 'json' }, warns: { type: 'boolean' } }),
} as const
