import { drawSvg, lacks } from '@dsh-image/testkit'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { glyphAt, spell } from '../src/read/ctc.ts'
import { recalling } from '../src/recall/recalling.ts'

const [PITCH, LEADING, WIDTH] = [13, 30, 400]
const LESSONS = ["ab 10 ba's", "b0 a1 0'b", '1a 0a b1 01', '...', '...', '...']

/** What is known of the last line when its turn comes, with a ? for each stretch that is left to the model. */
async function knownOf(lines, { read = lines, change = () => {} } = {}) {
  const letters = lines.flatMap((line, row) =>
    [...line].map((text, at) => `<text x="${(at + 1) * PITCH}" y="${row * LEADING + 22}">${text}</text>`),
  )
  const height = lines.length * LEADING
  const svg = `<rect width="100%" height="100%" fill="white"/><g font-family="DejaVu Sans Mono" font-size="20">${letters.join('')}</g>`
  const data = await sharp(await drawSvg(WIDTH, height, svg))
    .removeAlpha()
    .raw()
    .toBuffer()
  change(data)
  let last
  const engine = {
    async read(_pixels, box, _alphabet, known) {
      last = known
      const glyphs = [...read[box.top / LEADING]].map((text, at) => glyphAt(text, (at + 1) * PITCH + 6))
      return [{ ...box, glyphs }]
    },
  }
  const readLine = recalling(engine, { data, width: WIDTH, height }, 'all')
  const boxOf = (row) => ({ left: 0, right: WIDTH, top: row * LEADING, bottom: (row + 1) * LEADING })
  await Promise.all(lines.map((_, row) => readLine({ ...boxOf(row), angle: 0, isOnPaper: true })))
  const left = last.rest.map(([from, to]) => ({ text: '?', at: (from + to) / 2 }))
  return spell([...last.glyphs, ...left].sort((a, b) => a.at - b.at))
}

describe.skipIf(lacks('fonts'))('letters that were read before', () => {
  test('are known in new words, and new letters are not', async () => {
    expect(await knownOf([...LESSONS, 'a0 1b ba10 88'])).toBe('a0 1b ba10 ?')
  })

  test('do not include quotation marks', async () => {
    expect(await knownOf([...LESSONS, "ab 10 ba'"])).toMatch(/^ab 10 b?\?$/)
  })

  test('are known after one reading only between the same neighbours', async () => {
    expect(await knownOf([...LESSONS.with(3, 'ab xyz'), '...', 'ab xyz 10 zyx'])).toBe('ab xyz 10 ?')
  })

  test('are not known when one pixel differs', async () => {
    const change = (data) => data.fill(0, ...[0, 3].map((to) => 3 * ((6 * LEADING + 10) * WIDTH + PITCH + 8) + to))
    expect(await knownOf([...LESSONS, '0a 1b ba1'], { change })).toMatch(/^\?a? 1b ba1$/)
  })

  test('are not known when they were read in two ways', async () => {
    const lines = [...LESSONS, 'ab ba 1a0a']
    expect(await knownOf(lines, { read: lines.with(1, "bO a1 0'b") })).toMatch(/^ab ba 1?a?\?a?$/)
  })
})
