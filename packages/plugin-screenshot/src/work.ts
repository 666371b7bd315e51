import { type Context, cardPictures, createVision, type LiveVisionSettings } from '@dsh-image/core-host'
import { svgDecoder } from '@dsh-image/core-image'
import { checkBrowser, checkDisplay } from './checks.ts'
import type { DesktopOperations } from './desktop/main.ts'
import type { PageOperations } from './page/main.ts'
import { runCall } from './screenshot.ts'
import type { Services } from './services.ts'
import { createSidecar } from './sidecar/client.ts'
import { screenshotTool } from './tool.ts'

export function start(ctx: Context, settings: Services['settings'], visionSettings: LiveVisionSettings) {
  const desktop = createSidecar<DesktopOperations>(new URL('desktop-sidecar.js', import.meta.url), {
    job: 'Screen capture',
    // On Wayland, the desktop may ask the user first.
    deadlineMs: 60_000,
    idleMs: 60_000,
  })
  const browser = createSidecar<PageOperations>(new URL('page-sidecar.js', import.meta.url), {
    job: 'Page capture',
    deadlineMs: 120_000,
    idleMs: 180_000,
  })
  ctx.effect(() => () => {
    desktop.stop()
    browser.stop()
  })
  const inBrowser = svgDecoder((svg, size, { signal, owner }) =>
    browser.call('drawSvg', { svg, size, owner, browserPath: settings().value.browserPath }, signal),
  )
  const services = { ctx, settings, vision: createVision(ctx, visionSettings), desktop, browser }
  return {
    tool: () => screenshotTool((given, call) => runCall(services, given, call)),
    openSvg: inBrowser.open,
    checkBrowser: (signal: AbortSignal) => checkBrowser(services, signal),
    checkDisplay: (signal: AbortSignal) => checkDisplay(services, signal),
    picture: cardPictures(ctx),
  }
}
