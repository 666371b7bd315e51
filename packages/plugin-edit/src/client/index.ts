import { type ClientContext, showImageCard } from '@dsh-image/core-host/client'
import { WORDS } from './words.ts'

export function apply(ctx: ClientContext): void {
  showImageCard(ctx, {
    packageName: '@dsh-image/plugin-edit',
    channel: 'image-edit',
    tool: 'edit_image',
    title: { en: 'Edit image', zh: '编辑图片' },
    subject: ['output_path', 'image'],
    notices: WORDS,
  })
}
