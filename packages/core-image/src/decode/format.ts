import { lazy } from '../work/lazy.ts'
import { utf16Of } from './svg/markup.ts'

const FORMATS = 'png jpeg webp gif avif heic tiff bmp ico svg psd jp2 j2c jxl exr tga qoi hdr dds pnm'.split(' ')

export interface Detected {
  /** Such as `jpeg` or `pdf`. Empty if it is unknown. */
  format: string
  /** Set unless it is a built-in format: what the bytes hold, and what to do about it. */
  refusal?: string
}

export const VIDEO_FORMATS = ['mp4', 'm4v', 'mov', 'webm', 'mkv']

const notAnImage = (holds: string, format = '') => ({ format, refusal: `is not an image: it holds ${holds}` })
const unreadImage = (holds: string, format = '') => ({ format, refusal: `cannot be read: it holds ${holds}` })

// file-type does not know these. They are matched against the first bytes, written in hex.
const MORE_SIGNATURES: [string, RegExp][] = [
  ['exr', /^762f3101/],
  ['qoi', /^716f6966/],
  ['dds', /^444453207c/],
  ['hdr', /^233f(52414449414e4345|52474245)/],
  ['pnm', /^503[1-6](0a|0d|20)(0a)?(23|3\d)/],
  // TGA has no signature, so the fields of its header must all be valid.
  ['tga', /^..(000[23ab]0{10}|010[19].{8}(0f|10|18|20)).{8}(?!0000).{4}(?!0000).{4}(08|0f|10|18|20)/],
]

const ALIASES: Record<string, string> = { jpg: 'jpeg', apng: 'png', tif: 'tiff', jpx: 'jp2', cur: 'ico' }

const EXPORT = 'export it as PNG or JPEG first'

// By file-type's extension.
const OTHER_FILES: [RegExp, string][] = [
  [/^(pdf|ai)$/, 'a PDF; the user can add @dsh-image/plugin-pdf to read it, or export its pages as images'],
  [/^(do[ct][xm]|odt|rtf|pages)$/, 'a Word or other text document; export its pages as images first'],
  [/^(xl[st][xm]|ods|numbers)$/, 'an Excel or other spreadsheet; save it as CSV to read it, or export it as images'],
  [/^(p[op][st][xm]|odp|key)$/, 'a PowerPoint or other presentation; export its slides as images first'],
  [/^(vsdx|odg|dwg|e?ps)$/, `a drawing; ${EXPORT}`],
  [/^cfb$/, 'an older or encrypted Office document (Word, Excel or PowerPoint); export it as images first'],
  [/^(zip|gz|tar|tar\.gz|7z|rar|xz|zst|bz2)$/, 'an archive; unpack it first'],
]

const XCODE_PNG =
  'an Xcode-optimised PNG (CgBI), which only Apple software reads; convert it with "xcrun pngcrush -revert-iphone-optimizations" or export it again'

/** How much of a file tells its type. Editors put a licence or a DTD before the root element of an SVG. */
export const HEAD_BYTES = 65_536

const loadFileType = lazy(() => import('file-type'))

/** The type of a file from its bytes. Its name is never trusted. */
export async function detectFormat(bytes: Buffer): Promise<Detected> {
  const hex = bytes.toString('hex', 0, 32)
  const own = MORE_SIGNATURES.find(([, signature]) => signature.test(hex))?.[0]
  if (own) return { format: own }
  if (bytes.toString('latin1', 12, 16) === 'CgBI') return unreadImage(XCODE_PNG)

  const { ext = '', mime = '' } = (await (await loadFileType()).fileTypeFromBuffer(bytes).catch(() => undefined)) ?? {}
  const other = OTHER_FILES.find(([extensions]) => extensions.test(ext))?.[1]
  if (other) return notAnImage(`${other} (.${ext})`, ext)
  const [head, utf16] = [bytes.subarray(0, HEAD_BYTES), utf16Of(bytes)]
  // Text that starts with "BM" or "GIF" has a signature too.
  if (utf16 || !head.includes(0)) return detectText(new TextDecoder(utf16).decode(head).trimStart())
  // Some AVIF files name the general HEIF brand first.
  if (ext === 'heic' && bytes.subarray(8, Math.min(bytes.readUInt32BE(0), 256)).includes('avif'))
    return { format: 'avif' }
  const format = ALIASES[ext] ?? FORMATS.find((name) => name === ext)
  if (format) return { format }
  // file-type looks for a TIFF's directory, which a truncated one has lost.
  if (!ext && /^(49492[ab]00|4d4d002[ab])/.test(hex)) return { format: 'tiff' }
  if (mime.startsWith('image/'))
    return unreadImage(`an image in ${ext.toUpperCase()} format, which is not read; ${EXPORT}`, ext)
  if (VIDEO_FORMATS.includes(ext))
    return notAnImage(`a video (.${ext}); the user can add @dsh-image/plugin-video to read it`, ext)
  if (mime.startsWith('video/')) return notAnImage(`a video (.${ext}); save a frame of it as an image first`, ext)
  return notAnImage(ext ? `${ext.toUpperCase()} data (${mime})` : 'data in an unknown format', ext)
}

/** Whether the file's compression has changed its pixels. */
export function isLossy({ format, bytes }: { format: string; bytes: Buffer }): boolean {
  if (format === 'webp') return !bytes.subarray(0, HEAD_BYTES).includes('VP8L')
  return format === 'jpeg' || format === 'avif' || format === 'heic'
}

function detectText(head: string): Detected {
  if (/^<(!doctype html|html|head|body)/i.test(head)) return notAnImage('an HTML page')
  if (head.startsWith('<') && /<svg[\s>:]/.test(head)) return { format: 'svg' }
  if (head.startsWith('version https://git-lfs')) return notAnImage('a Git LFS pointer; run git lfs pull')
  return notAnImage(/^[{[]/.test(head) ? 'JSON text' : 'text')
}
