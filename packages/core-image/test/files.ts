// Files in formats that sharp cannot write.
import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { ImageMagick, initializeImageMagick } from '@imagemagick/magick-wasm'

await initializeImageMagick(
  await readFile(createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm')),
)

/** A red 48x32 picture. */
export const redIn = (format, depth = 8) =>
  ImageMagick.read(redBmp(48, 32), (image) => {
    image.depth = depth
    return image.write(format.toUpperCase(), (data) => Buffer.from(data))
  })

/** The start of a ZIP file whose first entry is stored. */
export function zipOf(name, text) {
  const header = Buffer.alloc(30)
  header.write('PK\x03\x04')
  for (const offset of [18, 22]) header.writeUInt32LE(text.length, offset)
  header.writeUInt16LE(name.length, 26)
  return Buffer.concat([header, Buffer.from(name + text), Buffer.alloc(64)])
}

/** Three 48x32 frames: red, green, blue. */
export const ANIMATED_AVIF = Buffer.from(
  'AAAALGZ0eXBhdmlzAAAAAGF2aWZhdmlzbXNmMWlzbzhtaWYxbWlhZk1BMUIAAADrbWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAcGljdAAAAAAAAAAAAAAAAAAAAAAOcGl0bQAAAAAAAQAAAB5pbG9jAAAAAEQAAAEAAQAAAAEAAAPpAAAAJwAAAChpaW5mAAAAAAABAAAAGmluZmUCAAAAAAEAAGF2MDFDb2xvcgAAAABqaXBycAAAAEtpcGNvAAAAFGlzcGUAAAAAAAAAMAAAACAAAAAQcGl4aQAAAAADCAgIAAAADGF2MUOBAAwAAAAAE2NvbHJuY2x4AAEADQAGgAAAABdpcG1hAAAAAAAAAAEAAQQBAoMEAAACym1vb3YAAAB4bXZoZAEAAAAAAAAA515sHgAAAADnXmweAAAD6P//////////AAEAAAEAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAJKdHJhawAAAGh0a2hkAQAAAQAAAADnXmweAAAAAOdebB4AAAABAAAAAP//////////AAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAQAAAAAAwAAAAIAAAAAAALGVkdHMAAAAkZWxzdAEAAAEAAAABAAAAAAAAAAMAAAAAAAAAAAABAAAAAAGubWRpYQAAACxtZGhkAQAAAAAAAADnXmweAAAAAOdebB4AAAPoAAAAAAAAAANVxAAAAAAAIWhkbHIAAAAAAAAAAHBpY3QAAAAAAAAAAAAAAAAAAAABWW1pbmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAARlzdGJsAAAAlXN0c2QAAAAAAAAAAQAAAIVhdjAxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAADAAIABIAAAASAAAAAAAAAABCkFPTSBDb2RpbmcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAGP//AAAADGF2MUOBAAwAAAAAE2NvbHJuY2x4AAEADQAGgAAAABBjY3N0AAAAAHwAAAAAAAAYc3R0cwAAAAAAAAABAAAAAwAAAAEAAAAcc3RzYwAAAAAAAAABAAAAAQAAAAMAAAABAAAAIHN0c3oAAAAAAAAAAAAAAAMAAAAnAAAAIwAAACMAAAAUc3RjbwAAAAAAAAABAAAD6QAAABRzdHNzAAAAAAAAAAEAAAABAAAAdW1kYXQSAAoNAAAAAqX/Nr5EBDQaEDIUEACgAAACQAAABFcBJUSm87F2x7gSADIfMAPAgAAARqAAAAJAAKAAuvWAnmocpZ210GD9im2GQBIAMh8wBcEEAABGoAAAAkAAoADaYwCcF4uvLlhGBLmy+Hc4',
  'base64',
)

/** The same frames. */
export const ANIMATED_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAADAAAAAgCAIAAADbtmxLAAAACGFjVEwAAAADAAAAAM7tusAAAAAaZmNUTAAAAAAAAAAwAAAAIAAAAAAAAAAAAAAAAQAAuFDesQAAADhJREFUeJztzrEBABAAwDD8/zO7JSNDc0HmHn9ZrwO3QlJICkkhKSSFpJAUkkJSSApJISkkhaSQHGQtAT8OoVDHAAAAGmZjVEwAAAABAAAAMAAAACAAAAAAAAAAAAAAAAEAACMjNGUAAAA9ZmRBVAAAAAJ4nO3OsQEAEADAMPz/M7ulI0NyQebY4yvrdeAmVISKUBEqQkWoCBWhIlSEilARKkJFqAiVA2MuAT9cLAdlAAAAGmZjVEwAAAADAAAAMAAAACAAAAAAAAAAAAAAAAEAAM6154wAAAA/ZmRBVAAAAAR4nO3OoQHAIBAAsYf9d249JhLEZYKsmW9esm8HToWkkBSSQlJICkkhKSSFpJAUkkJSSApJIfkBYi8BPyz3N5wAAAAASUVORK5CYII=',
  'base64',
)

/** A red 24-bit BMP, whose width is a multiple of four. With `rows`, only that many are stored. */
export function redBmp(width, height, rows = height) {
  const header = Buffer.alloc(54)
  const pixels = Buffer.alloc(width * rows * 3, Buffer.from([0, 0, 255]))
  header.write('BM')
  const fields = { 2: 54 + pixels.length, 10: 54, 14: 40, 18: width, 22: height, 26: (24 << 16) | 1 }
  for (const [offset, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(offset))
  return Buffer.concat([header, pixels])
}

/** An icon that holds square PNGs. */
export function icoOf(pngs) {
  const directory = Buffer.alloc(6 + 16 * pngs.length)
  directory.set([0, 0, 1, 0, pngs.length])
  let offset = directory.length
  pngs.forEach((png, index) => {
    const [entry, side] = [6 + 16 * index, png.readUInt32BE(16)]
    directory.set([side, side, 0, 0, 1, 0, 32], entry)
    directory.writeUInt32LE(png.length, entry + 8)
    directory.writeUInt32LE(offset, entry + 12)
    offset += png.length
  })
  return Buffer.concat([directory, ...pngs])
}

/** A red 48x32 picture, encoded by libheif. */
export const RED_HEIC = Buffer.from(
  'AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAaptZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAAA5waXRtAAAAAAACAAAAEGlkYXQAAAAAADAAIAAAADhpbG9jAQAAAERAAAIAAQAAAAAAAAHOAAEAAAAAAAAAHwACAAEAAAAAAAAAAQAAAAAAAAAIAAAAOGlpbmYAAAAAAAIAAAAVaW5mZQIAAAEAAQAAaHZjMQAAAAAVaW5mZQIAAAAAAgAAZ3JpZAAAAADVaXBycAAAALNpcGNvAAAAc2h2Y0MBA3AAAAAAAAAAAAAe8AD8/fj4AAAPAyAAAQAYQAEMAf//A3AAAAMAkAAAAwAAAwAeugJAIQABACdCAQEDcAAAAwCQAAADAAADAB6gIIEFlurkprmwIAAAAwAgAAADACEiAAEABkQBwXPAiQAAABRpc3BlAAAAAAAAAEAAAABAAAAAFGlzcGUAAAAAAAAAMAAAACAAAAAQcGl4aQAAAAADCAgIAAAAGmlwbWEAAAAAAAAAAgABAoECAAICA4QAAAAaaXJlZgAAAAAAAAAOZGltZwACAAEAAQAAACdtZGF0AAAAGygBrwY4iS58L/ajX///s9P9l/kw5MzUwnOM/A==',
  'base64',
)

/** `RED_HEIC` with a colour profile, as a phone writes it. */
export function redHeicWith(profile) {
  const colr = Buffer.concat([Buffer.alloc(4), Buffer.from('colrprof'), profile])
  colr.writeUInt32BE(colr.length)
  const startOf = (box) => RED_HEIC.indexOf(box) - 4
  const [ipma, iref] = [startOf('ipma'), startOf('iref')]
  // The profile becomes the fifth property, and is added to those of the last item.
  const links = Buffer.concat([RED_HEIC.subarray(ipma, iref), Buffer.from([5])])
  links.writeUInt32BE(links.length)
  links[links.length - 4] += 1
  const heic = Buffer.concat([RED_HEIC.subarray(0, ipma), colr, links, RED_HEIC.subarray(iref)])
  const grow = (at, by) => heic.writeUInt32BE(heic.readUInt32BE(at) + by, at)
  const offsetOfPixels = startOf('iloc') + 22
  for (const at of [startOf('meta'), startOf('iprp'), offsetOfPixels]) grow(at, colr.length + 1)
  grow(startOf('ipco'), colr.length)
  return heic
}
