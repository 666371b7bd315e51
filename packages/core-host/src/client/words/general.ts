// Notices that any tool may give.
import type { FailureFacts } from '@dsh-image/core-protocols'
import { describeProblem, describeProblemInChinese, type Problem } from '@dsh-image/core-protocols/problems'
import { FAILURE_WORDS } from './failures.ts'
import type { Wording } from './wording.ts'

type Quoted = { text: string }
type Named = { name: string }

const en = {
  untranslated: ({ text }: Quoted): Wording => ['Note', '', text],
  error: ({ text }: Quoted): Wording => ['Something went wrong', '', text],
  'bad-input': ({ text }: Quoted): Wording => ['The request could not be carried out', '', text],
  declined: ({ endpoints }: { endpoints?: string[] }): Wording =>
    endpoints ? `You did not allow sending it to ${endpoints.join(', ')}` : 'You did not allow it',
  'nobody-to-ask': (): Wording => 'It needs your approval, and you could not be asked',
  setting: (problem: Problem): Wording => [`Check the setting ${problem.path}`, `${describeProblem(problem)}.`],
  'not-set-up': (): Wording => ['No endpoint is set up', 'Add one in Settings → Images.'],
  'none-usable': (): Wording => ['No endpoint is usable', 'Correct the settings in Settings → Images.'],
  'endpoint-failed': ({ endpoint, kind, reason, problem }: FailureFacts): Wording => {
    const { cause, advice } = FAILURE_WORDS.en[kind]
    return [`${endpoint}: ${cause}`, problem ? `${describeProblem(problem)}.` : advice, reason]
  },
  'sent-to': ({ endpoint }: { endpoint: string }): Wording => `Already sent to ${endpoint}`,
  'screen-not-sent': ({ endpoints }: { endpoints: string[] }): Wording => [
    `Not sent to ${endpoints.join(', ')}`,
    'The image shows your screen, and sending it there was not approved.',
  ],
  'file-not-found': ({ name }: Named): Wording => `${name} was not found`,
  'not-an-image': ({ name, text }: Named & Quoted): Wording => [`${name} cannot be opened as an image`, '', text],
  'too-large': ({ name, limit }: Named & { limit: string }): Wording => `${name} is over the limit of ${limit}`,
  'restart-needed': ({ name }: Named): Wording => [`${name} was updated or removed`, 'Restart dsh.'],
  'read-only': (): Wording => ['The sandbox is read-only', 'Switch to workspace-write to save images.'],
  'outside-workspace': ({ name }: Named): Wording => `${name} is outside the workspace`,
  'not-saved': ({ text }: Quoted): Wording => ['Not saved in the workspace', '', text],
  'not-kept': ({ text }: Quoted): Wording => ['The image store could not be written', 'The chat cannot show it.', text],
  kept: (): Wording => ['The image is kept', 'Open it here to download it.'],
  'first-frame': ({ frames }: { frames: number }): Wording => `Only the first of ${frames} frames or pages was used`,
  undrawn: ({ features }: { features: string[] }): Wording => [
    'Only partly drawn',
    'Export it as PNG to have all of it. This is missing or wrong:',
    features.join(', '),
  ],
}

const zh: typeof en = {
  untranslated: ({ text }) => ['备注', '', text],
  error: ({ text }) => ['出错了', '', text],
  'bad-input': ({ text }) => ['无法执行这个请求', '', text],
  declined: ({ endpoints }) => (endpoints ? `你没有允许发送给 ${endpoints.join('、')}` : '你没有允许此操作'),
  'nobody-to-ask': () => '此操作需要你的批准，但当时无法询问',
  setting: (problem) => [`设置 ${problem.path} 有误`, `${describeProblemInChinese(problem)}。`],
  'not-set-up': () => ['尚未配置端点', '请在“设置 → 图片”中添加。'],
  'none-usable': () => ['没有可用的端点', '请在“设置 → 图片”中修正设置。'],
  'endpoint-failed': ({ endpoint, kind, reason, chinese = reason, problem }) => {
    const { cause, advice } = FAILURE_WORDS.zh[kind]
    return [`${endpoint}：${cause}`, problem ? `${describeProblemInChinese(problem)}。` : advice, chinese]
  },
  'sent-to': ({ endpoint }) => `已发送给 ${endpoint}`,
  'screen-not-sent': ({ endpoints }) => [`未发送给 ${endpoints.join('、')}`, '图片含有你的屏幕内容，发送未获批准。'],
  'file-not-found': ({ name }) => `找不到 ${name}`,
  'not-an-image': ({ name, text }) => [`无法将 ${name} 作为图片打开`, '', text],
  'too-large': ({ name, limit }) => `${name} 超过了 ${limit} 的上限`,
  'restart-needed': ({ name }) => [`${name} 已更新或移除`, '请重启 dsh。'],
  'read-only': () => ['沙箱为只读', '切换到 workspace-write 后才能保存图片。'],
  'outside-workspace': ({ name }) => `${name} 不在工作区内`,
  'not-saved': ({ text }) => ['未能保存到工作区', '', text],
  'not-kept': ({ text }) => ['无法写入图片存储', '对话中无法显示这张图片。', text],
  kept: () => ['图片已保留', '可在这里打开并下载。'],
  'first-frame': ({ frames }) => `共 ${frames} 帧（页），只用了第一帧`,
  undrawn: ({ features }) => ['图片未能完整绘制', '导出为 PNG 可得到完整内容。缺失或有误的部分：', features.join(', ')],
}

export const GENERAL_WORDS = { en, zh }
