import type { Section } from '@dsh-image/core-host'

export interface ScreenshotSettings {
  approval: 'ask' | 'never'
  browserPath: string
}

export const section: Section<ScreenshotSettings> = {
  name: 'image-screenshot',
  fields: {
    approval: { kind: 'choice', default: 'ask', of: ['ask', 'never'] },
    browserPath: { kind: 'text', default: '' },
  },
  page: {
    order: 60,
    advanced: ['browserPath'],
    words: {
      en: {
        title: 'Screenshots',
        fields: {
          approval: ['Approval', 'Whether the agent asks before it captures your screen or acts on a remote site.'],
          browserPath: ['Browser for web pages', 'The path of Chrome, Edge or Chromium.', 'Found automatically'],
        },
        choices: { ask: 'Ask first', never: 'Never ask' },
      },
      zh: {
        title: '截图',
        fields: {
          approval: ['授权', '智能体截取屏幕或操作远程网站前是否先询问你。'],
          browserPath: ['网页截图所用浏览器', 'Chrome、Edge 或 Chromium 的路径。', '自动查找'],
        },
        choices: { ask: '先询问', never: '从不询问' },
      },
    },
  },
}
