// Small files that cost a great deal to open.
import { crc32, deflateSync } from 'node:zlib'

/** librsvg needs minutes for this filter. */
export const SLOW_SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="2000"><filter id="f"><feMorphology radius="200"/></filter><rect width="2000" height="2000" fill="red" filter="url(#f)"/></svg>'

/** A black PNG of 484 megapixels, in about 60 kB. */
export function hugePng(side = 22_000): Buffer {
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex')
  const chunk = (name: string, data: Buffer) => {
    const named = Buffer.concat([Buffer.from(name), data])
    return Buffer.concat([word(data.length), named, word(crc32(named))])
  }
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([word(side), word(side), Buffer.from([1, 0, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.alloc(side * (1 + side / 8)))),
    chunk('IEND', Buffer.alloc(0)),
  ])
}

export function svgWithHugeImage(side?: number): string {
  const href = `data:image/png;base64,${hugePng(side).toString('base64')}`
  return `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"><image width="400" height="400" href="${href}"/></svg>`
}
