import { type ClientContext, showImageCard } from '@dsh-image/core-host/client'
import { withoutTypedText } from './shown-arguments.ts'
import { WORDS } from './words.ts'

export function apply(ctx: ClientContext): void {
  showImageCard(ctx, {
    packageName: '@dsh-image/plugin-screenshot',
    channel: 'image-screenshot',
    tool: 'screenshot',
    title: { en: 'Screenshot', zh: '截图' },
    subject: ['url', 'window', 'session', 'target'],
    notices: WORDS,
    conceal: withoutTypedText,
  })
}
