import {
  type ApprovalCall,
  askApproval,
  hasFullAccess,
  holdsAll,
  routeOf,
  sandboxPolicyOf,
  seesImages,
} from '@dsh-image/core-host'
import { errorOf, formatRegion, remark, warning } from '@dsh-image/core-image'
import type { Arguments } from './arguments.ts'
import type { WindowInfo } from './desktop/desktop.ts'
import type { Pause } from './page/steps.ts'
import type { Services } from './services.ts'
import type { Step } from './step-list.ts'
import { brief } from './text.ts'

const REFUSALS = {
  denied: remark(
    'declined',
    'The user declined, so nothing was captured. Do not try again or by other means unless they ask.',
  ),
  unaskable: warning(
    'nobody-to-ask',
    "Looking at the screen needs the user's approval, and nobody can be asked here, so nothing was captured. To allow it without asking, the user can set image-screenshot.approval to never.",
  ),
}

/**
 * Returns only if the screen may be looked at: with the receivers that the user approved, or with nothing if the user
 * does not want to be asked. `window` is the one that was found.
 */
export async function requireConsent(
  services: Services,
  args: Arguments,
  call: ApprovalCall,
  window?: WindowInfo,
): Promise<string[] | undefined> {
  const { ctx, vision } = services
  if (needsNoApproval(services, call)) return undefined
  const route = routeOf(ctx, call)
  const conversation = route ? `${route.model} (${route.provider})` : '?'
  // The whole route is named even with no prompt, since the handle can be read later without another question.
  const [{ readers }, sees] = await Promise.all([vision.pipeline(call), seesImages(ctx, route)])
  const receivers = [...new Set([...(sees ? [conversation] : []), ...readers.map(({ label }) => label)])]
  const consent = await askApproval(ctx, call, {
    en: inEnglish(args, receivers, conversation, window),
    zh: inChinese(args, receivers, conversation, window),
  })
  if (consent !== 'allowed') throw errorOf(REFUSALS[consent])
  return receivers
}

/** Returns only if the remaining steps may run on a site that is not on this machine. */
export async function requireStepConsent(
  services: Services,
  steps: Step[],
  { site, stepsDone }: Pause,
  call: ApprovalCall,
): Promise<void> {
  const refuse = (code: string, why: string) =>
    errorOf(
      warning(
        code,
        `${stepsDone > 0 ? `Steps from number ${stepsDone + 1} on were not run` : 'No step was run'} on ${brief(site, 100)}, which is not on this machine. ${why}`,
      ),
    )
  if (sandboxPolicyOf(services.ctx, call)?.mode === 'read-only')
    throw refuse(
      'steps-read-only',
      'The sandbox is read-only. The user can switch to workspace-write, or you can capture without steps.',
    )
  if (needsNoApproval(services, call)) return
  // Values are left out, since one may be a password.
  const listed = steps.slice(stepsDone).map(({ action, target }) => (target ? `${action} ${quoted(target)}` : action))
  const consent = await askApproval(services.ctx, call, {
    en: `Act on the site ${site}, in a browser that has none of your cookies: ${listed.join(', ')}.`,
    zh: `在网站 ${site} 上执行操作（所用浏览器不含你的 Cookie）：${listed.join('、')}。`,
  })
  if (consent === 'denied')
    throw refuse('declined', 'The user declined. Do not try again or by other means unless they ask.')
  if (consent === 'unaskable')
    throw refuse(
      'nobody-to-ask',
      "That needs the user's approval, and nobody can be asked here. To allow it without asking, the user can set image-screenshot.approval to never.",
    )
}

function needsNoApproval({ ctx, settings }: Services, call: ApprovalCall): boolean {
  const current = settings()
  return (current.value.approval === 'never' && !holdsAll(current)) || hasFullAccess(ctx, call)
}

const quoted = (text: string) => JSON.stringify(brief(text, 80))

function inEnglish(args: Arguments, receivers: string[], conversation: string, found?: WindowInfo): string {
  const { target, display, window, region, output_path } = args
  if (target === 'list') return `List your displays and the titles of all open windows. They go to ${conversation}.`
  const whole = found
    ? `the window ${quoted(found.title)} of ${quoted(found.app)}`
    : window
      ? `the window matching ${quoted(window)}`
      : display
        ? `display ${quoted(display)}`
        : 'your screen'
  return [
    `Capture ${region ? `the region ${formatRegion(region)} of ` : ''}${whole}.`,
    receivers.length > 0
      ? `The image may be sent to: ${receivers.join('; ')}.`
      : 'No provider is set up to receive it.',
    `${found ? 'Its title and what' : window ? 'Matching titles and what' : 'What'} is read from it will go to ${conversation}.`,
    ...(output_path ? [`A copy is saved as ${quoted(output_path)}.`] : []),
  ].join(' ')
}

function inChinese(args: Arguments, receivers: string[], conversation: string, found?: WindowInfo): string {
  const { target, display, window, region, output_path } = args
  if (target === 'list') return `列出你的显示器和所有窗口的标题，并发送给 ${conversation}。`
  const whole = found
    ? `${quoted(found.app)} 的窗口 ${quoted(found.title)}`
    : window
      ? `与 ${quoted(window)} 匹配的窗口`
      : display
        ? `显示器 ${quoted(display)} 的画面`
        : '你的屏幕'
  return [
    `截取${whole}${region ? `中的区域 ${formatRegion(region)}` : ''}。`,
    receivers.length > 0 ? `图片可能发送给：${receivers.join('；')}。` : '目前没有配置可接收图片的服务。',
    `${found ? '窗口标题和' : window ? '匹配的窗口标题和' : ''}从图中读出的内容会发送给 ${conversation}。`,
    ...(output_path ? [`副本将保存为 ${quoted(output_path)}。`] : []),
  ].join('')
}
