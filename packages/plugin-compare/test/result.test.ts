import { expect, test } from 'vitest'
import { excerptsOf } from '../src/excerpts.ts'
import { differencesOf } from '../src/result.ts'

test('a move in a capture at 2x has both its places in pixels of the image', () => {
  const box = { x: 100, y: 40, width: 20, height: 20 }
  const regions = [{ change: 'moved', selector: '#a', property: 'x', box, by: { x: 7, y: 0 } }]
  expect(differencesOf({ regions }, 2).differences).toMatchObject([{ before: '86', after: '100' }])
})

test('long texts are quoted around their first difference, and short ones whole', () => {
  const text = (middle) => `${'𠮷'.repeat(200)}${middle}${'b'.repeat(200)}`
  const quote = (middle) => `…${'𠮷'.repeat(40)}${middle}${'b'.repeat(79)}…`
  expect(excerptsOf({ before: text('1'), after: text('2') })).toEqual({ before: quote('1'), after: quote('2') })
  const short = { before: `${'a'.repeat(100)}1`, after: `${'a'.repeat(100)}2` }
  expect(excerptsOf(short)).toEqual(short)
})
