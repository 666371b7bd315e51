import { counted, type Wording } from '@dsh-image/core-host/client'

const en = {
  differences: ({ count }: { count: number }): Wording => counted(count, 'difference'),
  identical: (): Wording => 'Identical',
  'identical-but-noise': (): Wording => 'Identical, apart from noise',
  'only-density': (): Wording => 'No differences, apart from the density',
  'only-shifted': (): Wording => 'The same content, in another place',
  'only-size': (): Wording => 'No differences where the images overlap',
  undecided: (): Wording => 'No differences in the part that could be compared',
  redrawn: (): Wording => ['The images were drawn differently', 'Differences of one pixel were ignored.'],
  noise: (): Wording => 'Compression or resampling noise was ignored',
  'heavy-noise': (): Wording => ['Heavy noise was ignored', 'It may hide a faint change of colour.'],
  'anti-aliasing': (): Wording => 'Differences in anti-aliasing were ignored',
  scale: ({ scale }: { scale: number }): Wording => `A capture at ${scale}x would compare exactly`,
  transparent: ({ name }: { name: string }): Wording => `${name} has transparency, which counts as a colour`,
  lossy: ({ name }: { name: string }): Wording => [
    `${name} is a lossy file`,
    'With a PNG of the original, each difference is explained.',
  ],
  uncompared: (): Wording => ['A part was not compared', 'Only one of the images covers it.'],
  'labels-differ': (): Wording => 'The text in the two files differs',
  'text-unread': ({ text }: { text: string }): Wording => ['The text that differs could not be read', '', text],
}

const zh: typeof en = {
  differences: ({ count }) => `${count} 处差异`,
  identical: () => '完全相同',
  'identical-but-noise': () => '除噪点外完全相同',
  'only-density': () => '除像素密度外没有差异',
  'only-shifted': () => '内容相同，但位置不同',
  'only-size': () => '重叠部分没有差异',
  undecided: () => '能够对比的部分没有差异',
  redrawn: () => ['两张图的渲染方式不同', '已忽略一个像素以内的差别。'],
  noise: () => '已忽略压缩或缩放产生的噪点',
  'heavy-noise': () => ['已忽略较重的噪点', '轻微的颜色变化可能因此被掩盖。'],
  'anti-aliasing': () => '已忽略抗锯齿造成的差别',
  scale: ({ scale }) => `以 ${scale} 倍重新截图可精确对比`,
  transparent: ({ name }) => `${name} 含有透明部分，透明也算作一种颜色`,
  lossy: ({ name }) => [`${name} 是有损压缩的文件`, '改用原图的 PNG，即可得到每处差异的说明。'],
  uncompared: () => ['有一部分未对比', '只有其中一张图包含该部分。'],
  'labels-differ': () => '两个文件中的文字不同',
  'text-unread': ({ text }) => ['无法识别有差异的文字', '', text],
}

export const NOTICES = { en, zh }

const findingsEn = {
  before: 'Before',
  after: 'After',
  slider: 'Compare with a slider',
  marked: 'Side by side',
  showAll: (count: number) => `Show all ${count}`,
  alike: (count: number) => `and ${count} more`,
  about: 'about',
  moved(x: number, y: number) {
    const ways = [
      x && `${Math.abs(x)} px ${x > 0 ? 'right' : 'left'}`,
      y && `${Math.abs(y)} px ${y > 0 ? 'down' : 'up'}`,
    ]
    return `Moved ${ways.filter(Boolean).join(' and ')}`
  },
  reordered: 'Changed places',
  /** By property, or else by the kind of change. A property of CSS that is missing here keeps its own name. */
  names: {
    added: 'Added',
    removed: 'Removed',
    other: 'Changed',
    text: 'Text',
    width: 'Width',
    height: 'Height',
    gap: 'Gap',
    padding: 'Padding',
    'padding-block': 'Top and bottom padding',
    margin: 'Margin',
    display: 'Layout',
    color: 'Text colour',
    'background-color': 'Background',
    background: 'Gradient',
    border: 'Border',
    'border-color': 'Border colour',
    'border-width': 'Border width',
    'border-radius': 'Corner radius',
    font: 'Text style',
    'font-family': 'Typeface',
    'font-size': 'Font size',
    'font-weight': 'Font weight',
    'line-height': 'Line height',
    'text-width': 'Text width',
    wrapping: 'Line breaks',
    bolder: 'bolder',
    lighter: 'lighter',
  },
}

const findingsZh: typeof findingsEn = {
  before: '之前',
  after: '之后',
  slider: '用滑块对比',
  marked: '并排查看',
  showAll: (count) => `显示全部 ${count} 处`,
  alike: (count) => `另有 ${count} 处相同`,
  about: '约',
  moved(x, y) {
    const way = (pixels: number, more: string, less: string) =>
      pixels && `向${pixels > 0 ? more : less}移动了 ${Math.abs(pixels)} 像素`
    return [way(x, '右', '左'), way(y, '下', '上')].filter(Boolean).join('，')
  },
  reordered: '顺序变了',
  names: {
    added: '新增',
    removed: '缺失',
    other: '有变化',
    text: '文字',
    width: '宽度',
    height: '高度',
    gap: '间距',
    padding: '内边距',
    'padding-block': '上下内边距',
    margin: '外边距',
    display: '布局方式',
    color: '文字颜色',
    'background-color': '背景色',
    background: '渐变背景',
    border: '边框',
    'border-color': '边框颜色',
    'border-width': '边框宽度',
    'border-radius': '圆角',
    font: '文字样式',
    'font-family': '字体',
    'font-size': '字号',
    'font-weight': '字重',
    'line-height': '行高',
    'text-width': '文字宽度',
    wrapping: '换行位置',
    bolder: '较粗',
    lighter: '较细',
  },
}

export const FINDING_WORDS = { en: findingsEn, zh: findingsZh }
export type FindingWords = typeof findingsEn
