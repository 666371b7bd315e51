import { drawPhonePhoto, hugePng, SLOW_SVG, svgWithHugeImage } from '@dsh-image/testkit'

/** A file that is slow to open, or past a limit. */
export interface Heavy {
  name: string
  make(): string | Buffer | Promise<Buffer>
  refusal?: RegExp
}

export const HEAVY_INPUTS: Heavy[] = [
  { name: 'photo-12MP.jpg', make: drawPhonePhoto },
  { name: 'slow.svg', make: () => SLOW_SVG, refusal: /10 s/ },
  { name: 'embeds-484MP.svg', make: svgWithHugeImage, refusal: /megapixels/ },
  { name: '484MP.png', make: hugePng, refusal: /megapixels/ },
  { name: '106MB.png', make: () => Buffer.concat([hugePng(8), Buffer.alloc(106e6)]), refusal: /100 MB/ },
]
