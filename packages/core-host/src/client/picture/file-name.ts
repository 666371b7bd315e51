import type { CardImage } from '../../card-data.ts'

/** The last part of the caption's path. */
export function nameOf({ caption = '' }: CardImage): string {
  return caption.split(/[\\/]/).findLast(Boolean) ?? ''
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
