import type { Size } from '../region.ts'
import type { Claim } from '../work/slots.ts'

/** What is known of an image before it is decoded. Its size is the upright one. */
export interface Header extends Size {
  hasAlpha: boolean
  /** Frames or pages. Only the first is read. */
  frames: number
  /** The grey level of the colour that the file asks to be shown on. */
  paper?: number
}

/** Opens files that sharp and ImageMagick do not. Plugins register these in the hub. */
export interface Decoder {
  /** As `detectFormat` names them, such as `svg` or `pdf`. */
  formats: string[]
  open(bytes: Buffer, name: string, claim: Claim): Promise<Source>
}

/** The pages or frames of one file. */
export interface Source {
  count: number
  /** `index` starts at 0. */
  part(index: number): Promise<Drawing>
}

/** One page, frame or vector image. */
export interface Drawing extends Size {
  /** The lines of text that the file stores for it. */
  textLayer?: string[]
  undrawn?: Undrawn
  /** The picture as a PNG, `density` times its own size. */
  draw(density: number, signal?: AbortSignal): Promise<Uint8Array>
}

/** What the picture of a drawing lacks. */
export interface Undrawn {
  features: string[]
  /** A browser would draw more, and none could be used. */
  needsBrowser: boolean
}

export function describeUndrawn(subject: string, { features, needsBrowser }: Undrawn): string {
  const remedy = needsBrowser
    ? 'With @dsh-image/plugin-screenshot and a browser it is drawn in full; or export it'
    : 'Export it'
  return `${subject} was only partly drawn. Not drawn, or drawn wrongly: ${features.join(', ')}. ${remedy} as PNG.`
}
