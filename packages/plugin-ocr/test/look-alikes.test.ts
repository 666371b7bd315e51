import { expect, test } from 'vitest'
import { settleByContext } from '../src/check/look-alikes.ts'
import { glyphAt, spell } from '../src/read/ctc.ts'

/** `second` is a character that the model found half as likely at every step. */
function settled(line, second = '') {
  const choices = [...line].map((text, at) => ({ text, at, confidence: 0.6, step: new Map([[second, 0.3]]) }))
  return settleByContext(choices)
    .map(({ text }) => text)
    .join('')
}

test.each([
  ['limit = 5oo', 'limit = 500'],
  ['d10fo6b fix', 'd10f06b fix'],
  ['v5.0.o', 'v5.0.0'],
  ['order Kl6349', 'order K16349'],
  ['APl Key', 'API Key'],
  ['f(a， b） # 重试，好', 'f(a, b) # 重试，好'],
  ['AII wiIl use Al', 'All will use AI'],
  ['AIso AIM', 'Also AIM'],
  ['mergelnvoice', 'mergeInvoice'],
  ['Ts2553', 'TS2553', 'S'],
  ['Intemal waming: retum', 'Internal warning: return'],
  ['┃an and ┃ris ┃eft', 'Ian and Iris left'],
  ['┃gnore why-not-┃gpl', 'Ignore why-not-lgpl'],
  ['the idea┃ of an AP┃', 'the ideal of an API', 'I'],
  ['NOTiCE', 'NOTICE', 'I'],
  ['the 0rder', 'the order', 'o'],
  ['the PiD', 'the PID', 'I'],
  ['ASCll, so l think', 'ASCII, so I think'],
  ['第lI期', '第II期'],
  ['用Is -I看', '用ls -l看'],
  ['sudo In -s pam_Idap', 'sudo ln -s pam_ldap'],
  ['if (a Il b >= @)', 'if (a || b >= 0)'],
  ['in */usr/bin" now', 'in "/usr/bin" now'],
  ['生成索引l，从I旧的', '生成索引，从旧的'],
  ['being LlST', 'being LIST'],
  ['Fifth FIoor', 'Fifth Floor'],
  ['an I/0 error', 'an I/O error'],
  ['it tums', 'it turns'],
  ['os.0_RDONLY', 'os.O_RDONLY'],
  ['零下40°℃', '零下40℃'],
  ['use StringI◯', 'use StringIO'],
])('%s is read as %s', (line, expected, second) => {
  expect(settled(line, second)).toBe(expected)
})

test('a wide O makes no zeros of the narrower ones in words', () => {
  const glyphs = [...'OF ◯NE 1◯'].map((text, at) => ({ text, at, confidence: 1, step: new Map(), isSettled: true }))
  expect(spell(settleByContext(glyphs))).toBe('OF ONE 10')
})

test.each([
  '5oz of coffee',
  '0o755',
  '3.O365 账号',
  '1080i',
  'Ts2553',
  'Html5',
  'URLs',
  'item modem team',
  'l1_cache',
  'Mate 60，微信',
  'Is it In stock',
  'a @ b',
  '引l2正则',
  'autumn',
  "f(x) we'll go",
])('%s stays', (line) => {
  expect(settled(line)).toBe(line)
})

test('a zero whose dot is too faint to see is no O within a number', () => {
  const glyphs = [...'1◯0'].map((text, at) => ({ text, at, confidence: 1, step: new Map(), isSettled: true }))
  expect(settleByContext(glyphs).map(({ text }) => text)).toEqual([...'100'])
})

test.each(['22O.74', '565.O5', 'Total $19.O5 due'])('the O in %s is a zero, however wide it is', (amount) => {
  const glyphs = [...amount].map((text, at) => ({ ...glyphAt(text, at), isSettled: true }))
  expect(spell(settleByContext(glyphs))).toBe(amount.replace('O', '0'))
})

test.each(['1.O2 sensor', '1.CO2 2.O2 3.N2', '9.O9'])('the wide O after the point in %s stays, in doubt', (line) => {
  const glyphs = settleByContext([...line].map((text, at) => ({ ...glyphAt(text, at), isSettled: true })))
  expect(spell(glyphs)).toBe(line)
  expect(spell(glyphs.filter(({ confidence }) => confidence < 1))).toBe('O')
})

test('a letter that is left beside a digit is in doubt', () => {
  const glyphs = [...'in I3 days'].map((text, at) => ({ text, at, confidence: 1, step: new Map() }))
  expect(settleByContext(glyphs).filter(({ confidence }) => confidence < 0.5)).toMatchObject([{ text: 'I' }])
})

test.each([
  [false, ['0']],
  [true, []],
])('the zero of 01_MODE is in doubt unless its ink settles it: %s', (isSettled, doubted) => {
  const glyphs = [...'01_MODE'].map((text, at) => ({ text, at, confidence: 1, step: new Map(), isSettled }))
  expect(settleByContext(glyphs).flatMap(({ text, confidence }) => (confidence < 0.5 ? text : []))).toEqual(doubted)
})

test.each([
  ['see https:/example.org/a', '/'],
  ['see https://example.org/a', ''],
  ['on day 2i', 'i'],
])('in %s, "%s" is doubted', (line, doubted) => {
  const glyphs = settleByContext([...line].map(glyphAt))
  expect(spell(glyphs.filter(({ confidence }) => confidence < 1))).toBe(doubted)
})
