// ICC profiles. Phone photos and Mac screenshots are in Display P3.

const textOf = (icc: Uint8Array) => Buffer.from(icc).toString('latin1')

/** By its name, which is in ASCII or UTF-16. */
export const isSrgb = (icc: Uint8Array) => textOf(icc).replaceAll('\0', '').includes('sRGB')

/** Whether it has colours that sRGB may lack. Its header names its colour space, which may also be grey. */
export function isBeyondSrgb(icc: Uint8Array | undefined): boolean {
  return icc !== undefined && ['RGB ', 'CMYK'].includes(textOf(icc.subarray(16, 20))) && !isSrgb(icc)
}
