import { differenceCiede2000 } from 'culori'
import type { Host } from '../host.ts'
import { findLegible } from '../legibility.ts'
import type { VisionRequest, VisionServer } from '../vision-server.ts'
import type { Screen, Value } from './screens.ts'
import { apart, contains, inkOf, type Rgb, rgbOf, type Shown, shownIn } from './uploads.ts'

/** How many things were checked, and a line for each that was wrong. */
export interface Score {
  checked: number
  misses: string[]
}

const MAX_DELTA_E = 5
const SMALLEST_PATCH = 5
// In RGB levels: a panel's tint or a JPEG's ripple.
const FAINT = 45
const difference = differenceCiede2000()

/** ΔE2000, by a library that the product does not use. */
export function colourDifference(...colours: [Rgb, Rgb]): number {
  const [a, b] = colours.map(([r, g, b]) => ({ mode: 'rgb' as const, r: r / 255, g: g / 255, b: b / 255 }))
  return difference(a ?? '', b ?? '')
}

function meanOf(colours: Rgb[]): Rgb {
  return [0, 1, 2].map((channel) => colours.reduce((sum, rgb) => sum + (rgb[channel] ?? 0), 0) / colours.length) as Rgb
}

/** Each patch is judged by its middle, and each value by the mean of its strokes. */
function scoreColours(screen: Screen, uploads: Shown[]): Score {
  const paper = rgbOf(screen.paper)
  const pairs = uploads.flatMap((shown) => {
    const core = 3 / shown.scale
    const patches = screen.patches
      .filter(
        (patch) => contains(shown.region, patch) && Math.min(patch.width, patch.height) * shown.scale >= SMALLEST_PATCH,
      )
      .map((patch) => {
        const middle = {
          x: patch.x + (patch.width - core) / 2,
          y: patch.y + (patch.height - core) / 2,
          width: core,
          height: core,
        }
        return {
          what: 'patch',
          at: patch,
          truth: rgbOf(patch.colour),
          seen: meanOf(shown.pixelsIn(middle).map(({ seen }) => seen)),
        }
      })
    const values = screen.values
      .filter((value) => contains(shown.region, value))
      .map((value) => {
        const ink = inkOf(shown, value)
        // Scaling may move strokes by a part of a pixel, so each picture's own strokes are compared.
        const strongest = (side: 'seen' | 'truth') =>
          meanOf(
            shown
              .pixelsIn(value)
              .map((pixel) => pixel[side])
              .sort((a, b) => apart(a, rgbOf(value.colour)) - apart(b, rgbOf(value.colour)))
              .slice(0, ink.length),
          )
        const [truth, seen] = [strongest('truth'), strongest('seen')]
        // That also makes them a little paler or stronger, which is no change of colour.
        const strengths = (shown.scale === 1 ? [0] : [0, -0.06, 0.06]).map(
          (by) => truth.map((level, channel) => level + by * (level - (paper[channel] ?? 0))) as Rgb,
        )
        const nearest = strengths.reduce((a, b) => (colourDifference(b, seen) < colourDifference(a, seen) ? b : a))
        return { what: 'text', at: value, truth: nearest, seen }
      })
    return [...patches, ...values]
  })
  const misses = pairs.flatMap(({ what, at, truth, seen }) => {
    const error = colourDifference(truth, seen)
    return error <= MAX_DELTA_E
      ? []
      : `${at.colour} ${what} at ${Math.round(at.x)},${Math.round(at.y)} is off by ΔE ${error.toFixed(1)}`
  })
  return { checked: pairs.length, misses }
}

/** Stands in for a model that reads without a fault: it gives each value whose ink is really in the request. */
export async function readPerfectly(screen: Screen, request: VisionRequest): Promise<string> {
  const uploads = await shownIn(request, screen)
  const [left, right] = [
    Math.min(...uploads.map(({ region }) => region.x)),
    Math.max(...uploads.map(({ region }) => region.x + region.width)),
  ]
  const paper = rgbOf(screen.paper)
  const reading = (value: Value) => {
    const pixels = uploads.flatMap((shown) =>
      shown.pixelsIn({ ...value, y: value.y - 1 / shown.scale, height: value.height + 2 / shown.scale }),
    )
    const inkIn = (side: 'seen' | 'truth') =>
      pixels.reduce((sum, pixel) => sum + Math.max(0, apart(pixel[side], paper) - FAINT), 0)
    const share = inkIn('seen') / inkIn('truth')
    if (!(share > 0.1)) return []
    const isWhole = uploads.some(({ region }) => contains({ ...region, x: left, width: right - left }, value))
    return { row: value.row, text: isWhole && share > 0.85 ? value.text : '(cut)' }
  }
  const rows = Map.groupBy(screen.values.flatMap(reading), ({ row }) => row)
  return [...rows.values()].map(lineOf).join('\n') || '[no text]'
}

const lineOf = (values: { text: string }[]) => values.map(({ text }) => text).join('\t')

/** Every row must be one line of the transcript, as often as the screen has it. */
export function scoreRows(screen: Screen, transcript: string): Score {
  const expected = [...Map.groupBy(screen.values, ({ row }) => row).values()].map(lineOf)
  const unmatched = transcript.split('\n')
  const lost: string[] = []
  for (const line of expected) {
    const index = unmatched.indexOf(line)
    if (index < 0) lost.push(line)
    else unmatched.splice(index, 1)
  }
  const misses = [...lost.map((line) => `lost: ${line}`), ...unmatched.map((line) => `not on the screen: ${line}`)]
  return { checked: expected.length, misses }
}

/** Has the host's `understand_image` describe a screen and transcribe it, and scores what `server` was sent. */
export async function scoreFidelity(host: Host, server: VisionServer, screen: Screen, legibility: boolean) {
  const images = [await host.writeFile(screen.name, screen.data)]
  server.respond = () => 'A screen.'
  await host.call('understand_image', { images })
  const uploads = (await Promise.all(server.requests.splice(0).map((request) => shownIn(request, screen)))).flat()

  server.respond = (request) => readPerfectly(screen, request)
  const { text } = await host.call('understand_image', { images, mode: 'text' })
  server.requests.length = 0
  const [, transcript = text, notes = ''] = /^<image-data-\w+>\n(.*)\n<\/image-data-\w+>\n?(.*)/ms.exec(text) ?? []
  const rows = scoreRows(screen, transcript)
  if (notes) rows.misses.push(notes)

  const codes = legibility ? screen.codes : []
  const found = await findLegible(
    uploads.map(({ data, region }) => ({ data, sourceWidth: region.width })),
    codes,
  )
  const unread = codes.filter((code) => !found.includes(code))
  return {
    colour: scoreColours(screen, uploads),
    legibility: { checked: codes.length, misses: unread.map((code) => `${code} was not read`) },
    rows,
  }
}
