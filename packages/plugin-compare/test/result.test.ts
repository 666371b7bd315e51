import { expect, test } from 'vitest'
import { holds } from '../src/boxes.ts'
import { cropsOf } from '../src/client/crops.ts'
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

test.each([10, 600])("the card's crops both show text that was pushed down by %i px", (by) => {
  const page = { width: 1280, height: 2000 }
  const beforeBox = { x: 300, y: 200, width: 80, height: 14 }
  const box = { ...beforeBox, y: 200 + by }
  const { before, after } = cropsOf({ change: 'recoloured', box, beforeBox }, { before: page, after: page })
  expect([holds(before, beforeBox), holds(after, box)]).toEqual([true, true])
  expect(after).toEqual({ ...before, y: before.y + (by === 10 ? 0 : by) })
})
