import type {} from '@deepseek-ai/dsh-client-ui-sidebar/client'
import { addCardStyles, addStyles, type ClientContext, openChannel, whenReady } from '@dsh-image/core-host/client'
import { createElement } from 'react'
import { CHANNEL } from '../wire.ts'
import { AppContext } from './app.ts'
import controls from './controls.css'
import details from './details.css'
import gallery from './gallery.css'
import { Launcher } from './gallery.tsx'
import usage from './usage.css'

const PACKAGE = '@dsh-image/plugin-gallery'

export function apply(root: ClientContext): void {
  whenReady(root, ['slots', 'locale', 'connection', 'sessions'], (ctx) => {
    const value = { ctx, channel: openChannel(ctx, CHANNEL) }
    addCardStyles(ctx, PACKAGE)
    addStyles(ctx, PACKAGE, controls + gallery + details + usage)
    const name = 'sidebar.footer.action'
    ctx.slots.inject(name, () =>
      ctx.slots.register({ name, id: CHANNEL }, ({ wide }: { wide: boolean }) =>
        createElement(AppContext.Provider, { value }, createElement(Launcher, { wide })),
      ),
    )
  })
}
