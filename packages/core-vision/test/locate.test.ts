import { intersect, openImage, wholeOf } from '@dsh-image/core-image'
import { drawSvg, seededRandom } from '@dsh-image/testkit'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { visionServer } from '../../core-protocols/test/support.ts'
import { MODES } from '../src/modes/index.ts'
import { pipelineOf, read } from './support.ts'

const tileAt = (x, y, width, height, image = 0) => ({ image, region: { x, y, width, height }, scale: 1, width, height })
const join = (model, ...replies) =>
  MODES.locate.join(
    replies.map(([tile, text]) => ({ tiles: [tile], text })),
    { imageCount: 1, reader: { model } },
  )

describe('replies', () => {
  const tile = tileAt(0, 0, 1400, 700)
  const box = { x: 140, y: 140, width: 280, height: 210 }

  test.each([
    ['gemini-3-flash', '```json\n[{"box_2d": [200, 100, 500, 300], "label": "cat"}]\n```'],
    ['gemini-3-flash', '[{"bbox_2d": [100, 200, 300, 500], "label": "cat"}]'],
    ['gemini-3-flash', 'cat: [200, 100, 500, 300]'],
    ['renamed-by-a-gateway', '[{"box_2d": [200, 100, 500, 300], "label": "cat"}]'],
    ['qwen3-vl-plus', 'Here it is: {"bbox_2d": [100, 200, 300, 500], "label": "cat",}'],
    ['Qwen/Qwen2.5-VL-72B-Instruct', '[{"bbox_2d": [140, 140, 420, 350], "label": "cat"}]'],
    ['qwen2-vl', '<ref>cat</ref><box>(100,200),(300,500)</box>'],
    ['glm-4.5v', '1. **cat**：[[100,200,300,500]]'],
    ['glm-4.5v', '{"cat": [[100, 200], [300, 500]]}'],
    ['doubao-seed-2-0', 'cat <bbox>100 200 300 500</bbox>'],
    ['doubao-seed-2-0', '[{"category": "cat", "bbox": "<bbox>100 200 300 500</bbox>"}]'],
    ['claude-sonnet-5', '{"objects": [{"name": "cat", "bbox": [140, 140, 420, 350]}]}'],
    ['claude-sonnet-5', '[{"label": "cat", "box": {"x": 140, "y": 140, "width": 280, "height": 210}}]'],
    ['gpt-5.5', '[{"label": "cat", "x_min": 99.9, "y_min": 199.8, "x_max": 299.7, "y_max": 499.5}]'],
    ['any', '[{"label": "cat", "bbox": [0.1, 0.2, 0.3, 0.5]}]'],
  ])('%s: %s', async (model, reply) => {
    expect(await join(model, [tile, reply])).toEqual({
      text: `1. "cat": ${JSON.stringify(box)}`,
      boxes: [{ image: 0, label: 'cat', box }],
    })
  })

  test.each(['A\nB', '[A]\n[B]', 'Cats:\n```json\n[A]\n```\nDogs:\n```json\n[B,]\n```', 'Cats: []\nOthers: [A, B]'])(
    'no box is lost where the reply is several JSON values: %j',
    async (form) => {
      const reply = form
        .replace('A', '{"label": "cat", "bbox_2d": [100, 200, 300, 500]}')
        .replace('B', '{"label": "dog", "bbox_2d": [600, 200, 700, 500]}')
      const { boxes, flaw } = await join('qwen3-vl-plus', [tile, reply])
      expect([boxes.map(({ label }) => label), flaw]).toEqual([['cat', 'dog'], undefined])
    },
  )

  test('numbers that fit only one unit decide it, for every tile', async () => {
    const replies = [
      [tile, '[{"label": "cat", "bbox_2d": [140, 140, 420, 350]}]'],
      [
        tileAt(0, 700, 1400, 700),
        '[{"label": "dog", "bbox_2d": [1200, 100, 1300, 200]}, {"label": "dog", "bbox_2d": [1100, 300, 1300, 400]}]',
      ],
    ]
    expect((await join('qwen3-vl-plus', ...replies)).boxes[0].box).toEqual(box)
    const { boxes } = await join('claude-sonnet-5', [tile, '[{"bbox": [0, 500, 500, 1000]}]'])
    expect(boxes[0].box).toEqual({ x: 0, y: 350, width: 700, height: 350 })
  })

  test.each([
    ['qwen3-vl-plus', [100, 200, 300, 500], [900, 100, 1250, 200]],
    ['claude-sonnet-5', [140, 140, 420, 350], [100, 600, 300, 950]],
    ['any', [0.1, 0.2, 0.3, 0.5], [0.5, 0.5, 0.6, 6]],
  ])('one stray box from %s changes no other, and is reported', async (model, bbox, stray) => {
    const { boxes, flaw } = await join(model, [tile, JSON.stringify([{ bbox }, { bbox }, { bbox: stray }])])
    expect([boxes.map((found) => found.box), flaw]).toEqual([
      [box, box],
      expect.objectContaining({ code: 'boxes-unclear' }),
    ])
  })

  describe('from an unknown model, where the numbers fit pixels and the grid', () => {
    const reply = (bbox_2d, whole) =>
      JSON.stringify([...(whole ? [{ label: '(whole picture)', bbox_2d: whole }] : []), { label: 'cat', bbox_2d }])

    test.each([
      reply([140, 140, 420, 350], [0, 0, 1400, 700]),
      reply([140, 140, 420, 350], [0, 0, 1399, 699]),
      reply([100, 200, 300, 500], [0, 0, 1000, 1000]),
    ])('the box of the whole picture decides: %s', async (text) => {
      expect(MODES.locate.system({ model: 'any' })).toContain('"(whole picture)"')
      expect(await join('any', [tile, text])).toEqual({
        text: expect.any(String),
        boxes: [{ image: 0, label: 'cat', box }],
      })
    })

    test.each([undefined, [0, 0, 896, 448]])(
      'with %j as that box, the result says that it is a guess',
      async (whole) => {
        const { boxes, flaw } = await join('any', [tile, reply([140, 140, 420, 350], whole)])
        expect([boxes.length, flaw.code]).toEqual([1, 'boxes-unsure'])
      },
    )

    test('that box alone is nothing found', async () => {
      const text = '[{"label": "(whole picture)", "bbox_2d": [0, 0, 1000, 1000]}]'
      expect(await join('any', [tile, text])).toEqual({ text: 'Nothing found.', boxes: [] })
    })
  })

  test.each(['[]', '```json\n[ ]\n```', '{"objects": []}'])('%j is nothing found', async (reply) => {
    expect(await join('any', [tile, reply])).toEqual({ text: 'Nothing found.', boxes: [] })
  })

  test.each([
    'It is near the top left.',
    '[',
    '[{"label": "cat"}]',
    '[{"label": "cat", "point_2d": [10, 20]}]',
    '[{"label": "cat", "bbox_2d": [100, 200, 300',
    '[{"label": "cat", "bbox_2d": [5000, 5000, 6000, 6000]}]',
    '{"errors": [], "answer": "top left"}',
  ])('%j is kept as written, and is not nothing found', async (reply) => {
    const { text, flaw, boxes } = await join('any', [tile, reply])
    expect({ boxes, flaw }).toEqual({ boxes: [], flaw: expect.objectContaining({ code: 'boxes-unclear' }) })
    expect(text).toContain(reply)
    expect(text).not.toContain('Nothing found')
  })
})

describe('tiles', () => {
  const reply = (...things) => JSON.stringify(things.map(([label, ...bbox]) => ({ label, bbox })))
  const found = async (...replies) =>
    (await join('claude', ...replies)).boxes.map(({ label, box }) => [label, ...Object.values(box)])
  const upper = tileAt(0, 0, 800, 600)

  test('a thing seen twice is one box, whatever it is called, and what lies in it is another', async () => {
    const first = reply(['Save', 100, 520, 200, 560], ['icon', 104, 530, 124, 550])
    const second = reply(['icon', 105, 31, 124, 50], ['button', 101, 21, 200, 59])
    expect(await found([upper, first], [tileAt(0, 500, 800, 600), second])).toEqual([
      ['Save', 100, 520, 100, 40],
      ['icon', 104, 530, 20, 20],
    ])
  })

  test('a thing cut by a seam is joined, and its neighbours are not', async () => {
    const first = reply(['chart', 10, 400, 200, 599], ['chart', 204, 450, 400, 600], ['row 1', 500, 560, 700, 600])
    const second = reply(['bar chart', 11, 1, 200, 90], ['chart', 204, 0, 400, 50], ['row 12', 500, 0, 700, 40])
    expect(await found([upper, first], [tileAt(0, 600, 800, 600), second])).toEqual([
      ['chart', 10, 400, 190, 290],
      ['chart', 204, 450, 196, 200],
      ['row 1', 500, 560, 200, 40],
      ['row 12', 500, 600, 200, 40],
    ])
  })

  test('like rows on either side of a seam, and like places in two images, stay apart', async () => {
    const row = (top) => reply(['row', 0, top, 800, top + 30])
    expect(await found([upper, row(566)], [tileAt(0, 600, 800, 600), row(4)])).toHaveLength(2)
    expect(await found([upper, row(540)], [tileAt(0, 500, 800, 600), row(70)])).toHaveLength(2)
    expect(await found([upper, row(100)], [tileAt(0, 0, 800, 600, 1), row(100)])).toHaveLength(2)
  })
})

describe('through orientation, crop, scale and tiles', () => {
  const COLOURS = { red: [255, 0, 0], green: [0, 160, 0], blue: [0, 0, 255] }
  const grid = (far) => (value, side) => Math.round((value / side) * far)
  const patches = (value, side) => Math.round((value / side) * Math.round(side / 28) * 28)
  // What each family must be asked for, its unit, and how it writes a box.
  const MODELS = [
    ['gemini-3-flash', /"box_2d": \[ymin.*0 to 1000/, grid(1000), ([a, b, c, d]) => ({ box_2d: [b, a, d, c] })],
    ['qwen3-vl-plus', /"bbox_2d": \[x1.*0 to 1000/, grid(1000), (bbox_2d) => ({ bbox_2d })],
    ['qwen2.5-vl-72b', /"bbox_2d": \[x1.*are pixels/, patches, (bbox_2d) => ({ bbox_2d })],
    ['claude-sonnet-5', /are pixels/, (value) => value, (bbox) => ({ bbox })],
    ['doubao-seed-2-0', /<bbox>x1/, grid(1000), (box) => ({ bbox: `<bbox>${box.join(' ')}</bbox>` })],
    ['gpt-5.5', /0 to 999/, grid(999), (bbox) => ({ bbox })],
  ]
  // How an upright picture is stored under each EXIF orientation: turned, then mirrored.
  const STORED = [[0], [0, true], [180], [180, true], [90, true], [270], [270, true], [90]]

  /** Stands in for a model: it finds each colour in the pixels that were really uploaded. */
  async function boxesIn({ data: upload, width, height }) {
    const data = await sharp(upload).removeAlpha().toColourspace('srgb').raw().toBuffer()
    return Object.entries(COLOURS).flatMap(([label, colour]) => {
      const columns = new Uint16Array(width)
      const rows = new Uint16Array(height)
      for (let at = 0; at < data.length; at += 3) {
        const [r, g, b] = [data[at] - colour[0], data[at + 1] - colour[1], data[at + 2] - colour[2]]
        if (
          r * r + g * g + b * b > 150 ** 2 ||
          Math.abs(data[at] - data[at + 1]) + Math.abs(data[at + 1] - data[at + 2]) < 60
        )
          continue
        columns[(at / 3) % width]++
        rows[Math.floor(at / 3 / width)]++
      }
      const [left, top] = [columns, rows].map((counts) => counts.findIndex(Boolean))
      const [right, bottom] = [columns, rows].map((counts) => counts.findLastIndex(Boolean) + 1)
      return left < 0 ? [] : [{ label, corners: [left, top, right, bottom] }]
    })
  }

  async function scene(seed) {
    const random = seededRandom(seed * 7919)
    const between = (low, high) => low + Math.floor(random() * (high - low))
    const [width, height, fontSize] = [
      [between(1500, 1900), between(1000, 1200), 0],
      [between(700, 1000), between(2500, 3200), 14],
      [between(1900, 2300), between(1200, 1400), 13],
      [between(200, 400), between(14, 26), 0],
    ][seed % 4]
    const things = Object.keys(COLOURS).map((label, index) => {
      const [x, y] = [Math.floor((width * index) / 3) + between(4, width / 12), between(1, height * 0.4)]
      return {
        label,
        box: { x, y, width: between(width / 10, width / 4.5), height: between(height * 0.2, height * 0.6) },
      }
    })
    const line = (_, row) =>
      `<text x="8" y="${24 * (row + 1)}">${'order K48213 was shipped '.repeat(width / 170)}</text>`
    const text = fontSize ? Array.from({ length: height / 24 }, line).join('') : ''
    const rectangles = things.map(({ label, box }) => {
      const sides = Object.entries(box).map(([name, value]) => `${name}="${value}"`)
      return `<rect ${sides.join(' ')} fill="rgb(${COLOURS[label]})"/>`
    })
    const content = `<rect width="100%" height="100%" fill="#fff"/><g font-size="${fontSize}">${text}</g>${rectangles.join('')}`
    const orientation = between(1, 9)
    const [turn, mirrored = false] = STORED[orientation - 1]
    const turned = await sharp(await drawSvg(width, height, content))
      .rotate(turn)
      .toBuffer()
    const stored = await sharp(turned).flop(mirrored).withMetadata({ orientation }).png().toBuffer()
    const [x, y] = [between(0, width / 8), between(0, height / 8)]
    const region = random() < 0.5 ? undefined : { x, y, width: width - 2 * x, height: height - 2 * y }
    return { image: await openImage(stored, 'scene'), things, region, tiled: fontSize > 0 }
  }

  const SEEDS = Array.from({ length: 24 }, (_, index) => index + 1)
  test.each(SEEDS)('boxes come back to within 2 px (seed %i)', async (seed) => {
    const [model, asked, unit, write] = MODELS[Math.floor(seed / 4) % MODELS.length]
    const server = await visionServer({
      async respond({ images: [upload] }) {
        const inUnit = (value, index) => unit(value, index % 2 ? upload.height : upload.width)
        const boxes = await boxesIn(upload)
        return JSON.stringify(boxes.map(({ label, corners }) => ({ label, ...write(corners.map(inUnit)) })))
      },
    })
    const { image, things, region, tiled } = await scene(seed)
    const pipeline = pipelineOf([server.endpoint('openai-chat', { model })])
    const { boxes, complete } = await read([image], pipeline, { mode: 'locate', prompt: 'rectangles', region })

    expect(server.requests[0].text).toMatch(asked)
    expect(server.requests.length > 1).toBe(tiled)
    expect(complete).toBe(true)
    expect(boxes.map(({ label }) => label).sort()).toEqual(['blue', 'green', 'red'])
    const edges = ({ x, y, width, height }) => [x, y, x + width, y + height]
    for (const { label, box } of things) {
      const expected = edges(intersect(box, region ?? wholeOf(image)))
      const errors = edges(boxes.find((each) => each.label === label).box).map((edge, side) =>
        Math.abs(edge - expected[side]),
      )
      expect(Math.max(...errors), label).toBeLessThanOrEqual(2)
    }
  })
})
