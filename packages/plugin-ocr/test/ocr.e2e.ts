import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import {
  drawLandscape,
  drawSvg,
  drawText,
  lacks,
  ROOT,
  randomCodes,
  startHost,
  startVisionServer,
} from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer'

const inBoundary = (text) => /<(image-data-\w+)>\n(.*)\n<\/\1>/s.exec(text)[2]
const regionsIn = (text) => text.match(/\{"x".*?\}/g).map((region) => JSON.parse(region))

/** Each label is `[x, y, words]`. */
function drawLabels(width, height, labels, under = '') {
  const texts = labels.map(([x, y, words]) => `<text x="${x}" y="${y}">${words}</text>`).join('')
  const font = 'font-family="DejaVu Sans, Noto Sans CJK SC" font-size="16"'
  return drawSvg(width, height, `<rect width="100%" height="100%" fill="white"/>${under}<g ${font}>${texts}</g>`)
}

async function drawCode(content, format, scale = 3) {
  const wasmBinary = await readFile(createRequire(import.meta.url).resolve('zxing-wasm/writer/zxing_writer.wasm'))
  prepareZXingModule({ overrides: { wasmBinary } })
  const { image } = await writeBarcode(content, { format, scale })
  return Buffer.from(await image.arrayBuffer())
}

function drawListing(width, height, code, more = '') {
  const labels = code.map((line, row) => [20 + line.search(/\S/) * 9.63, 30 + row * 24, line])
  return drawLabels(width, height, labels, `<style>text { font-family: DejaVu Sans Mono }</style>${more}`)
}

describe.skipIf(lacks('fonts'))('offline OCR', { timeout: 120_000 }, () => {
  let host
  const read = async (png, more = {}) =>
    (
      await host.call('understand_image', {
        images: [await host.writeFile(`${crypto.randomUUID()}.png`, png)],
        ...more,
      })
    ).text

  beforeAll(async () => {
    host = await startHost({ plugins: ['ocr', 'understand'] })
  })
  afterAll(() => host.close())

  test('reads English and Chinese on dark and light panels, and says that it is OCR', async () => {
    const { text } = await host.call('understand_image', { images: [join(ROOT, 'examples/build-error.png')] })
    for (const words of [
      'error TS2339',
      'Deploy failed',
      'code E4021',
      '部署失败',
      '请检查构建日志后重试',
      'Try again',
    ])
      expect(text).toContain(words)
    expect(text).toMatch(/read by offline OCR.*This is OCR: text only/s)
  })

  test.each([
    [
      'mysql',
      ['+----+-------+', '| id | name  |', '+----+-------+', '|  1 | alice |', '| 10 |       |', '+----+-------+'],
    ],
    ['psql', [' id | price', '----+--------', '  1 |  14.00', '  7 | 110.75']],
  ])('reads a table of %s as it was printed', async (_, lines) => {
    const letters = lines.flatMap((line, row) =>
      [...line].map((text, at) => `<text x="${20 + at * 9.6}" y="${30 + row * 22}">${text}</text>`),
    )
    const table = `<g font-family="DejaVu Sans Mono" font-size="16">${letters.join('')}</g>`
    expect(inBoundary(await read(await drawLabels(400, 180, [], table)))).toBe(lines.join('\n'))
  })

  test('reads each chat message of one character', async () => {
    const messages = ['选哪个方案', '1', '明天能来吗', '嗯', '那就这样', 'k', '嗯嗯']
    const bubbles = messages.map((text, row) => {
      const width = 20 + (/\w/.test(text) ? 10 : 16 * text.length)
      return { x: row % 2 ? 330 - width : 60, y: 20 + 54 * row, width, fill: row % 2 ? '#95ec69' : '#ededed' }
    })
    const under = bubbles.map(
      ({ x, y, width, fill }) => `<rect x="${x}" y="${y}" width="${width}" height="38" rx="12" fill="${fill}"/>`,
    )
    const labels = bubbles.map(({ x, y }, row) => [x + 10, y + 25, messages[row]])
    const text = inBoundary(await read(await drawLabels(390, 410, labels, under.join(''))))
    expect(text.split('\n')).toEqual(messages)
  })

  test('reads a long page in order, each line once', async () => {
    const codes = randomCodes(40, 7)
    const lines = codes.map((code) => `order ${code}`)
    const text = await read(await drawText(lines, { fontSize: 16, width: 400 }))
    expect(text.match(/(?<=K)\d{5}/g)).toEqual(codes.map((code) => code.slice(1)))
  })

  test.each([0, 180])('loses no word of a dense page that is turned by %d degrees', async (degrees) => {
    const licence = await readFile(new URL('../licenses/Apache-2.0.txt', import.meta.url), 'utf8')
    const words = licence.match(/\b[a-z]+\b/g).slice(0, 18 * 20)
    const lines = Array.from({ length: 20 }, (_, row) => words.slice(18 * row, 18 * row + 18).join(' '))
    const labels = lines.map((line, row) => [20, 30 + row * 22, line])
    const png = await drawLabels(1200, 480, labels, '<style>text { font-family: Liberation Sans }</style>')
    const text = await read(await sharp(png).rotate(degrees).toBuffer())
    expect(inBoundary(text).replaceAll(' [?]', '')).toBe(lines.join('\n'))
  })

  test('two listings side by side come one after the other', async () => {
    const listing = (name) => randomCodes(8, name.length).map((code) => `${name} = find(${code.slice(1)});`)
    const sides = [listing('order'), listing('customer')]
    const labels = sides.flatMap((lines, side) => lines.map((line, row) => [20 + side * 300, 30 + row * 24, line]))
    const png = await drawLabels(620, 220, labels, '<style>text { font-family: DejaVu Sans Mono }</style>')
    expect(inBoundary(await read(png))).toBe(sides.map((lines) => lines.join('\n')).join('\n\n'))
  })

  test('code keeps its indentation and its lone braces', async () => {
    const code = [
      'function total(items) {',
      '    for (const item of items) {',
      '        sum += item.price * 500;',
      '    }',
      '    return sum;',
      '}',
    ]
    const png = await drawListing(400, 180, code)
    expect(inBoundary(await read(png))).toBe(code.join('\n'))
  })

  test('code keeps its underscores and its look-alikes', async () => {
    const code = [
      '__all__ = ["l1_cache", "O0_FLAG"]',
      'if __name__ == "__main__":',
      'git log | wc -l',
      'limit = Optional(1000)',
    ]
    const png = await drawListing(400, 130, code)
    expect(inBoundary(await read(png))).toBe(code.join('\n'))
  })

  test('code keeps its lines of signs, and the short words at the ends of lines', async () => {
    const code = [
      'def total(items):',
      '    """Add the prices.',
      '    """',
      '    sumAB = 0',
      '    return found or b',
      'def later(items):',
      '    ...',
    ]
    const png = await drawListing(400, 200, code)
    expect(inBoundary(await read(png))).toBe(code.join('\n'))
  })

  test('an icon that looks like a character is left out of a menu, and a heading is not', async () => {
    const words = ['首页', '订单列表', '我的收藏', 'Reports', '通用设置']
    const icon = (row) =>
      row === 2
        ? '<text x="20" y="100">★</text>'
        : `<circle cx="28" cy="${34 + 30 * row}" r="7" fill="none" stroke="black" stroke-width="2"/>`
    const labels = [...words.map((text, row) => [46, 40 + row * 30, text]), [20, 200, 'My workspace']]
    const icons = `<g font-family="DejaVu Sans" font-size="17">${words.map((_, row) => icon(row)).join('')}</g>`
    const text = inBoundary(await read(await drawLabels(220, 230, labels, icons)))
    expect(text.split(/\s*\n\s*/)).toEqual([...words, 'My workspace'])
  })

  test('reads a page of Chinese whose characters come back in other words', async () => {
    const clauses = ['索引已经建好', '培训安排在周日', '目录里没有文件', '日志引起了注意', '训练数据已备份']
    const lines = clauses.flatMap((a, row) =>
      [1, 2].map((by) => `${a}，${clauses[(row + by) % 5]}。${clauses[(row + 2 * by) % 5]}。`),
    )
    const labels = lines.map((line, row) => [20, 30 + row * 26, line])
    const png = await drawLabels(460, 300, labels, '<style>text { font-family: Noto Sans CJK SC }</style>')
    expect(inBoundary(await read(png))).toBe(lines.join('\n'))
  })

  test('code keeps its lone brackets beside a picture with much grain', async () => {
    const code = JSON.stringify({ items: [{ name: 'first', tags: [{ size: 1 }] }] }, null, 2).split('\n')
    const specks = Array.from({ length: 400 }, (_, at) => [400 + 32 * (at % 20), 20 + 22 * Math.floor(at / 20)])
    const grain = specks.map(([x, y], at) => `<circle cx="${x}" cy="${y}" r="${4 + (at % 3)}" fill="#486"/>`)
    const png = await drawListing(1060, 480, code, grain.join(''))
    expect(inBoundary(await read(png))).toBe(code.join('\n'))
  })

  test('a sidebar comes before its page, though they share no row', async () => {
    const [menu, page] = [
      ['工作台', '商品管理', '售后消息'],
      ['无线降噪耳机', '库存充足，预计周三之前发货。', '已售完'],
    ]
    const labels = [menu, page].flatMap((side, at) =>
      side.map((text, row) => [20 + 160 * at, 30 + 22 * at + 44 * row, text]),
    )
    const png = await drawLabels(440, 180, labels, '<rect width="150" height="180" fill="#dde"/>')
    expect(inBoundary(await read(png))).toBe(`${menu.join('\n')}\n\n${page.join('\n')}`)
  })

  test('reads the small words beside a large price', async () => {
    const price = '到手价<tspan dx="3" font-size="72" font-weight="bold">58.9</tspan><tspan dx="3">起</tspan>'
    const text = `<text x="20" y="120" font-family="Noto Sans CJK SC" font-size="14">${price}</text>`
    const png = await drawLabels(400, 160, [[20, 30, '家用静音空气净化器']], text)
    expect(inBoundary(await read(png)).replace(/[ \t]/g, '')).toBe('家用静音空气净化器\n到手价58.9起')
  })

  test('icons are left out, and a short word that cannot be read is not', async () => {
    const icons = [34, 64].map((y) => `<circle cx="28" cy="${y}" r="7" fill="none" stroke="black" stroke-width="2"/>`)
    const labels = ['消息通知', 'Privacy', '취소', '通用设置'].map((words, row) => [44, 40 + row * 30, words])
    const text = await read(await drawLabels(200, 150, labels, icons.join('')))
    expect(inBoundary(text)).toBe('消息通知\nPrivacy\n[unreadable]\n通用设置')
  })

  test('a table keeps its rows and empty cells, and a sidebar comes before it', async () => {
    const table = [
      ['Item', '数量', 'Price'],
      ['Green tea', '7', '12.50'],
      ['咖啡豆', '', '88.00'],
      ['Paper cups', '40', '—'],
    ]
    const menu = ['Home', 'Orders', 'Reports', 'Settings', 'Help', 'About']
    const labels = [
      ...menu.map((words, row) => [20, 40 + row * 28, words]),
      ...table.flatMap((cells, row) => cells.map((words, column) => [200 + column * 140, 40 + row * 40, words])),
    ]
    const png = await drawLabels(600, 220, labels, '<rect width="150" height="220" fill="#e4e6ea"/>')
    expect(inBoundary(await read(png))).toBe(`${menu.join('\n')}\n\n${table.map((row) => row.join('\t')).join('\n')}`)
  })

  test('a table with no heading keeps its column of single digits', async () => {
    const table = ['Laptop', 'Cable', 'Monitor', 'Desk lamp'].map((item, row) => [item, '1711'[row], 'In stock'])
    const labels = table.flatMap((cells, row) => cells.map((words, at) => [20 + at * 180, 30 + row * 44, words]))
    const png = await drawLabels(600, 200, labels, '<style>text { font-size: 13px }</style>')
    expect(inBoundary(await read(png))).toBe(table.map((row) => row.join('\t')).join('\n'))
  })

  test('the strokes of Chinese characters are not taken for rules', async () => {
    const lines = ['服务器返回错误，请检查网络配置后重试。', '订单已经发货，预计明天下午送达。']
    const labels = lines.map((words, row) => [20, 30 + row * 22, words])
    const png = await drawLabels(340, 70, labels, '<style>text { font: 14px Noto Sans CJK SC }</style>')
    expect(inBoundary(await read(png))).toBe(lines.join('\n'))
  })

  test('rules part the cells of a tight table', async () => {
    const table = [
      ['Area', 'Sold', 'Rank'],
      ['East', '3.5%', 'Good'],
      ['West', '1200', 'Poor'],
    ]
    const labels = table.flatMap((cells, row) => cells.map((words, at) => [24 + at * 49, 40 + row * 30, words]))
    const rules = [0, 1, 2, 3].map(
      (at) => `<path d="M${19.5 + at * 49} 19v90M19 ${19.5 + at * 30}h147" stroke="grey"/>`,
    )
    const text = await read(await drawLabels(220, 130, labels, rules.join('')))
    expect(inBoundary(text)).toBe(table.map((row) => row.join('\t')).join('\n'))
  })

  test.each([90, 180, 270, 8])('reads a page turned by %d degrees', async (degrees) => {
    const lines = ['Twelve boxes were sent', '仓库已经收到全部货物', 'Invoice number 7351']
    const png = await sharp(await drawText(lines, { width: 340 }))
      .rotate(degrees, { background: 'white' })
      .toBuffer()
    expect(inBoundary(await read(png))).toBe(lines.join('\n'))
  })

  test.each([-5, 6])('reads long lines in a photo of a screen with moiré, turned by %d degrees', async (degrees) => {
    const clauses = ['the parcel left our store on Monday', 'a driver took it to the north gate', 'nobody was at home']
    const lines = Array.from(
      { length: 12 },
      (_, row) => `${clauses[row % 3]} and ${clauses[(row + 1) % 3]} on day ${12 + row}`,
    )
    const stripes = Array.from(
      { length: 280 },
      (_, at) => `<rect x="${5 * at}" width="2" height="800" opacity="0.13"/>`,
    )
    const texts = lines.map((line, row) => `<text x="130" y="${150 + 46 * row}">${line}</text>`)
    const type = 'font-family="DejaVu Sans" font-size="26" fill="#444"'
    const screen = `<rect width="100%" height="100%" fill="#bbc"/>${stripes.join('')}
      <g ${type} transform="rotate(${degrees} 700 400)">${texts.join('')}</g>`
    const photo = await sharp(await drawSvg(1400, 800, screen))
      .blur(1)
      .png()
      .toBuffer()
    const found = inBoundary(await read(photo))
      .replaceAll(' [?]', '')
      .split('\n')
    expect(found).toHaveLength(lines.length)
    // The blur costs a letter now and then.
    expect(found.filter((line, row) => line !== lines[row]).length).toBeLessThanOrEqual(2)
  })

  test('reads only the region, and finds nothing in a photo or a tiny image', async () => {
    const region = { x: 0, y: 45, width: 640, height: 50 }
    expect(inBoundary(await read(await drawText(['first line', 'second line']), { region }))).toBe('second line')
    const photo = await (await drawLandscape({ width: 600, height: 400 })).png().toBuffer()
    for (const png of [photo, await drawText([], { width: 1, height: 1 })])
      expect(inBoundary(await read(png))).toBe('[no text found]')
  })

  test.each([12, 96, 240])('reads %d px text', async (fontSize) => {
    const options = { fontSize, width: fontSize * 12, color: 'white', background: 'navy' }
    expect(await read(await drawText(['GRAND SALE 2048'], options))).toContain('GRAND SALE 2048')
  })

  test.each(['Проверьте свободное место', '파일을 저장할 수 없습니다', 'ファイルをダウンロードできます'])(
    'says that it cannot read %s, and where that is',
    async (words) => {
      const text = await read(await drawText(['Upload failed', words], { width: 400 }))
      expect(inBoundary(text)).toBe('Upload failed\n[unreadable]')
      const [{ y, height }] = regionsIn(text)
      expect(Math.abs(y + height / 2 - 61)).toBeLessThan(8)
    },
  )

  test('locates words and gives lines with boxes, in pixels of the original', async () => {
    const png = await drawLabels(500, 200, [
      [20, 40, 'Unsaved changes'],
      [200, 150, 'Save'],
      [320, 150, '取消并保存'],
    ])
    const region = { x: 100, y: 100, width: 400, height: 100 }
    const expectAt = (boxes, x, width) => {
      expect(boxes).toHaveLength(1)
      const [box] = boxes
      const errors = [box.x - x, box.width - width, box.y + box.height / 2 - 144]
      expect(Math.max(...errors.map(Math.abs))).toBeLessThan(7)
    }
    expectAt(regionsIn(await read(png, { mode: 'locate', prompt: 'the Save button' })), 200, 39)
    expectAt(regionsIn(await read(png, { mode: 'locate', prompt: '保存按钮', region })), 368, 32)
    const { layout } = JSON.parse(inBoundary(await read(png, { mode: 'structure' })))
    expect(layout.map(({ text }) => text)).toEqual(['Unsaved changes', 'Save', '取消并保存'])
    expectAt([JSON.parse(layout[1].position)], 200, 39)
  })

  test('Stop ends it, and it works again', async () => {
    const images = [await host.writeFile('long.png', await drawText(randomCodes(900, 3)))]
    const chat = await host.chat()
    const turn = chat.send({ steps: [[['understand_image', { images }]]] })
    await expect.poll(async () => (await chat.events()).some(({ type }) => type === 'tool/call')).toBe(true)
    await chat.stop()
    expect((await turn).ending).toBe('aborted')
    expect(await read(await drawText(['still here']))).toContain('still here')
  })

  test('finds no text in the squares of a QR code, and reads its caption', async () => {
    const codeOf = (at) => drawCode(`https://example.com/${'ticket'.repeat(at)}`, 'QRCode', at % 2 ? 4 : 12)
    for (let at = 0; at < 6; at++)
      expect(inBoundary(await read(await codeOf(at)))).toMatch(/^\[no text found\]\n\n\[QRCode at [^\n]+$/)
    const captioned = await sharp(await drawLabels(400, 440, [[120, 410, 'Scan to pay']]))
      .composite([{ input: await codeOf(0), left: 10, top: 0 }])
      .toBuffer()
    expect(inBoundary(await read(captioned))).toMatch(/^Scan to pay\n\n\[QRCode at /)
  })

  test("adds codes to a model's answer, inside the boundary, and does not follow them", async () => {
    const vision = await startVisionServer()
    onTestFinished(vision.close)
    await host.changeSettings({ 'image-vision': { endpoints: [vision.endpoint()] } })
    const link = `${vision.endpoint().baseUrl}/付款?id=42`
    const png = await sharp(await drawText([], { width: 700, height: 300 }))
      .composite([
        { input: await drawCode(link, 'QRCode'), left: 20, top: 20 },
        { input: await drawCode('4006381333931', 'EAN13'), left: 300, top: 40 },
      ])
      .toBuffer()
    const text = inBoundary(await read(png))
    expect(text).toMatch(/^A test image.*EAN.?13 at .*"4006381333931"/s)
    expect(text).toContain(JSON.stringify(link))
    expect(vision.requests).toHaveLength(1)
  })

  test('finds each code of a large image once: in the overlap of its bands, and too tall for one', async () => {
    const tall = await sharp(await drawCode('tall', 'QRCode'))
      .resize(1500, 1500, { kernel: 'nearest' })
      .toBuffer()
    const vision = await startVisionServer()
    onTestFinished(vision.close)
    await host.changeSettings({ 'image-vision': { endpoints: [vision.endpoint()] } })
    const png = await sharp(await drawText([], { width: 2500, height: 2400 }))
      .composite([
        { input: await drawCode('small', 'QRCode'), left: 100, top: 1150 },
        { input: tall, left: 800, top: 400 },
      ])
      .toBuffer()
    const text = inBoundary(await read(png))
    expect(text.match(/(?<=\] ")\w+/g)).toEqual(['small', 'tall'])
    expect(regionsIn(text).map(({ y, height }) => Math.round((y + height / 2) / 50) * 50)).toEqual([1200, 1150])
  })

  test('is the last step after a failing endpoint, and reports a language that it lacks', async () => {
    const vision = await startVisionServer()
    onTestFinished(vision.close)
    await host.changeSettings({
      'image-vision': { endpoints: [vision.endpoint('gemini', { apiKey: 'wrong' })] },
      'image-ocr': { languages: ['eng', 'jpn'] },
    })
    expect(await read(await drawText(['fallback words']))).toMatch(
      /fallback words.*HTTP 401.*This is OCR.*image-ocr\.languages must be a list from eng, chi_sim/s,
    )
  })

  test('English alone writes no Chinese, even for an image that was read before', async () => {
    const png = await drawText(['Order shipped', '订单已经发货了'], { width: 300 })
    await host.changeSettings({})
    expect(inBoundary(await read(png))).toBe('Order shipped\n订单已经发货了')
    await host.changeSettings({ 'image-ocr': { languages: ['eng'] } })
    expect(inBoundary(await read(png))).toBe('Order shipped\n[unreadable]')
  })
})
