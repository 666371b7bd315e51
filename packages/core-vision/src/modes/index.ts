import { describe, record } from './describe.ts'
import { locate } from './locate.ts'
import { structure } from './structure.ts'
import { text } from './text.ts'

export const MODES = { describe, text, structure, locate, record }

export type ModeName = keyof typeof MODES
