// Seeded screens whose every value and colour is known.
import sharp from 'sharp'
import { drawSvg, randomCodes, seededRandom } from '../drawings.ts'
import { drawLandscape } from '../scenes.ts'

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** A cell of a table or a line of text. Values of one `row` belong on one line of a transcript. */
export interface Value extends Box {
  row: number
  text: string
  colour: string
}

export interface Screen {
  name: string
  data: Buffer
  width: number
  height: number
  paper: string
  values: Value[]
  patches: (Box & { colour: string })[]
  /** Those of the values that carry a code for Tesseract to find. */
  codes: string[]
}

const THEMES = {
  light: {
    paper: '#ffffff',
    panel: '#f3f4f6',
    ink: '#1f2937',
    rule: '#d1d5db',
    accents: ['#dc2626', '#d97706', '#16a34a', '#2563eb', '#9333ea', '#0d9488'],
  },
  dark: {
    paper: '#111827',
    panel: '#1f2937',
    ink: '#e5e7eb',
    rule: '#374151',
    accents: ['#f87171', '#fbbf24', '#4ade80', '#60a5fa', '#c084fc', '#2dd4bf'],
  },
}

// Of DejaVu Sans Mono, in font sizes.
const ADVANCE = 0.602
const CAPITAL = 0.74

function createCanvas(theme: keyof typeof THEMES, seed: number) {
  const random = seededRandom(seed * 7919 + 13)
  const unused = randomCodes(400, seed)
  const canvas = {
    ...THEMES[theme],
    random,
    svg: '',
    values: [] as Value[],
    patches: [] as Screen['patches'],
    codes: [] as string[],
    between: (least: number, most: number) => least + Math.floor(random() * (most - least + 1)),
    pick: <T>(items: T[]) => items[Math.floor(random() * items.length)] as T,
    code: () => canvas.codes[canvas.codes.push(unused.pop() as string) - 1] as string,
    rect(x: number, y: number, width: number, height: number, fill: string) {
      canvas.svg += `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`
    },
    patch(x: number, y: number, width: number, height: number, colour: string) {
      canvas.rect(x, y, width, height, colour)
      canvas.patches.push({ x, y, width, height, colour })
    },
    /** `y` is the baseline. */
    text(x: number, y: number, size: number, row: number, text: string, colour = THEMES[theme].ink) {
      canvas.svg += `<text x="${x}" y="${y}" font-size="${size}" fill="${colour}">${text}</text>`
      canvas.values.push({
        x,
        y: y - size * CAPITAL,
        width: text.length * size * ADVANCE,
        height: size * CAPITAL,
        row,
        text,
        colour,
      })
    },
  }
  return canvas
}

type Canvas = ReturnType<typeof createCanvas>
interface Frame {
  width: number
  height: number
  behind?: 'wallpaper' | 'nothing'
  /** In degrees. */
  slant?: number
}

function statusRows(c: Canvas, left: number, top: number, count: number, size: number, firstRow: number): void {
  for (let row = 0; row < count; row++) {
    const [y, side] = [top + Math.round((row + 1) * size * 2.2), Math.round(size * 0.7)]
    // Most lights are green, so that the others are rare.
    c.patch(left, y - side, side, side, c.random() < 0.25 ? c.pick(c.accents) : (c.accents[2] as string))
    c.text(left + size * 2, y, size, firstRow + row, `service ${c.code()}`)
    c.text(left + size * 12, y, size, firstRow + row, `${c.between(100, 999)} ms late`, c.pick(c.accents))
  }
}

const KINDS = {
  dashboard(c: Canvas): Frame {
    const [width, height, size] = c.pick([
      [1280, 800, 14],
      [1920, 1080, 15],
      [2880, 1800, 28],
    ] as const as [number, number, number][])
    for (let panel = 0; panel < 3; panel++) {
      const left = 20 + (panel * (width - 20)) / 3
      c.rect(left, 20, width / 3 - 30, height - 40, c.panel)
      statusRows(c, Math.round(left) + 20, 30, 10, size, 0)
    }
    return { width, height }
  },
  /** Two windows whose lines do not line up, over a photo: no straight cut is blank. */
  desktop(c: Canvas): Frame {
    c.rect(200, 150, 1500, 1850, c.paper)
    statusRows(c, 240, 170, 28, 28, 0)
    c.rect(2100, 300, 1100, 1500, c.panel)
    statusRows(c, 2140, 333, 24, 26, 100)
    return { width: 3840, height: 2160, behind: 'wallpaper' }
  },
  chart(c: Canvas): Frame {
    c.svg += `<linearGradient id="g" x2="0" y2="1"><stop stop-color="${c.accents[3]}"/><stop offset="1" stop-color="${c.paper}"/></linearGradient>`
    c.rect(60, 80, 1500, 300, 'url(#g)')
    for (let bar = 0; bar < 12; bar++) {
      const [height, colour] = [c.between(12, 400), c.pick(c.accents)]
      c.patch(80 + bar * 120, 820 - height, c.between(9, 60), height, colour)
      c.patch(80 + bar * 120, c.between(100, 350), 9, 9, c.pick(c.accents))
      c.text(80 + bar * 120, 850, 16, 0, c.code(), colour)
    }
    return { width: 1600, height: 900 }
  },
  table(c: Canvas): Frame {
    const [width, height] = c.pick([
      [1920, 1080],
      [2560, 1440],
      [3840, 2160],
    ] as const as [number, number][])
    const [size, pitch] = [c.between(12, 15), c.between(22, 26)]
    const cell = c.between(100, 136)
    const columns = Math.floor(width / cell)
    for (let column = 0; column <= columns; column++) c.rect(column * cell, 0, 1, height, c.rule)
    for (let row = 0; (row + 1) * pitch < height; row++) {
      c.rect(0, (row + 1) * pitch, width, 1, c.rule)
      // Some rows are filled on one side only, and many cells repeat.
      const [from, to] = c.pick([[0, 3], [columns - 3, columns], ...Array(8).fill([0, columns])]) as [number, number]
      for (let column = from; column < to; column++) {
        const text =
          column === from && row % 3 === 0 ? c.code() : c.random() < 0.5 ? '0.00' : String(c.between(1000, 999_999))
        c.text(column * cell + 14, (row + 1) * pitch - 6, size, row, text)
      }
    }
    return { width, height }
  },
  log(c: Canvas): Frame {
    const [width, size] = [c.pick([900, 1400, 1800]), c.between(14, 18)]
    const pitch = Math.round(size * c.pick([1.25, 1.5]))
    const words = 'upstream timed out and retried '.repeat(Math.floor((width - 300) / (31 * size * ADVANCE)))
    for (let row = 0; row < 240; row++) {
      const repeats = row >= 15 && row < 225
      c.text(
        16,
        (row + 1) * pitch,
        size,
        row,
        `${words}${repeats ? 'refused' : c.code()}`,
        repeats ? c.ink : c.pick(c.accents),
      )
    }
    return { width, height: 242 * pitch }
  },
  /** A photographed page: items on the left, their prices far to the right. */
  scan(c: Canvas): Frame {
    for (let row = 0; row < 70; row++) {
      c.text(200, 200 + row * 40, 26, row, `item ${c.code()} of the long order`)
      c.text(1500, 200 + row * 40, 26, row, `${c.between(10, 9999)}.00 EUR for each one`)
    }
    return { width: 2200, height: 3200, slant: c.pick([-2, -1.2, 1.5, 2.5]) }
  },
  diagram(c: Canvas): Frame {
    for (let node = 0; node < 8; node++) {
      const [x, y] = [40 + (node % 4) * 340, 60 + Math.floor(node / 4) * 360]
      c.patch(x, y, 220, 160, c.panel)
      c.text(x + 50, y + 50, 22, y, c.code())
      if (node % 4 < 3) c.rect(x + 220, y + 60, 120, 2, c.ink)
      c.text(x + 236, y + 50, 18, y, 'if paid')
    }
    return { width: 1400, height: 700, behind: 'nothing' }
  },
}

export type ScreenKind = keyof typeof KINDS
export const SCREEN_KINDS = Object.keys(KINDS) as ScreenKind[]

/** Odd seeds are light, and even ones dark. */
export async function drawScreen(kind: ScreenKind, seed: number): Promise<Screen> {
  const theme = seed % 2 ? 'light' : 'dark'
  const canvas = createCanvas(theme, seed + 100 * SCREEN_KINDS.indexOf(kind))
  const { width, height, behind, slant = 0 } = KINDS[kind](canvas)
  const paper = behind ? '' : `<rect width="100%" height="100%" fill="${canvas.paper}"/>`
  const input = await drawSvg(
    width,
    height,
    `${paper}<g font-family="DejaVu Sans Mono" transform="skewY(${slant})">${canvas.svg}</g>`,
  )
  const wallpaper =
    behind === 'wallpaper' && (await drawLandscape({ width, height, grain: 0, seed })).composite([{ input }])
  const data = await (wallpaper || sharp(input)).png({ compressionLevel: 2 }).toBuffer()
  const slope = Math.tan((slant * Math.PI) / 180)
  const values = canvas.values.map((value) => {
    const [left, right] = [value.x * slope, (value.x + value.width) * slope]
    return { ...value, y: value.y + Math.min(left, right), height: value.height + Math.abs(right - left) }
  })
  return {
    name: `${kind}-${theme}-${seed}.png`,
    data,
    width,
    height,
    paper: canvas.paper,
    values,
    patches: canvas.patches,
    codes: canvas.codes,
  }
}
