import { counted, type Wording } from '@dsh-image/core-host/client'

const en = {
  located: ({ count }: { count: number }): Wording => (count > 0 ? `Found ${count}` : 'Nothing found'),
  'not-located': (): Wording => 'Could not locate it',
  'parts-read': ({ read, count }: { read: number; count: number }): Wording => `${read} of ${count} read`,
  'not-images': ({ folder, count }: { folder: string; count: number }): Wording => [
    `${counted(count, 'item')} in ${folder} left out`,
    'Subfolders and files that are not images are not read.',
  ],
  'folders-unlisted': (): Wording => ['Some folders could not be listed', 'Any images in them were not read.'],
  'photo-colors': (): Wording => "In a photo, each colour's share counts all the pixels that are near it",
  'noisy-colors': (): Wording => [
    'The file is compressed, so the colours are not exact',
    'Those of text may be well off.',
  ],
}

const zh: typeof en = {
  located: ({ count }) => (count > 0 ? `找到 ${count} 处` : '未找到'),
  'not-located': () => '未能定位',
  'parts-read': ({ read, count }) => `已识别 ${read}/${count}`,
  'not-images': ({ folder, count }) => [`跳过了 ${folder} 中的 ${count} 项`, '子文件夹和非图片文件不会被识别。'],
  'folders-unlisted': () => ['部分文件夹无法列出', '其中的图片未被识别。'],
  'photo-colors': () => '照片中每种颜色的占比包含与它相近的所有像素',
  'noisy-colors': () => ['文件经过有损压缩，颜色并不精确', '文字的颜色可能偏差较大。'],
}

export const WORDS = { en, zh }
