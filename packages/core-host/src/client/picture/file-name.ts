import type { CardImage } from '../../card-data.ts'

/** The end of the caption's path, with as many folders as tell it from `others`. */
export function nameOf({ caption = '' }: CardImage, others: CardImage[] = []): string {
  const tail = (path: string, length: number) => path.split(/[\\/]/).filter(Boolean).slice(-length).join('/')
  const paths = others
    .flatMap((other) => other.caption ?? [])
    .filter((path) => tail(path, Infinity) !== tail(caption, Infinity))
  let length = 1
  while (paths.some((path) => tail(path, length) === tail(caption, length))) length++
  return tail(caption, length)
}

const EXTENSIONS: Record<string, string[]> = {
  jpeg: ['jpg', 'jpeg', 'jfif'],
  tiff: ['tif', 'tiff'],
  heif: ['heic', 'heif'],
}

/** The image's own name, where its extension fits the bytes. A page or frame is named after its file. */
export function downloadName(image: CardImage, format: string): string {
  const name = nameOf(image) || image.handle
  const [, stem = name, extension = '', part = ''] = /^(.+?)\.(\w+)(#(?:page|t)=.*)?$/.exec(name) ?? []
  const usual = EXTENSIONS[format] ?? [format]
  const plain = stem.replaceAll(':', '-') + part.replace(/[#=]/g, '-')
  return `${plain}.${usual.includes(extension.toLowerCase()) ? extension : usual[0]}`
}
