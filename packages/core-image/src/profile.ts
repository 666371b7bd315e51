/** Whether an ICC profile has colours that sRGB may lack. Phone photos and Mac screenshots are in Display P3. */
export function isBeyondSrgb(icc: Uint8Array = new Uint8Array()): boolean {
  const text = Buffer.from(icc).toString('latin1')
  // Its header names its colour space, and its own name is in ASCII or UTF-16.
  return /^.{16}(RGB |CMYK)/s.test(text) && !text.replaceAll('\0', '').includes('sRGB')
}
