import type { Check } from '@dsh-image/core-host'
import { messageOf } from '@dsh-image/core-image'
import { findBrowser } from './page/find-browser.ts'
import type { Services } from './services.ts'

const EMPTY_SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'

/** Starts the browser and has it draw. */
export async function checkBrowser({ browser, settings }: Services, signal: AbortSignal): Promise<Check> {
  const topic = { en: 'Browser', zh: '浏览器' }
  const { browserPath } = settings().value
  try {
    const path = findBrowser(browserPath)
    await browser.call('drawSvg', { svg: Buffer.from(EMPTY_SVG), size: { width: 8, height: 8 }, browserPath }, signal)
    return { level: 'ok', topic, finding: { en: `${path} starts and draws.`, zh: `${path} 可以启动并绘制页面。` } }
  } catch (error) {
    const finding = { en: 'None starts, so web pages cannot be captured.', zh: '无法启动，因此不能截取网页。' }
    const fix = {
      en: 'Install Chrome, Edge or Chromium, or correct image-screenshot.browserPath.',
      zh: '请安装 Chrome、Edge 或 Chromium，或修正“网页截图所用浏览器”。',
    }
    return { level: 'fault', topic, finding, detail: messageOf(error), fix }
  }
}

/** Counts the displays. Nothing is captured. A server has none, which is no fault. */
export async function checkDisplay({ desktop }: Services, signal: AbortSignal): Promise<Check> {
  const topic = { en: 'Display', zh: '显示器' }
  try {
    const { displays } = await desktop.call('list', undefined, signal)
    return { level: 'ok', topic, finding: { en: `${displays.length} found.`, zh: `找到 ${displays.length} 个。` } }
  } catch (error) {
    const finding = {
      en: 'The screen cannot be captured. Web pages need no display.',
      zh: '无法截取屏幕。截取网页不需要显示器。',
    }
    const fix = { en: 'To capture the screen, start dsh on the desktop.', zh: '如需截取屏幕，请在桌面环境中启动 dsh。' }
    return { level: 'note', topic, finding, detail: messageOf(error), fix }
  }
}
