// CIELAB, and the CIEDE2000 colour difference as given by Sharma, Wu and Dalal (2005).

export type Lab = [l: number, a: number, b: number]

/** Rec. 601 brightness, as in JPEG, from 0 to 255. */
export function luma(red: number, green: number, blue: number): number {
  return (77 * red + 150 * green + 29 * blue + 128) >> 8
}

// The sRGB transfer function (IEC 61966-2-1), for each level.
const LINEAR = Float64Array.from({ length: 256 }, (_, level) =>
  level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4,
)

/** From an sRGB level to a share of white. */
export const linearLight = (level: number) => LINEAR[Math.round(level)] as number

function compand(share: number): number {
  return share > 216 / 24_389 ? Math.cbrt(share) : ((24_389 / 27) * share + 16) / 116
}

/** From sRGB, under D65. */
export function toLab(red: number, green: number, blue: number): Lab {
  const [r, g, b] = [linearLight(red), linearLight(green), linearLight(blue)]
  const x = compand(0.433_95 * r + 0.376_21 * g + 0.189_84 * b)
  const y = compand(0.212_67 * r + 0.715_15 * g + 0.072_18 * b)
  const z = compand(0.017_76 * r + 0.109_48 * g + 0.872_76 * b)
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)]
}

const DEGREE = Math.PI / 180
const TURN = 2 * Math.PI

// Math.hypot and ** take several times as long, and this runs for every colour of an upload.
const length = (a: number, b: number) => Math.sqrt(a * a + b * b)

function vividness(chroma: number): number {
  const cube = chroma * chroma * chroma
  return Math.sqrt((cube * cube * chroma) / (cube * cube * chroma + 25 ** 7))
}

/** About 1 is the least difference that people see. */
export function deltaE([l1, a1, b1]: Lab, [l2, a2, b2]: Lab): number {
  const stretch = 1.5 - vividness((length(a1, b1) + length(a2, b2)) / 2) / 2
  const [c1, c2] = [length(a1 * stretch, b1), length(a2 * stretch, b2)]
  const [h1, h2] = [Math.atan2(b1, a1 * stretch), Math.atan2(b2, a2 * stretch)]
  const hueStep = ((h2 - h1 + 1.5 * TURN) % TURN) - Math.PI
  const [l, c, h] = [(l1 + l2) / 2 - 50, (c1 + c2) / 2, (h1 + hueStep / 2 + TURN) % TURN]

  const hueWeight =
    1 -
    0.17 * Math.cos(h - 30 * DEGREE) +
    0.24 * Math.cos(2 * h) +
    0.32 * Math.cos(3 * h + 6 * DEGREE) -
    0.2 * Math.cos(4 * h - 63 * DEGREE)
  const lightness = (l2 - l1) / (1 + (0.015 * l * l) / Math.sqrt(20 + l * l))
  const chroma = (c2 - c1) / (1 + 0.045 * c)
  const hue = (2 * Math.sqrt(c1 * c2) * Math.sin(hueStep / 2)) / (1 + 0.015 * c * hueWeight)
  const rotation = -2 * vividness(c) * Math.sin(60 * DEGREE * Math.exp(-(((h / DEGREE - 275) / 25) ** 2)))
  return Math.sqrt(lightness ** 2 + chroma ** 2 + hue ** 2 + rotation * chroma * hue)
}
