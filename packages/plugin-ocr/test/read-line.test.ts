import { drawSvg, lacks } from '@dsh-image/testkit'
import * as fc from 'fast-check'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { withTrueSpaces } from '../src/check/spaces.ts'
import { withUnderscores } from '../src/check/underscores.ts'
import { STEP } from '../src/engine/engine.ts'
import { linesOf } from '../src/find/boxes.ts'
import { fittedToInk } from '../src/find/fit.ts'
import { glyphAt, spell } from '../src/read/ctc.ts'
import { drawingsOf } from '../src/read/drawings.ts'
import { judge } from '../src/read/judge.ts'
import { textOf } from '../src/read/phrase.ts'
import { readLine } from '../src/read/read-line.ts'
import { drawStrip } from '../src/read/strip.ts'
import { cropAround } from '../src/sample.ts'

const [LEFT, PITCH] = [60, 12]

/**
 * Draws `line` in monospaced type, and reads it with a model that is sure of `misread`. That has a character for each
 * of the line's, and a space for one that the model skips. `expected` is what recall knows of the line, in the same way.
 */
async function reading(line, misread, font, { more = '', expected = '' } = {}) {
  const letters = [...line].map((text, at) => `<text x="${LEFT + at * PITCH}" y="40">&#${text.codePointAt(0)};</text>`)
  const svg = `<rect width="100%" height="100%" fill="white"/><g font-family="${font}" font-size="20">${letters.join('')}</g>`
  const image = sharp(await drawSvg(800, 70, svg + more)).removeAlpha()
  const pixels = { data: await image.raw().toBuffer(), width: 800, height: 70 }
  // As the detector's boxes do, it leaves out tails and underscores.
  const [from, to] = [line.search(/[^_]/), line.replace(/_+$/, '').length].map((at) => LEFT + at * PITCH)
  const [box] = linesOf([fittedToInk(pixels, { left: from, right: to, top: 21, bottom: 43, angle: 0 })])
  function stepsOf({ width }) {
    const texts = Array(width / STEP).fill('')
    for (const [at, text] of [...misread].entries()) {
      const step = Math.floor(((LEFT + (at + 0.5) * PITCH - box.left) / (box.right - box.left)) * texts.length)
      // Two of one letter need an empty step between them.
      if (step >= 0 && step < texts.length) texts[text === texts[step - 1] ? step + 1 : step] = text
    }
    return texts.map((text) => new Map([[text, 1]]))
  }
  let readings = 0
  // A second reading finds nothing, so the first one stands.
  const recognize = async (drawn) => (readings++ === 0 ? stepsOf(drawn) : [])
  const hints = [...expected].flatMap((text, at) => (text === ' ' ? [] : glyphAt(text, LEFT + (at + 0.5) * PITCH)))
  const known = { glyphs: [], rest: [[box.left, box.right]], expected: hints }
  const phrases = judge(await readLine(cropAround(pixels, box), box, 'all', { recognize }, known))
  const text = phrases.map((phrase) => textOf(phrase) + (phrase.verdict === 'sure' ? '' : ' [?]')).join('\t')
  return { text, isReadAgain: readings > 1 }
}

const corrected = async (line, misread, font, more) => (await reading(line, misread, font, { more })).text

describe.skipIf(lacks('fonts')).each(['DejaVu Sans Mono', 'Liberation Mono'])('in %s', (font) => {
  test.each([
    ['__all__ = name__', '  all_- = name_ '],
    ['l1_cache and O0_FLAG', 'll_cache and 0o_FLAG'],
    ['head -1 | wc -l', 'head -l l wc -1'],
    ['Optional hand 1000', 'optional hand 1ooe'],
    ['made isOK and Server', 'made is0k and server'],
    ['then(() => ({}))', 'then(() => ({ ))'],
    ['name = IDLE, hand', 'name = 1DLE  hand'],
    ['hand.read() there', 'hand.readO  there'],
    ['drop {name} there', 'drop fname} there'],
    ['name, hand; there. and', 'name. hand: there, and'],
    ['made $HOME and SHA', 'made SHOME and SHA'],
    ['read `name` and hand', 'read "name" and hand'],
    ["read 'name' and hand", 'read "name" and hand'],
    ['hand >> name ?? there', 'hand >  name ?  there'],
    ['made = hand|name', 'made = hand/name'],
    ["read 'name' and hand", 'read !name! and hand'],
    ['the committee had met', 'the commit ee had met'],
  ])('the ink makes %s of %s', async (line, misread) => {
    expect(await corrected(line, misread, font)).toBe(line)
  })

  test.each([
    ['the children had met', 'the chil ren had met'],
    ['the café had bread', 'the cafe had bread'],
  ])('%s is marked when it is read as %s', async (line, misread) => {
    expect(await corrected(line, misread, font)).toMatch(/^the c[a-z]+ had [a-z]+ \[\?\]$/)
  })

  test.each([
    ['=>', 'M122 31h17M122 36h17M134 27l8 6.5l-8 6.5'],
    ['==', 'M122 31h20M122 36h20'],
    ['!=', 'M122 31h20M122 36h20M136 26l-8 15'],
  ])('the ligature for %s is spelt out', async (operator, path) => {
    const sign = `<path d="${path}" fill="none" stroke="black" stroke-width="1.6"/>`
    expect(await corrected('hand    name', 'hand =  name', font, sign)).toBe(`hand ${operator} name`)
  })

  test.each([
    ['they commend hand', false],
    ['they oommend hand', true],
  ])('%s is read again if its pixels were read as another letter before: %s', async (misread, isReadAgain) => {
    const line = 'they commend hand'
    expect(await reading(line, misread, font, { expected: line })).toMatchObject({ isReadAgain })
  })

  test('two plus signs that touch are two', async () => {
    const signs = '<path d="M120 33h24M126 28v10M138 28v10" fill="none" stroke="black" stroke-width="1.6"/>'
    expect(await corrected('hand    name', 'hand +  name', font, signs)).toBe('hand ++ name')
  })

  test('a slash and an exclamation mark stay', async () => {
    const line = 'made != hand/name ! there'
    expect(await corrected(line, line, font)).toBe(line)
  })

  test('two question marks that overlap are two', async () => {
    const signs = `<text x="121" y="40" font-family="${font}" font-size="20">?<tspan x="129">?</tspan></text>`
    expect(await corrected('hand    name', 'hand ?  name', font, signs)).toBe('hand ?? name')
  })

  test('an underline gives no tails', async () => {
    const line = 'Send them. Read: Same'
    const read = await corrected(line, line, font, `<path d="M${LEFT} 42h${21 * PITCH}" stroke="black"/>`)
    expect(read.replace(' [?]', '')).toBe(line)
  })

  test('an underline gives no underscores', async () => {
    const line = 'read the manual and then ask a human'
    expect(await corrected(line, line, font, `<path d="M${LEFT} 43.5h${15 * PITCH}" stroke="black"/>`)).toBe(line)
  })
})

test.skipIf(lacks('fonts'))('a word is read again if a full stop before it has no ink', async () => {
  const { isReadAgain } = await reading('the new Map made', 'the new.Map made', 'DejaVu Sans Mono')
  expect(isReadAgain).toBe(true)
})

test.skipIf(lacks('fonts'))('a bare stroke that the model skipped is put back', async () => {
  expect(await corrected('the halls and radii', 'the hal s and radi ', 'DejaVu Sans')).toBe('the halls and radii')
})

describe.skipIf(lacks('fonts'))('in proportional type', () => {
  /** Reads two characters after some words. The second is drawn `closer` pixels to the first, as kerning does. */
  function kerned([first, second = ''], closer, misread, font) {
    const pair = `${first}<tspan dx="${-closer}">${second}</tspan>`
    const drawn = `<text x="${LEFT + 9 * PITCH}" y="40" font-family="${font}" font-size="20">${pair}</text>`
    return corrected(`end hand ${' '.repeat(misread.length)} and`, `end hand ${misread} and`, font, drawn)
  }

  test.each(['r,', 'r.', 'r'])('%s is read whole, though a mark under the arm of a letter is skipped', async (pair) => {
    expect(await kerned(pair, 3, 'r', 'DejaVu Sans')).toBe(`end hand ${pair} and`)
  })

  test.each(['y,', 'y.'])('the tail of the y does not decide the mark in %s', async (pair) => {
    expect(await kerned(pair, 3, 'y.', 'DejaVu Sans')).toBe(`end hand ${pair} and`)
  })

  test('a letter that touches a slash and is skipped makes no second slash', async () => {
    expect(await kerned('/l', 1.5, '/', 'Liberation Sans')).toBe('end hand / and [?]')
  })

  test.each([
    ['()', 'O'],
    ['[]', '['],
    ['//', '/'],
  ])('%s is two signs, though they touch and are read as %s', async (pair, misread) => {
    expect(await kerned(pair, 1.5, misread, 'Liberation Sans')).toBe(`end hand ${pair} and`)
  })
})

test.skipIf(lacks('fonts')).each([
  ['DejaVu Sans Mono', 'the warranty covers modified software', true],
  ['DejaVu Sans Mono', 'THE WARRANTY COVERS MODIFIED SOFTWARE', true, 'THE'],
  ['Liberation Sans', 'EXPRESSED OR IMPLIED, INCLUDING A WARRANTY', false, 'OR'],
  ['Noto Sans CJK SC', '服务器返回错误请检查网络配置后重试订单已经发货', true],
  ['DejaVu Serif', 'the warranty covers modified software, however remote', false],
])('a line in %s is squeezed only if no letter would be skipped', async (font, words, isSqueezed, known) => {
  const svg = `<rect width="100%" height="100%" fill="white"/><text x="20" y="30" font-family="${font}" font-size="14">${words}</text>`
  const data = await sharp(await drawSvg(500, 50, svg))
    .removeAlpha()
    .raw()
    .toBuffer()
  const pixels = { data, width: 500, height: 50 }
  const [box] = linesOf([fittedToInk(pixels, { left: 20, right: 330, top: 17, bottom: 33, angle: 0 })])
  expect(drawingsOf(drawStrip(pixels, box), known).quick.stretch < 0.85).toBe(isSqueezed)
})

test.each([
  ['faint lines on a screenshot are rules', 0, 12, true],
  ['faint lines on a photo are moiré', 0.05, 12, false],
  ['dark lines on a photo are rules', 0.05, 80, true],
])('%s', async (_, angle, contrast, isRuled) => {
  const stripes = `<path d="M100 0v100M200 0v100" stroke="black" stroke-opacity="${contrast / 255}" stroke-width="4"/>`
  const svg = `<rect width="100%" height="100%" fill="white"/><g transform="rotate(${(angle * 180) / Math.PI})">${stripes}</g>`
  const image = sharp(await drawSvg(300, 100, svg)).removeAlpha()
  const pixels = { data: await image.raw().toBuffer(), width: 300, height: 100 }
  expect(drawStrip(pixels, { left: 20, right: 280, top: 20, bottom: 68, angle }).rules.length > 0).toBe(isRuled)
})

test.skipIf(lacks('fonts'))('six dots in Chinese are an ellipsis', async () => {
  const dots = [0, 1, 2, 3, 4, 5].map((at) => `<circle cx="${112 + 6.7 * at}" cy="33" r="1.5"/>`)
  expect(await corrected('好 的     吧', '好 的 .·. 吧', 'Noto Sans CJK SC', dots.join(''))).toMatch(/^好 ?的 ?…… ?吧/)
})

test.skipIf(lacks('fonts'))('a long stroke in Chinese is a dash', async () => {
  const dash = '<path d="M108 33h38" stroke="black" stroke-width="1.4"/>'
  expect(await corrected('好 的      吧', '好 的 一 一  吧', 'Noto Sans CJK SC', dash)).toMatch(/^好 ?的 ?—— ?吧/)
})

test.each([
  [
    '_ab',
    [
      ['-', 20.9],
      ['a', 32],
      ['b', 54],
    ],
    [
      [21, 40],
      [44, 62],
    ],
  ],
  [
    '_-ab',
    [
      ['-', 26],
      ['a', 54],
      ['b', 76],
    ],
    [
      [24, 38],
      [44, 62],
      [66, 84],
    ],
  ],
])('a dash beside an underscore stays only if it has ink of its own: %s', (expected, read, spans) => {
  const glyphs = read.map(([text, at]) => glyphAt(text, at))
  expect(spell(withUnderscores(glyphs, { spans, bars: [[1, 18]] }))).toBe(expected)
})

test('a part of a line that seems to slope is not read twice', () => {
  const line = { left: 100, right: 600, top: 100, bottom: 130, angle: 0 }
  expect(linesOf([line, { left: 300, right: 590, top: 108, bottom: 140, angle: -0.02 }])).toHaveLength(1)
})

test('in a photo, a part of a line that slopes a little less than the rest is not read twice', () => {
  const line = { left: 345, right: 1330, top: 174, bottom: 228, angle: 0.12 }
  const part = { left: 340, right: 535, top: 184, bottom: 240, angle: 0.095 }
  expect(linesOf([line, part])).toMatchObject([{ angle: 0.12 }])
  expect(linesOf([line, { ...part, top: 254, bottom: 310 }])).toHaveLength(2)
})

test('a small box at the start of an ordinary line takes nothing from it', () => {
  const line = (top) => ({ left: 75, right: 900, top, bottom: top + 28, angle: 0, isOnPaper: true })
  const lines = linesOf([line(325), line(360), { ...line(334), left: 85, right: 103, bottom: 346 }])
  expect(lines.map(({ left }) => left < 75)).toEqual([true, true])
})

test('a low box over the joint of two parts of a line is not read by itself', () => {
  const part = (left, right, top = 482, bottom = 499) => ({ left, right, top, bottom, angle: 0, isOnPaper: true })
  expect(linesOf([part(10, 935), part(922, 999, 486, 495), part(930, 1340)])).toHaveLength(1)
})

test.each([
  ['a lost space is put back', 'the old hand|was here', 12, 'the old hand was here'],
  ['letters that stand close stay one word', 'the old hand|was here', 3, 'the old handwas here'],
  ['a lost space after a comma is put back', 'the old hand,|was here', 12, 'the old hand, was here'],
  ['a comma in a number gets no space', 'the old 20,|100 were here', 12, 'the old 20,100 were here'],
  ['a space between two close letters l goes', 'the old hal |l was here', 3, 'the old hall was here'],
])('%s', (_, read, gap, expected) => {
  // Letters are 16 px wide and 3 apart, and a space is 12. The | stands for the gap that is tested.
  const [glyphs, blanks] = [[], []]
  let x = 0
  for (const [word, before] of [...read.matchAll(/([ |]*)[^ |]/g)]) {
    const blank = before.includes('|') ? gap : before ? 12 : 3
    if (before.includes(' ')) glyphs.push(glyphAt(' ', x + blank / 2))
    glyphs.push(glyphAt(word.at(-1), x + blank + 8))
    blanks.push([x, x + blank])
    x += blank + 16
  }
  expect(spell(withTrueSpaces(glyphs, { blanks }))).toBe(expected)
})

test('any pixels and any reading give phrases that have a place', async () => {
  const [width, height] = [90, 20]
  const blocks = fc.array(fc.tuple(fc.nat(width), fc.nat(height), fc.nat(12), fc.nat(20), fc.nat(255)), {
    maxLength: 14,
  })
  const read = fc.array(
    fc.tuple(fc.constantFrom('', ' ', ...'ab_l1Oo0}"k一'), fc.double({ min: 0.01, max: 1, noNaN: true })),
    { minLength: 1 },
  )
  await fc.assert(
    fc.asyncProperty(blocks, read, async (marks, steps) => {
      const data = new Uint8Array(width * height * 3).fill(255)
      for (const [x, y, across, down, grey] of marks) {
        for (let row = y; row < y + down; row++) data.fill(grey, 3 * (row * width + x), 3 * (row * width + x + across))
      }
      const pixels = { data, width, height }
      const box = {
        ...fittedToInk(pixels, { left: 0, right: width, top: 0, bottom: height, angle: 0 }),
        isOnPaper: true,
      }
      const recognize = async (drawn) =>
        Array.from({ length: drawn.width / STEP }, (_, at) => new Map([steps[at % steps.length]]))
      for (const { left, right, confidence, glyphs } of await readLine(pixels, box, 'all', { recognize })) {
        expect([left, right, confidence, ...glyphs.map(({ at }) => at)].every(Number.isFinite)).toBe(true)
        expect(textOf({ glyphs })).toMatch(/^[ -~一…—]*$/)
      }
    }),
    { seed: 15, numRuns: 150 },
  )
})
