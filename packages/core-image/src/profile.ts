// ICC profiles. Phone photos and Mac screenshots are in Display P3.

// In bytes.
const HEADER_LENGTH = 128
// The X of sRGB's red, which is 0.515 in Display P3. Profiles round it in their own ways.
const RED = { x: 0.436, tolerance: 0.01 }

/** Such as `RGB`, `CMYK` or `GRAY`. */
export const colourSpaceOf = (icc: Uint8Array) => Buffer.from(icc.subarray(16, 20)).toString('latin1').trim()

/** It names sRGB, in ASCII or UTF-16, and has no other red. Samsung's P3 is "DCI-P3 D65 Gamut with sRGB Transfer". */
export function isSrgb(icc: Uint8Array): boolean {
  const bytes = Buffer.from(icc)
  const isOtherRed = Math.abs((redOf(bytes) ?? RED.x) - RED.x) > RED.tolerance
  return bytes.toString('latin1').replaceAll('\0', '').includes('sRGB') && !isOtherRed
}

/** Whether it has colours that sRGB may lack. */
export function hasWideGamut(icc: Uint8Array | undefined): boolean {
  return icc !== undefined && ['RGB', 'CMYK'].includes(colourSpaceOf(icc)) && !isSrgb(icc)
}

/** A tag's name is followed by the offset of its data, where X comes after 8 bytes, in 65,536ths. */
function redOf(icc: Buffer): number | undefined {
  const numberAt = (at: number) => (at + 4 <= icc.length ? icc.readUInt32BE(at) : Number.NaN)
  const tag = icc.indexOf('rXYZ', HEADER_LENGTH)
  return tag < 0 ? undefined : numberAt(numberAt(tag + 4) + 8) / 65_536
}
