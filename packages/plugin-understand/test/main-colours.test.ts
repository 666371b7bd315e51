import { hexOf, openImage, readRaster, wholeOf } from '@dsh-image/core-image'
import { lacks, launchBrowser } from '@dsh-image/testkit'
import sharp from 'sharp'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { never } from '../../core-image/test/support.ts'
import { mainColours } from '../src/colors/main-colours.ts'
import { colourDistance } from '../src/colors/rgba.ts'

// Each theme's `dim` could be a blend of its `text` and `ground`.
const THEMES = {
  dark: { ground: '#0f172a', text: '#e2e8f0', dim: '#94a3b8', bar: '#1e293b', button: '#22c55e', label: '#052e16' },
  light: { ground: '#ffffff', text: '#111111', dim: '#767676', bar: '#eeeeee', button: '#fde047', label: '#713f12' },
}

const LINK = '#dc2626'

function pageIn({ ground, text, dim, bar, button, label }) {
  const words = ['Order shipped to the warehouse', 'Payment failed again', '季度报告已经发送给客户']
  const rows = words.map((each, row) => `<tr><td>${each}<td>–<td style="color: ${dim}">2026-0${row + 1}-17 14:25`)
  return `<body style="margin: 0; background: ${ground}; color: ${text}; font: 15px sans-serif">
    <div style="background: ${bar}; padding: 14px">Orders <button style="border: 0; border-radius: 6px;
      padding: 8px 14px; font: 13px sans-serif; background: ${button}; color: ${label}">导出全部订单</button></div>
    <table cellpadding="8">${rows.join('')}</table>See <span style="color: ${LINK}">details here</span> now`
}

describe.skipIf(lacks('chromium', 'fonts'))('a page in a browser', () => {
  let browser
  beforeAll(async () => {
    browser = await launchBrowser()
  })
  afterAll(() => browser.close())

  test.each([
    ['dark', 1],
    ['light', 1],
    ['dark', 1.25],
    ['light', 2],
  ])('gives the colours of its %s theme at density %d, and no blend', async (theme, deviceScaleFactor) => {
    const page = await browser.newPage({ viewport: { width: 600, height: 240 }, deviceScaleFactor })
    await page.setContent(pageIn(THEMES[theme]))
    const image = await openImage(await page.screenshot(), 'page')
    const { swatches } = await mainColours(await readRaster(image, wholeOf(image), never), never)
    expect(swatches.map(({ pixel }) => hexOf(pixel)).sort()).toEqual([...Object.values(THEMES[theme]), LINK].sort())
  })

  test.each([
    ['dark', 1],
    ['light', 1],
    ['light', 2],
  ])('gives its dim text and no ringing as a JPEG, in the %s theme at density %d', async (theme, deviceScaleFactor) => {
    const page = await browser.newPage({ viewport: { width: 600, height: 240 }, deviceScaleFactor })
    await page.setContent(pageIn(THEMES[theme]))
    const jpeg = await sharp(await page.screenshot())
      .jpeg({ quality: 80 })
      .toBuffer()
    const image = await openImage(jpeg, 'page')
    const { swatches } = await mainColours(await readRaster(image, wholeOf(image), never), never, true)
    const gapTo = (hex) =>
      Math.min(
        ...swatches.map(({ pixel }) => colourDistance(pixel, Buffer.from(`${hex.slice(1)}ff`, 'hex').readUInt32LE())),
      )
    const { ground, bar, button, text, dim } = THEMES[theme]
    for (const hex of [ground, bar, button]) expect(gapTo(hex), hex).toBeLessThan(2)
    for (const hex of [text, dim]) expect(gapTo(hex), hex).toBeLessThan(6)
    // The button's label and the link are the other two.
    expect(swatches.length).toBeLessThanOrEqual(7)
  })
})
