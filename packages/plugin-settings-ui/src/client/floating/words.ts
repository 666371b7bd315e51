import {
  type FileRefusal,
  MAX_FILES,
  MAX_MEGABYTES,
  MAX_MESSAGE_MEGABYTES,
  type SendApi,
} from '../../send-image/wire.ts'

const en = {
  panel: 'Image panel',
  hideButton: 'Hide button',
  hideButtonHint: 'Bring it back in Settings → Images',
  sendImage: 'Send image',
  limits: ({ pdf, video }: Kinds) =>
    `${['Images (HEIC too)', ...(pdf ? ['PDFs'] : []), ...(video ? ['recordings'] : [])].join(', ')}. Up to ${MAX_FILES} files, ${MAX_MEGABYTES} MB each.`,
  files: 'Files to send',
  addFiles: 'Add files',
  remove: (name: string) => `Remove ${name}`,
  question: 'Question',
  questionHint: 'Ask something (optional)',
  send: 'Send',
  stop: 'Stop',
  sending: (percent: number) => `Sending… ${percent}%`,
  tooMany: `A message takes ${MAX_FILES} files, and ${MAX_MESSAGE_MEGABYTES} MB in all. Remove some, and send them afterwards.`,
  removeRefused: 'Nothing was sent. Remove the marked files to send the others.',
  failed: 'Nothing was sent.',
  noConversation: 'No conversation is open. Open one to send an image.',
  refusals: {
    empty: 'It is empty.',
    'too-large': `It is over the limit of ${MAX_MEGABYTES} MB. Send a smaller copy. A larger recording can be read from the workspace, by its path.`,
    'unknown-format': 'It is not an image in a format that can be read. Export it as PNG or JPEG.',
    'needs-pdf': 'To send PDFs, add @dsh-image/plugin-pdf.',
    'needs-video': 'To send recordings, add @dsh-image/plugin-video.',
    unopened: 'It could not be opened.',
    'no-reader': 'Nothing can read images now. Check Settings → Images.',
  } satisfies Record<FileRefusal['code'], string>,
}

type Kinds = Partial<SendApi['readableKinds'][1]>

const zh: typeof en = {
  panel: '图片面板',
  hideButton: '隐藏按钮',
  hideButtonHint: '可在“设置 → 图片”中重新显示',
  sendImage: '发送图片',
  limits: ({ pdf, video }) =>
    `支持${['图片（含 HEIC）', ...(pdf ? ['PDF'] : []), ...(video ? ['录屏'] : [])].join('、')}。最多 ${MAX_FILES} 个文件，每个 ${MAX_MEGABYTES}\u00a0MB 以内。`,
  files: '待发送的文件',
  addFiles: '添加文件',
  remove: (name) => `移除 ${name}`,
  question: '问题',
  questionHint: '想问什么（可选）',
  send: '发送',
  stop: '停止',
  sending: (percent) => `正在发送… ${percent}%`,
  tooMany: `一条消息最多 ${MAX_FILES} 个文件、共 ${MAX_MESSAGE_MEGABYTES} MB，请先移除一些，稍后再发。`,
  removeRefused: '尚未发送。移除标出的文件后，即可发送其余文件。',
  failed: '未能发送。',
  noConversation: '当前没有打开的会话，请先打开一个再发送图片。',
  refusals: {
    empty: '文件是空的。',
    'too-large': `超过 ${MAX_MEGABYTES} MB 的上限，请发送较小的副本。更大的录屏可放入工作区，按路径读取。`,
    'unknown-format': '不是可识别的图片格式，请导出为 PNG 或 JPEG。',
    'needs-pdf': '发送 PDF 需要安装 @dsh-image/plugin-pdf。',
    'needs-video': '发送录屏需要安装 @dsh-image/plugin-video。',
    unopened: '无法打开此文件。',
    'no-reader': '当前无法识别图片，请检查“设置 → 图片”。',
  },
}

export const PANEL_WORDS = { en, zh }
