import { expect, test } from 'vitest'
import { iconsIn } from '../src/check/icons.ts'
import { withoutLoneIcons } from '../src/read/icon-columns.ts'
import { isJunk, judge, withoutCodes } from '../src/read/judge.ts'

function alone(text, confidence) {
  const box = { left: 0, right: 14, top: 0, bottom: 18, angle: 0, isOnPaper: true }
  return { ...box, glyphs: [{ text, at: 7, confidence }], confidence, skipped: 0, pieces: 1 }
}

test('a lone Chinese character that is read weakly is marked, and an icon is dropped', () => {
  const kept = [alone('否', 0.8), alone('是', 0.99), alone('口', 0.8), alone('α', 0.8)].filter((each) => !isJunk(each))
  expect(judge(kept).map(({ glyphs, verdict }) => glyphs[0].text + verdict)).toEqual(['否doubtful', '是sure'])
})

test('a lone digit that is read weakly is marked too', () => {
  const kept = [alone('2', 0.8), alone('2', 0.95), alone('2', 0.6), alone('0', 0.8)].filter((each) => !isJunk(each))
  expect(judge(kept).map(({ verdict }) => verdict)).toEqual(['doubtful', 'sure'])
})

test('on a QR code only a clear or long label is kept, and off one all is', async () => {
  const read = (line, confidence) => ({ ...alone('', confidence), glyphs: [...line].map((text) => ({ text })) })
  const labels = [read('付', 0.99), read('微信支付', 0.95), read('Scan to pay', 0.8)]
  const page = [...labels, read('品', 0.4), read('扣', 0.9), read('品器品', 0.9)]
  expect(await withoutCodes(page, async () => true)).toEqual(labels)
  expect(await withoutCodes(page, async () => false)).toEqual(page)
})

test('a speck is dropped even if it reads as a word, and a larger word that reads as badly is kept', () => {
  const word = { ...alone('', 0.3), glyphs: [...'eer'].map((text) => ({ text, at: 3, confidence: 0.3 })) }
  expect(isJunk({ ...word, right: 7, bottom: 4 })).toBe(true)
  expect(isJunk({ ...word, right: 28, bottom: 16 })).toBe(false)
})

test('a character that Simplified Chinese lacks is marked, however sure the model is', () => {
  expect(judge([alone('將', 1), alone('将', 1)]).map(({ verdict }) => verdict)).toEqual(['doubtful', 'sure'])
})

test('a lone digit is dropped from a column of icons, and kept in a column of digits', () => {
  const [digit, icon] = [alone('4', 0.9), alone('', 0)]
  expect(withoutLoneIcons([digit], [icon, icon, icon])).toEqual([])
  expect(withoutLoneIcons([digit, digit, digit, digit], [icon, icon, icon])).toHaveLength(4)
})

test('a round bullet is no zero', () => {
  const zero = [{ text: '0', at: 40, confidence: 0.95 }]
  expect(iconsIn(zero, { spans: [[20, 64]] })).toEqual([[20, 64]])
  expect(iconsIn(zero, { spans: [[28, 52]] })).toEqual([])
})
