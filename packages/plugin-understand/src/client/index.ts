import { type ClientContext, showImageCard } from '@dsh-image/core-host/client'
import { WORDS } from './words.ts'

export function apply(ctx: ClientContext): void {
  showImageCard(ctx, {
    packageName: '@dsh-image/plugin-understand',
    channel: 'image-understand',
    tool: 'understand_image',
    title: { en: 'Understand image', zh: '识别图片' },
    subject: ['prompt', 'images'],
    notices: WORDS,
  })
}
