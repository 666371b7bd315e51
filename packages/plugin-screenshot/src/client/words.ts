import { counted, type Wording } from '@dsh-image/core-host/client'

type Lines = { lines: string[] }
type Quoted = { text: string }
type Count = { count: number }
type Part = Count & { given: number }
type Step = { number: number; action: string; target?: string; reason: string }

const MACOS_EN =
  'Turn on the app that launched dsh in System Settings > Privacy & Security > Screen Recording, then restart it.'
const MACOS_ZH = '请在“系统设置 > 隐私与安全性 > 屏幕录制”中允许启动 dsh 的应用，然后重启该应用。'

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
  'still-loading': (): Wording => 'The page was still loading',
  'still-changing': (): Wording => 'The page was still changing',
  'slow-to-scroll': (): Wording => ['The page was slow to scroll', 'Parts near its end may be missing.'],
  'height-changed': (): Wording => ["The page's height changed while it was captured", 'Its end may be missing.'],
  'page-cut': (): Wording => ['The page is too large for one capture', 'Only a part was captured.'],
  'pane-enlarged': (): Wording => 'A scrolling pane was enlarged to show its content',
  'pane-partial': (): Wording => 'A scrolling pane shows only part of its content',
  'frame-blurred': (): Wording => 'A frame from another site looks less sharp than it is',
  'hover-not-scrolled': (): Wording => [
    'The page was not scrolled, to keep the hover',
    'What appears on scrolling may be missing.',
  ],
  'first-match': ({ count }: Count): Wording => `The first of ${count} matching elements was captured`,
  'inspect-limit': ({ count, given }: Part): Wording => `${given} of ${count} matching elements were inspected`,
  'inspect-outside': ({ count }: Count): Wording =>
    `Hidden or outside the capture: ${counted(count, 'matching element')}`,
  'error-page': (): Wording => "A step led to the browser's error page",
  'pdf-address': (): Wording => 'The address is a PDF, not a web page',
  'page-not-loaded': ({ text }: Quoted): Wording => ['The page could not be loaded', '', text],
  'no-element': ({ selector }: { selector: string }): Wording => [
    'No visible element matches the selector',
    '',
    selector,
  ],
  'no-session': (): Wording => 'The browser session has ended',
  'no-browser': (): Wording => [
    'No browser was found',
    'Install Chrome, Edge or Chromium, or set image-screenshot.browserPath.',
  ],
  'wrong-browser-path': ({ text }: Quoted): Wording => [
    'image-screenshot.browserPath is not a program',
    'Correct it, or leave it empty.',
    text,
  ],
  'capture-ended': (): Wording => 'The capture process ended early',
  'no-display': (): Wording => ['There is no display to capture', 'Start dsh inside a desktop session.'],
  'other-displays': ({ count }: Count): Wording => `The primary of ${count} displays was captured`,
  'windows-cut': ({ count, given }: Part): Wording => `Only ${given} of ${count} windows are listed`,
  'window-covered': (): Wording => ['Another window overlaps this one', 'The covered part may be black.'],
  'macos-denied': (): Wording => ['macOS has not allowed screen recording', MACOS_EN],
  'macos-unchecked': (): Wording => ['The macOS permission could not be checked', MACOS_EN],
  'wayland-windows': (): Wording => 'Wayland reveals only the windows of X11 programs',
  'scale-unknown': (): Wording => "The display's scale is not known",
  'wayland-failed': ({ text }: Quoted): Wording => [
    'The screen could not be captured',
    'Install xdg-desktop-portal with the backend for your desktop.',
    text,
  ],
  'portal-refused': (): Wording => [
    'The desktop did not allow the screenshot',
    "Allow it in the desktop's dialog or privacy settings.",
  ],
  'portal-unanswered': (): Wording => ['The desktop did not answer', 'It may be asking you to allow the screenshot.'],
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
  'still-loading': () => '页面仍在加载',
  'still-changing': () => '页面仍在变化',
  'slow-to-scroll': () => ['页面滚动太慢', '靠近末尾的内容可能缺失。'],
  'height-changed': () => ['截图时页面高度发生了变化', '末尾的内容可能缺失。'],
  'page-cut': () => ['页面太大，无法一次截完', '只截取了其中一部分。'],
  'pane-enlarged': () => '已展开滚动区域以显示其内容',
  'pane-partial': () => '有滚动区域只显示了部分内容',
  'frame-blurred': () => '来自其他网站的内嵌页面比实际模糊',
  'hover-not-scrolled': () => ['为保持悬停状态，未滚动页面', '滚动后才出现的内容可能缺失。'],
  'first-match': ({ count }) => `有 ${count} 个元素匹配，截取了第一个`,
  'inspect-limit': ({ count, given }) => `有 ${count} 个元素匹配，检查了前 ${given} 个`,
  'inspect-outside': ({ count }) => `有 ${count} 个匹配的元素被隐藏或不在截图内`,
  'error-page': () => '某一步打开了浏览器的错误页',
  'pdf-address': () => '该地址是 PDF，不是网页',
  'page-not-loaded': ({ text }) => ['页面无法加载', '', text],
  'no-element': ({ selector }) => ['没有与选择器匹配的可见元素', '', selector],
  'no-session': () => '浏览器会话已结束',
  'no-browser': () => ['未找到浏览器', '请安装 Chrome、Edge 或 Chromium，或设置 image-screenshot.browserPath。'],
  'wrong-browser-path': ({ text }) => ['image-screenshot.browserPath 不是可执行程序', '请更正或留空。', text],
  'capture-ended': () => '截图进程意外结束',
  'no-display': () => ['没有可截取的显示器', '请在桌面会话中启动 dsh。'],
  'other-displays': ({ count }) => `共有 ${count} 个显示器，截取的是主显示器`,
  'windows-cut': ({ count, given }) => `共有 ${count} 个窗口，只列出了 ${given} 个`,
  'window-covered': () => ['该窗口被其他窗口遮挡', '被遮挡的部分可能是黑色的。'],
  'macos-denied': () => ['macOS 未允许屏幕录制', MACOS_ZH],
  'macos-unchecked': () => ['无法检查 macOS 的屏幕录制权限', MACOS_ZH],
  'wayland-windows': () => 'Wayland 下只能列出 X11 程序的窗口',
  'scale-unknown': () => '无法得知显示器的缩放比例',
  'wayland-failed': ({ text }) => ['无法截取屏幕', '请安装 xdg-desktop-portal 及适用于你的桌面的后端。', text],
  'portal-refused': () => ['桌面环境未允许截图', '请在桌面的对话框或隐私设置中允许。'],
  'portal-unanswered': () => ['桌面环境没有响应', '它可能正在询问你是否允许截图。'],
}

export const WORDS = { en, zh }
