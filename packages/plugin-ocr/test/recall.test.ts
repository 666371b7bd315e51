import { drawSvg, lacks, seededRandom } from '@dsh-image/testkit'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { glyphAt, READ_AGAIN, spell } from '../src/read/ctc.ts'
import { doubtSurprises } from '../src/recall/expected.ts'
import { lessonsIn } from '../src/recall/lessons.ts'
import { recalling } from '../src/recall/recalling.ts'

const [PITCH, LEADING, WIDTH] = [13, 30, 400]
const LESSONS = ["ab 10 ba's", "b0 a1 0'b", '1a 0a b1 01', '...', '...', '...']

/** `shifts` move single lines to the right, by a part of a pixel. */
async function drawLines(lines, { width = WIDTH, font = 'DejaVu Sans Mono', shifts = {} }) {
  const letters = lines.flatMap((line, row) =>
    [...line].map(
      (text, at) => `<text x="${(at + 1) * PITCH + (shifts[row] ?? 0)}" y="${row * LEADING + 22}">${text}</text>`,
    ),
  )
  const height = lines.length * LEADING
  const svg = `<rect width="100%" height="100%" fill="white"/><g font-family="${font}" font-size="20">${letters.join('')}</g>`
  const image = sharp(await drawSvg(width, height, svg)).removeAlpha()
  const boxes = lines.map((_, row) => ({
    left: 0,
    right: width,
    top: row * LEADING,
    bottom: (row + 1) * LEADING,
    angle: 0,
    isOnPaper: true,
  }))
  return { pixels: { data: await image.raw().toBuffer(), width, height }, boxes }
}

/** What is known of the last line when its turn comes. */
async function recalledOf(lines, { read = lines, change = () => {}, ...drawing } = {}) {
  const { pixels, boxes } = await drawLines(lines, drawing)
  change(pixels.data)
  let last
  const engine = {
    async read(_pixels, box, _alphabet, known) {
      last = known
      const glyphs = [...read[box.top / LEADING]].map((text, at) => glyphAt(text, (at + 1) * PITCH + 6))
      return [{ ...box, glyphs }]
    },
  }
  await Promise.all(boxes.map(recalling(engine, pixels, 'all').read))
  return last
}

/** The same as text, with a ? for each stretch that is left to the model. */
async function knownOf(lines, options) {
  const { glyphs, rest } = await recalledOf(lines, options)
  const left = rest.map(([from, to]) => ({ text: '?', at: (from + to) / 2 }))
  return spell([...glyphs, ...left].sort((a, b) => a.at - b.at))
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

  test('do not include a Chinese character that was read in two ways between the same neighbours', async () => {
    const lines = ['田 回 国', '田 回 国', '...', '...', '...', '国 田 国 田 回']
    const drawing = { font: 'Noto Sans CJK SC' }
    expect(await knownOf(lines, drawing)).toMatch(/回$/)
    expect(await recalledOf(lines, { ...drawing, read: lines.with(1, '田 囘 国') })).toBeUndefined()
  })

  test('do not include a letter that has a stem too many', async () => {
    const lines = ['anb bna', ...LESSONS, 'ab 10 ba 0n1']
    expect(await knownOf(lines)).toBe('ab 10 ba 0n1')
    expect(await knownOf(lines, { read: lines.with(0, 'aib bia') })).toMatch(/^ab 10 ba 0?\?1?$/)
  })

  test('leave it to the model whether a space parts an f from a y', async () => {
    const lessons = ['afb bfa aya byb', 'af 0f ya y1', ...LESSONS]
    expect(await knownOf([...lessons, 'ab 10 ba afab'])).toBe('ab 10 ba afab')
    expect(await knownOf([...lessons, 'ab 10 ba afyb'])).toMatch(/^ab 10 ba a?\?b?$/)
  })

  test('are expected in a word that the model must read, unless they are beside what is new', async () => {
    const { expected } = await recalledOf([...LESSONS, 'ab 10 ba 10 ab abba8ab'], { font: 'DejaVu Sans' })
    expect(spell(expected)).toBe('abbb')
  })

  test.each([
    ['x', 'ab 10 0x1'],
    ['f', 'ab 10 ?'],
  ])('include %s after one reading at each of two places in a pixel: %s', async (letter, known) => {
    const lines = [`a${letter}b`, `b${letter}a`, ...LESSONS, `ab 10 0${letter}1`]
    expect(await knownOf(lines, { shifts: { 1: 0.5 } })).toBe(known)
  })

  test('do not include a stroke that may be an l or an I', async () => {
    // A narrow letter leaves gaps on this grid, so it stands first or last in its word.
    const lines = ['lb ab l0 a', ...LESSONS]
    expect(await knownOf([...lines, 'ab ab ab la'], { font: 'DejaVu Sans' })).toBe('ab ab ab la')
    expect(await knownOf([...lines, 'ab ab ab l1'], { font: 'DejaVu Sans' })).toMatch(/^ab ab (ab )?\?$/)
    expect(await knownOf([...lines, 'ab ab ab la1'], { font: 'DejaVu Sans' })).toMatch(/^ab ab (ab )?\?a?1?$/)
  })
})

test.each([
  ['otte', 1],
  ['ote', READ_AGAIN],
])('where "otte" is expected, %s has a least confidence of %d', (word, confidence) => {
  const spread = (letters) => [...letters].map((text, at) => glyphAt(text, (45 * at) / (letters.length - 1)))
  const read = spread(word)
  doubtSurprises(read, spread('otte'))
  expect(Math.min(...read.map((glyph) => glyph.confidence))).toBe(confidence)
})

describe.skipIf(lacks('fonts'))('lessons', () => {
  const drawPage = (count) => drawLines(Array(count).fill('a few short words '.repeat(6)), { width: 1440 })

  test('are pieces of a few long lines, cut between words', async () => {
    const { pixels, boxes } = await drawPage(12)
    const lessons = lessonsIn(pixels, boxes)
    expect(new Set(lessons.map(({ top }) => top)).size).toBe(4)
    const cuts = lessons.map(({ right }) => right).filter((x) => x < 1400)
    expect(cuts.length).toBeGreaterThanOrEqual(3)
    for (const x of cuts) expect('a few short words '.repeat(6)[Math.floor(x / PITCH) - 1]).toBe(' ')
  })

  test('are not worth it for a few lines, nor when no pixels come back', async () => {
    const few = await drawPage(4)
    expect(lessonsIn(few.pixels, few.boxes)).toEqual([])
    const { pixels, boxes } = await drawPage(12)
    const random = seededRandom(1)
    const grainy = pixels.data.map((value) => Math.abs(value - 6 * random()))
    expect(lessonsIn({ ...pixels, data: grainy }, boxes)).toEqual([])
  })
})
