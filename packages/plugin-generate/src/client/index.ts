import { type ClientContext, showImageCard } from '@dsh-image/core-host/client'
import { Status } from './status.tsx'
import { WORDS } from './words.ts'

export function apply(ctx: ClientContext): void {
  showImageCard(ctx, {
    packageName: '@dsh-image/plugin-generate',
    channel: 'image-generate',
    tool: 'generate_image',
    title: { en: 'Generate image', zh: '生成图片' },
    subject: ['prompt'],
    notices: WORDS,
    Status,
  })
}
