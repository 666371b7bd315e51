import { formatBytes, type Wording } from '@dsh-image/core-host/client'

const file = ({ format, bytes }: { format: string; bytes: number }): Wording =>
  `${format.toUpperCase()} ${formatBytes(bytes)}`

const MADE_FROM_IT = {
  en: 'Earlier versions, images made from it and text read from it stay.',
  zh: '更早的版本、由它得到的图片以及从中识别出的文字仍会保留。',
}

const en = {
  edited: (): Wording => 'Edited, not saved',
  saved: (): Wording => 'Saved',
  replaced: (): Wording => 'Replaced',
  file,
  copied: (): Wording => 'It was already SVG, and was copied as it is',
  icon: ({ sides }: { sides: number[] }): Wording => `The icon holds ${sides.join(', ')} px`,
  traced: (): Wording => ['It was traced', 'Shapes and colours are close, and partial transparency is lost.'],
  'on-white': (): Wording => 'JPEG cannot be transparent, so the image was put on white',
  gif: (): Wording => 'GIF holds 256 colours, and no partial transparency',
  'eight-bits': (): Wording => 'The colour depth was reduced to 8 bits a channel',
  srgb: (): Wording => 'It was converted to sRGB, where vivid colours may be duller',
  'strip-added': (): Wording => 'A strip was added below, to make room for the label',
  'no-font': ({ characters }: { characters: string }): Wording => [
    `No font here has ${characters}`,
    'Install one, such as Noto Sans CJK.',
  ],
  'already-clear': (): Wording => 'The background was already transparent',
  shadow: (): Wording => 'The shadow is now partly transparent',
  rim: (): Wording => ['The cut may be inexact', 'The subject has no clear outline.'],
  'no-margin': (): Wording => 'There was no plain margin to take off',
  trimmed: ({ size }: { size: string }): Wording => `Trimmed to ${size}`,
  'original-gone': (): Wording => ['The unredacted original was not kept', MADE_FROM_IT.en],
  'original-deleted': (): Wording => ['The unredacted original was deleted from the gallery', MADE_FROM_IT.en],
  'original-in-files': ({ files }: { files: string[] }): Wording => `The original is still in ${files.join(', ')}`,
  'original-attached': (): Wording => "The original is still in the host's attachments",
  'original-kept': ({ handles }: { handles: string[] }): Wording => [
    'The unredacted original is still stored',
    `To delete it, search the gallery for ${handles.join(' and ')}.`,
  ],
}

const zh: typeof en = {
  edited: () => '已编辑，未保存',
  saved: () => '已保存',
  replaced: () => '已覆盖原文件',
  file,
  copied: () => '原图已是 SVG，按原样复制',
  icon: ({ sides }) => `图标包含 ${sides.join('、')} 像素的尺寸`,
  traced: () => ['已描摹为矢量图', '形状和颜色只是近似，半透明效果会丢失。'],
  'on-white': () => 'JPEG 不支持透明，已改用白色背景',
  gif: () => 'GIF 只有 256 种颜色，且不支持半透明',
  'eight-bits': () => '色深已降为每通道 8 位',
  srgb: () => '已转换为 sRGB，鲜艳的颜色可能变淡',
  'strip-added': () => '为放下文字，已在图片下方加了一条留白',
  'no-font': ({ characters }) => [`本机字体中没有“${characters}”`, '请安装 Noto Sans CJK 等字体。'],
  'already-clear': () => '背景本来就是透明的',
  shadow: () => '阴影已变为半透明',
  rim: () => ['抠图边缘可能不准', '主体没有清晰的轮廓。'],
  'no-margin': () => '没有可裁去的纯色边距',
  trimmed: ({ size }) => `已裁至 ${size}`,
  'original-gone': () => ['未保留遮盖前的原图', MADE_FROM_IT.zh],
  'original-deleted': () => ['遮盖前的原图已从图库删除', MADE_FROM_IT.zh],
  'original-in-files': ({ files }) => `原图仍在 ${files.join('、')}`,
  'original-attached': () => '原图仍在宿主的附件中',
  'original-kept': ({ handles }) => ['遮盖前的原图仍被保存', `如需删除，请在图库中搜索 ${handles.join(' 和 ')}。`],
}

export const WORDS = { en, zh }
