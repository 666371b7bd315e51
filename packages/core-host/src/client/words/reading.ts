// Notices of a reading, whichever plugin asked for it.
import type { FailureFacts } from '@dsh-image/core-protocols'
import { FAILURE_WORDS } from './failures.ts'
import type { Wording } from './wording.ts'

type Quoted = { text: string }

const en = {
  'read-by': ({ reader }: { reader: string }): Wording => `Read by ${reader}`,
  unread: (): Wording => 'The image could not be read',
  'reading-off': (): Wording => ['Image reading is turned off', 'Turn it on in Settings → Images.'],
  'endpoint-skipped': ({ endpoint, kind, reason }: FailureFacts): Wording => [
    `${endpoint} was skipped after a recent failure`,
    `${FAILURE_WORDS.en[kind].cause}. ${FAILURE_WORDS.en[kind].advice}`,
    reason,
  ],

  shrunk: (): Wording => ['The image was shrunk for the model', 'Small text and fine detail may be lost.'],
  degraded: (): Wording => ['The upload was heavily compressed', 'Its colours may be off.'],
  'read-in-parts': ({ parts }: { parts: number }): Wording => `The images were read in ${parts} separate requests`,
  'rows-split': (): Wording => ['The left and right parts were read separately', 'Their rows may not match.'],
  'cut-through-text': (): Wording => ['The image had to be cut through text', 'That line may be misread.'],
  'tiles-unread': (): Wording => 'A part of the image was not read',
  'cut-off': (): Wording => ['The answer was cut off', 'Allow more output tokens in Settings → Images.'],
  broken: (): Wording => ['A part of the answer was lost on the way', 'Words or digits may be missing.'],
  looped: (): Wording => ['The model may have looped', 'Its answer ends in one phrase, repeated many times.'],
  'not-json': (): Wording => ['The answer is not in the form that was asked for', 'It is given as it came.'],
  'boxes-unsure': (): Wording => ['The boxes may be misplaced', 'The answer does not show which unit the model used.'],
  'boxes-unclear': (): Wording => ['Not all of the answer could be read as boxes', 'Things may be missing.'],

  'ocr-failed': ({ text }: Quoted): Wording => ['Offline OCR failed', '', text],
  'ocr-only': (): Wording => ['No model saw the image', 'OCR reads only text, and may misread characters.'],
  'ocr-words-only': (): Wording => ['OCR finds only written words', 'Finding anything else needs a vision model.'],
  'ocr-not-located': (): Wording => ['No text matches, and no model looked', 'It may still be in the image.'],
  'ocr-doubtful': (): Wording => ['Some text may be misread', 'It is marked in the answer.'],
  'ocr-unreadable': (): Wording => ['Some text could not be read', 'It may be blurred, or in another script.'],
  'ocr-unfinished': (): Wording => 'OCR ran out of time before the end of the image',
  'codes-decoded': (): Wording => ['QR or bar codes were decoded on this machine', 'No link was opened.'],
  'codes-failed': ({ text }: Quoted): Wording => ['QR and bar codes could not be decoded', '', text],
  'page-text': (): Wording => ["This is the page's own text", 'No model saw the image.'],
  'page-pictures': (): Wording => "Text inside the page's pictures is left out",
  'page-edge': (): Wording => 'Text that the edge cuts is given whole',

  'parts-unread': (): Wording => 'Not read',
  'left-out': ({ name }: { name: string }): Wording => [`${name} was not read`, 'The limit for one call was reached.'],
  'stored-text': (): Wording => ["This is the file's own text", 'No model was asked about it.'],
  'stored-text-instead': (): Wording => ["Only the file's own text is given", 'It may be incomplete.'],
  'no-sound': (): Wording => 'The sound was not heard',
  'frames-picked': (): Wording => [
    'Only frames that differ were read',
    'A change smaller than a word, or shorter than half a second, can be missed.',
  ],
  damaged: ({ seconds }: { seconds: number }): Wording => [
    'The file is damaged or cut short',
    `It was decoded up to ${seconds} s.`,
  ],
  comments: ({ text }: Quoted): Wording => ['The file has comments', '', text],
  'comments-cut': (): Wording => 'Not all comments were read',
  'figures-unseen': (): Wording => 'The figures were not seen',
  legend: ({ labels }: { labels: string[] }): Wording =>
    `The answer numbers the images in this order: ${labels.join(', ')}`,
}

const READERS_IN_CHINESE: Record<string, string> = {
  'offline OCR': '离线 OCR',
  "the file's own text": '文件自带的文字',
  "the page's own text": '网页自带的文字',
  'measuring its pixels': '像素测量',
}

/** The labels of pages, frames and steps, such as `pages 1-4`, `12.5 s` and `step 2`. */
export function labelInChinese(label: string): string {
  return label
    .replace(/(?<=^| )pages? ([\d,-]+)$/, '第 $1 页')
    .replace(/(?<=\d) s(?=,|$)/g, ' 秒')
    .replace(/^image (\d+)$/, '第 $1 张图')
    .replace(/^step (\d+)$/, '第 $1 步')
}

const zh: typeof en = {
  'read-by': ({ reader }) => {
    const names = reader.split(' and ').map((name) => READERS_IN_CHINESE[name] ?? name)
    return `识别来源：${names.join('、')}`
  },
  unread: () => '未能识别图片',
  'reading-off': () => ['图片识别已关闭', '可在“设置 → 图片”中开启。'],
  'endpoint-skipped': ({ endpoint, kind, reason, chinese = reason }) => [
    `${endpoint} 刚刚失败过，已跳过`,
    `${FAILURE_WORDS.zh[kind].cause}。${FAILURE_WORDS.zh[kind].advice}`,
    chinese,
  ],

  shrunk: () => ['图片缩小后才交给模型', '小字和细节可能丢失。'],
  degraded: () => ['上传时压缩较重', '颜色可能有偏差。'],
  'read-in-parts': ({ parts }) => `图片分 ${parts} 次请求识别`,
  'rows-split': () => ['左右两部分是分开识别的', '各行可能对不上。'],
  'cut-through-text': () => ['切分图片时切到了文字', '该行可能识别有误。'],
  'tiles-unread': () => '图片有一部分未被识别',
  'cut-off': () => ['回答被截断', '可在“设置 → 图片”中调高输出 token 上限。'],
  broken: () => ['回答在传输中丢失了一部分', '可能缺少文字或数字。'],
  looped: () => ['模型可能陷入了重复', '回答的结尾反复出现同一句话。'],
  'not-json': () => ['回答不是所要求的格式', '已按原样给出。'],
  'boxes-unsure': () => ['框的位置可能不准', '无法从回答判断模型使用的坐标单位。'],
  'boxes-unclear': () => ['回答未能全部解析为位置框', '可能有遗漏。'],

  'ocr-failed': ({ text }) => ['离线 OCR 失败', '', text],
  'ocr-only': () => ['没有模型看过这张图', 'OCR 只识别文字，个别字符可能有误。'],
  'ocr-words-only': () => ['OCR 只能查找文字', '查找其他内容需要视觉模型。'],
  'ocr-not-located': () => ['没有匹配的文字，也没有模型看过', '要找的内容仍可能在图中。'],
  'ocr-doubtful': () => ['部分文字可能识别有误', '已在结果中标出。'],
  'ocr-unreadable': () => ['部分文字无法识别', '可能太模糊，或是其他语言的文字。'],
  'ocr-unfinished': () => 'OCR 超时，未识别到图片末尾',
  'codes-decoded': () => ['二维码或条形码已在本机解码', '没有打开任何链接。'],
  'codes-failed': ({ text }) => ['无法解码二维码和条形码', '', text],
  'page-text': () => ['这是网页自带的文字', '没有模型看过这张图。'],
  'page-pictures': () => '网页图片中的文字未包含在内',
  'page-edge': () => '被边缘截断的文字已完整给出',

  'parts-unread': () => '未识别',
  'left-out': ({ name }) => [`${name} 未识别`, '已达到单次调用的上限。'],
  'stored-text': () => ['这是文件自带的文字', '没有询问模型。'],
  'stored-text-instead': () => ['只给出了文件自带的文字', '内容可能不完整。'],
  'no-sound': () => '未识别声音',
  'frames-picked': () => ['只识别了画面有变化的帧', '小于一个词或短于半秒的变化可能被漏掉。'],
  damaged: ({ seconds }) => ['文件已损坏或不完整', `只解码到第 ${seconds} 秒。`],
  comments: ({ text }) => ['文件中有批注', '', text],
  'comments-cut': () => '批注未能全部读取',
  'figures-unseen': () => '图表未被查看',
  legend: ({ labels }) => `回答中的图片编号依次对应：${labels.map(labelInChinese).join('、')}`,
}

export const READING_WORDS = { en, zh }
