import { counted, FAILURE_WORDS, type Wording } from '@dsh-image/core-host/client'
import type { FailureFacts, FailureKind } from '@dsh-image/core-protocols'

type Endpoint = { endpoint: string }
type Named = { name: string }
type Sizes = { from: string; to: string }

// Where the shared advice, which is for reading images, does not fit.
const ADVICE: Record<'en' | 'zh', Partial<Record<FailureKind, string>>> = {
  en: {
    rejected: "Check the request, and the endpoint's model and provider.",
    refused: 'The same prompt and references will be declined again.',
    empty: 'Check that the model makes images.',
  },
  zh: {
    rejected: '请检查请求内容，以及端点的模型和服务商。',
    refused: '相同的提示词和参考图会再次被拒绝。',
    empty: '请确认该模型能够生成图片。',
  },
}

const en = {
  made: ({ made, count }: { made: number; count: number }): Wording =>
    made < count ? `${made} of ${count}` : counted(made, 'image'),
  'made-by': ({ endpoints }: { endpoints: string[] }): Wording => `Made by ${endpoints.join(', ')}`,
  'not-made': ({ endpoint, kind, reason }: FailureFacts): Wording => {
    const { cause, advice } = FAILURE_WORDS.en[kind]
    return [`${endpoint}: ${cause}`, ADVICE.en[kind] ?? advice, reason]
  },
  'not-cancelled': ({ endpoint, reason }: FailureFacts): Wording => [
    `${endpoint}: The task could not be cancelled`,
    '',
    reason,
  ],
  'not-collected': ({ endpoint, reason }: FailureFacts): Wording => [
    `${endpoint}: An image was made but not downloaded`,
    '',
    reason,
  ],
  'may-be-billed': (): Wording => ['You may be charged', 'The request was not sent again.'],
  abandoned: ({ endpoint }: Endpoint): Wording => `Already sent to ${endpoint}, so you may be charged`,
  unable: ({ endpoint, text }: Endpoint & { text: string }): Wording => [`${endpoint} cannot do this`, '', text],
  'nothing-sent': (): Wording => 'Nothing was sent',
  renamed: ({ wanted }: { wanted: string }): Wording => [
    `Not saved as ${wanted}`,
    'No file is overwritten, and the format sets the extension.',
  ],

  resized: ({ from, to }: Sizes): Wording => `The model made ${from}, which was fitted to ${to}`,
  'other-size': ({ from, to }: Sizes): Wording => `The size is ${to}, not ${from}`,
  'size-unused': (): Wording => 'The size that was asked for was not used',
  unfinished: ({ text }: { text: string }): Wording => [
    "This is the model's image as it came",
    'It could not be finished.',
    text,
  ],
  opaque: (): Wording => 'The model made no transparency',
  'on-white': (): Wording => 'JPEG cannot be transparent, so the image was put on white',
  'edit-area': ({ name }: Named): Wording => `Outside the edited area, the image is ${name}`,
  'jpeg-edit': (): Wording => 'JPEG changes all pixels slightly',
  'may-not-line-up': (): Wording => 'The edit may not line up',
  softer: (): Wording => 'The edit was enlarged, so it is softer than the rest',
  'less-color': ({ name }: Named): Wording => `${name} has deeper or wider colour than the result`,
  'reference-scaled': ({ name, to }: Named & Sizes): Wording => `${name} was scaled down to ${to} for the model`,
  'reference-flattened': ({ name }: Named): Wording => `${name} was put on a plain background for the model`,
}

const zh: typeof en = {
  made: ({ made, count }) => (made < count ? `已生成 ${made}/${count} 张` : `${made} 张图片`),
  'made-by': ({ endpoints }) => `由 ${endpoints.join('、')} 生成`,
  'not-made': ({ endpoint, kind, reason, chinese = reason }) => {
    const { cause, advice } = FAILURE_WORDS.zh[kind]
    return [`${endpoint}：${cause}`, ADVICE.zh[kind] ?? advice, chinese]
  },
  'not-cancelled': ({ endpoint, reason }) => [`${endpoint}：任务未能取消`, '', reason],
  'not-collected': ({ endpoint, reason }) => [`${endpoint}：图片已生成，但未能下载`, '', reason],
  'may-be-billed': () => ['可能已产生费用', '请求没有重发。'],
  abandoned: ({ endpoint }) => `请求已发送给 ${endpoint}，可能已产生费用`,
  unable: ({ endpoint, text }) => [`${endpoint} 不支持这个请求`, '', text],
  'nothing-sent': () => '没有发送任何内容',
  renamed: ({ wanted }) => [`未保存为 ${wanted}`, '已有文件不会被覆盖，扩展名取决于图片格式。'],

  resized: ({ from, to }) => `模型生成的是 ${from}，已调整为 ${to}`,
  'other-size': ({ from, to }) => `尺寸是 ${to}，而不是 ${from}`,
  'size-unused': () => '未使用所要求的尺寸',
  unfinished: ({ text }) => ['这是模型返回的原图', '后续处理未能完成。', text],
  opaque: () => '模型生成的图片不透明',
  'on-white': () => 'JPEG 不支持透明，已改用白色背景',
  'edit-area': ({ name }) => `修改区域之外仍是 ${name} 的内容`,
  'jpeg-edit': () => 'JPEG 会使所有像素略有变化',
  'may-not-line-up': () => '修改的部分可能没有对齐',
  softer: () => '修改的部分经过放大，比其余部分模糊',
  'less-color': ({ name }) => `${name} 的色深或色域高于生成结果`,
  'reference-scaled': ({ name, to }) => `${name} 已缩小到 ${to} 再交给模型`,
  'reference-flattened': ({ name }) => `${name} 已加上纯色背景再交给模型`,
}

export const WORDS = { en, zh }
