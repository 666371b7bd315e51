import { expect, test } from 'vitest'
import { candidatePaths, lookalike } from '../src/sources/paths.ts'

const LINUX = { windows: false, wsl: false, home: '/home/me' }
const WSL = { ...LINUX, wsl: true }
const WINDOWS = { windows: true, wsl: false, home: 'C:\\Users\\me' }

test.each([
  [' "shots/a b.png" ', LINUX, 'shots/a b.png'],
  ['“截图 1.png”', LINUX, '截图 1.png'],
  ["'~/图片/a.png'", LINUX, '/home/me/图片/a.png'],
  ['~draft.png', LINUX, '~draft.png'],
  ['file:///tmp/a%20b%23%E5%9B%BE.png', LINUX, '/tmp/a b#图.png'],
  ['file:///C:/My%20Shots/a.png', WINDOWS, 'C:\\My Shots\\a.png'],
  ['\u202aC:\\a.png', WINDOWS, 'C:\\a.png'],
  ['file:///C:/My%20Shots/a.png', WSL, '/mnt/c/My Shots/a.png'],
  ['D:\\图片\\a.png', WSL, '/mnt/d/图片/a.png'],
  ['\\\\wsl.localhost\\Ubuntu\\home\\me\\a.png', WSL, '/home/me/a.png'],
])('%j on %j means %j', (given, machine, path) => {
  expect(candidatePaths(given, machine)[0]).toBe(path)
})

test('a name that only looks the same is taken when it is the only one', () => {
  expect(lookalike('Shot 9.41 AM.png', ['Shot 9.41\u202fAM.png', 'Shot 9.42\u202fAM.png'])).toBe(
    'Shot 9.41\u202fAM.png',
  )
  expect(lookalike('café.png', ['cafe\u0301.png'])).toBe('cafe\u0301.png')
  expect(lookalike('a b.png', ['a\u202fb.png', 'a\u00a0b.png'])).toBeUndefined()
})
