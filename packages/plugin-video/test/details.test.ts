import { drawSvg, lacks, seededRandom } from '@dsh-image/testkit'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { sampleSizeOf } from '../src/frames.ts'
import { findStates } from '../src/states.ts'
import { linesOfText } from './support.ts'

const SIZE = { width: 960, height: 540 }
const SAMPLE = sampleSizeOf(SIZE)
const TEXT = linesOfText(2, { width: 480, height: 300 })

async function drawSample({ at: [x, y] = [900, 480], count = 0, ticked = false }) {
  const screen = `<rect width="100%" height="100%" fill="#fff"/>${TEXT}
    <text x="700" y="100" font-size="14">Items: ${count}</text>
    <rect x="700" y="200" width="14" height="14" fill="${ticked ? '#26f' : '#fff'}" stroke="#888"/>
    <path transform="translate(${x} ${y})" d="M0 0V16L4 12L7 19L9 18L6 11H11Z" fill="#fff" stroke="#000"/>`
  const png = await drawSvg(SIZE.width, SIZE.height, screen)
  return sharp(png).resize(SAMPLE).removeAlpha().raw().toBuffer()
}

/** When each state began, in a recording of scenes that each last for `seconds`. */
async function statesIn(scenes, seconds = 2) {
  async function* samples() {
    for (const [index, scene] of scenes.entries()) {
      const data = await drawSample(scene)
      for (let time = index * seconds; time < (index + 1) * seconds; time += 0.25)
        yield { ...SAMPLE, data, time, until: time + 0.25 }
    }
  }
  return (await findStates(samples(), SIZE)).found.map(({ since }) => since)
}

describe.skipIf(lacks('fonts'))('a change as small as a pointer', () => {
  const counting = [{ at: [600, 400] }, { count: 0 }, { count: 1 }, { count: 2 }, { count: 3 }]

  test('each digit of a counter is a state', async () => {
    expect(await statesIn(counting)).toEqual([0, 4, 6, 8])
  })

  test('a digit that changes just before the end is a state', async () => {
    expect(await statesIn(counting.slice(0, 3), 1)).toEqual([0, 2])
  })

  test('a timer is none, and a clock only at its first change', async () => {
    expect(await statesIn(counting, 1)).toEqual([0])
    expect(await statesIn(counting, 60)).toEqual([0, 120])
  })

  test('a box that is ticked under the pointer is a state', async () => {
    const at = [707, 207]
    expect(await statesIn([{}, { at }, { at, ticked: true }, { at }])).toEqual([0, 4, 6])
  })

  test('a pointer that is nudged or moved, and rests each time, is none', async () => {
    const random = seededRandom(3)
    let at = [250, 180]
    const rests = Array.from({ length: 45 }, (_, index) => {
      const reach = [5, 20, 60][index % 3]
      at = at.map((place) => place + Math.round((2 * random() - 1) * reach))
      return { at }
    })
    expect(await statesIn(rests)).toEqual([0])
  })
})
