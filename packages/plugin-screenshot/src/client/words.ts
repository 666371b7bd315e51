import { counted, type Wording } from '@dsh-image/core-host/client'

type Lines = { lines: string[] }
type Quoted = { text: string }
type Step = { number: number; action: string; target?: string; reason: string }

const quotedStep = ({ action, target = '', reason }: Step) => `${action} ${target}\n${reason}`

const en = {
  captured: (): Wording => 'Captured',
  listed: ({ displays, windows }: { displays: number; windows: number }): Wording =>
    `${counted(displays, 'display')}, ${counted(windows, 'window')}`,
  'page-problems': ({ errors, requests }: { errors: number; requests: number }): Wording =>
    [errors && counted(errors, 'error'), requests && counted(requests, 'failed request')].filter(Boolean).join(', '),
  'console-errors': ({ lines }: Lines): Wording => ['The page logged errors', '', lines.join('\n')],
  'failed-requests': ({ lines }: Lines): Wording => ['Requests of the page failed', '', lines.join('\n')],
  'page-findings': ({ lines }: Lines): Wording => ['The picture does not show this', '', lines.join('\n')],
  'http-status': ({ status }: { status: number }): Wording => `The page answered HTTP ${status}`,
  'step-failed': (step: Step): Wording => [
    `Step ${step.number} failed`,
    'The capture shows where it stopped.',
    quotedStep(step),
  ],
  'steps-read-only': (): Wording => ['The sandbox is read-only', 'Steps run on other sites only in workspace-write.'],
  'not-read': (): Wording => 'The capture was taken, but not read',
  blank: (): Wording => ['The capture is blank', 'Every pixel has the same colour.'],
  'elements-not-kept': ({ text }: Quoted): Wording => ["The page's elements and text could not be stored", '', text],
}

const zh: typeof en = {
  captured: () => '已截图',
  listed: ({ displays, windows }) => `${displays} 个显示器，${windows} 个窗口`,
  'page-problems': ({ errors, requests }) =>
    [errors && `${errors} 个错误`, requests && `${requests} 个请求失败`].filter(Boolean).join('，'),
  'console-errors': ({ lines }) => ['页面的控制台有错误', '', lines.join('\n')],
  'failed-requests': ({ lines }) => ['页面有请求失败', '', lines.join('\n')],
  'page-findings': ({ lines }) => ['截图中看不出的情况', '', lines.join('\n')],
  'http-status': ({ status }) => `页面返回 HTTP ${status}`,
  'step-failed': (step) => [`第 ${step.number} 步失败`, '截图是停下时的画面。', quotedStep(step)],
  'steps-read-only': () => ['沙箱为只读', '切换到 workspace-write 后才能在其他网站上执行操作。'],
  'not-read': () => '已截图，但未能识别',
  blank: () => ['截图是空白的', '所有像素的颜色都相同。'],
  'elements-not-kept': ({ text }) => ['未能保存页面的元素和文字', '', text],
}

export const WORDS = { en, zh }
