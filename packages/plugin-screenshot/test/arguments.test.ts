import { expect, test } from 'vitest'
import { checkArguments, parseViewport } from '../src/arguments.ts'
import { findBrowser, usualPlaces } from '../src/page/find-browser.ts'
import { webAddress } from '../src/page-address.ts'

test('empty arguments count as absent', () => {
  expect(checkArguments({ target: 'screen', url: '', window: ' ', full_page: false })).toEqual({ target: 'screen' })
})

test.each([
  [{ target: 'screen', window: 'Mail' }, 'window goes with target "window"'],
  [{ target: 'screen', url: 'a.html' }, 'url goes with target "page"'],
  [{ target: 'page' }, 'needs url'],
  [{ target: 'window' }, 'needs window'],
])('%j is refused', (args, message) => {
  expect(() => checkArguments(args)).toThrow(message)
})

test.each(['390x844', ' 390 X 844 ', '390×844', '390*844', '３９０ｘ８４４'])(
  'the viewport "%s" is understood',
  (text) => {
    expect(parseViewport(text)).toEqual({ width: 390, height: 844 })
  },
)

test.each(['0x100', '9000x100', '1280', '-5x5'])('the viewport "%s" is refused', (text) => {
  expect(() => parseViewport(text)).toThrow('WxH')
})

test.each([
  ['localhost:5173/a?b#c', 'http://localhost:5173/a?b#c'],
  ['127.0.0.1', 'http://127.0.0.1/'],
  ['[::1]:3000', 'http://[::1]:3000/'],
  ['www.example.com/页', 'https://www.example.com/%E9%A1%B5'],
  ['HTTPS://Example.com', 'https://example.com/'],
  ['index.html', undefined],
  ['localhost.html', undefined],
  ['C:\\site\\index.html', undefined],
  ['file:///site/index.html', undefined],
])('the url %s is the web address %s', (text, address) => {
  expect(webAddress(text)).toBe(address)
})

test.each(['chrome://settings', 'view-source:http://localhost', 'javascript:alert()', 'data:text/html,x', 'http://'])(
  'the url %s is refused',
  (text) => expect(() => webAddress(text)).toThrow('http or https'),
)

test('browsers are looked for where each system keeps them', () => {
  expect(usualPlaces('darwin', {})).toContain('/Applications/Google Chrome.app/Contents/MacOS/Google Chrome')
  expect(usualPlaces('win32', { 'PROGRAMFILES(X86)': 'D:\\P' })).toContain(
    'D:\\P\\Microsoft\\Edge\\Application\\msedge.exe',
  )
  expect(findBrowser('', () => ['/no/chrome', process.execPath])).toBe(process.execPath)
  expect(findBrowser(`"${process.execPath}"`)).toBe(process.execPath)
  expect(() => findBrowser('', () => [])).toThrow(/No Chrome, Edge or Chromium.*browserPath/)
})
