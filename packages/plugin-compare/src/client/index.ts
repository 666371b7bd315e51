import { addStyles, type ClientContext, showImageCard } from '@dsh-image/core-host/client'
import css from './findings.css'
import { Findings } from './findings.tsx'
import { NOTICES } from './words.ts'

const packageName = '@dsh-image/plugin-compare'

export function apply(ctx: ClientContext): void {
  addStyles(ctx, packageName, css)
  showImageCard(ctx, {
    packageName,
    channel: 'image-compare',
    tool: 'compare_images',
    title: { en: 'Compare images', zh: '对比图片' },
    subject: ['after'],
    notices: NOTICES,
    Body: Findings,
  })
}
