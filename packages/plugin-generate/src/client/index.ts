import { addStyles, type ClientContext, showImageCard, whenReady } from '@dsh-image/core-host/client'
import css from './status.css'
import { makingStatus } from './status.tsx'

const packageName = '@dsh-image/plugin-generate'

export function apply(ctx: ClientContext): void {
  showImageCard(ctx, {
    packageName,
    channel: 'image-generate',
    tool: 'generate_image',
    title: { en: 'Generate image', zh: '生成图片' },
    subject: ['prompt'],
  })
  whenReady(ctx, ['slots', 'locale', 'connection'], (scope) => {
    const name = 'conversation.input.dock'
    const Status = makingStatus(scope)
    addStyles(scope, packageName, css)
    scope.slots.inject(name, () => scope.slots.register({ name, id: 'image-generate' }, Status))
  })
}
