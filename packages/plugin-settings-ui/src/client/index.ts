import type {} from '@deepseek-ai/dsh-client-ui-layout/client'
import type {} from '@deepseek-ai/dsh-client-ui-settings/client'
import {
  addStyles,
  type ClientContext,
  openChannel,
  openConversation,
  showTranscriptLines,
  whenReady,
  wordsOf,
} from '@dsh-image/core-host/client'
import { createElement, type FunctionComponent } from 'react'
import { CHANNEL } from '../wire.ts'
import { AppContext, WORDS } from './app.ts'
import base from './base.css'
import controls from './controls.css'
import endpoints from './endpoints/endpoints.css'
import { FloatingButton } from './floating/button.tsx'
import floating from './floating/floating.css'
import { keepFocus } from './keyboard.ts'
import page from './page.css'
import { SettingsPage } from './page.tsx'
import { createStore } from './store.ts'

const ID = 'dsh-image'

export function apply(root: ClientContext): void {
  // This also adds the styles of the shared buttons and icons.
  showTranscriptLines(root, { packageName: '@dsh-image/plugin-settings-ui', channel: CHANNEL })
  whenReady(root, ['slots', 'locale', 'connection', 'sessions'], (ctx) => {
    const store = createStore(openChannel(ctx, CHANNEL), () => openConversation(ctx))
    const value = { ctx, store }
    const provided = (view: FunctionComponent) => () =>
      createElement(AppContext.Provider, { value }, createElement(view))

    addStyles(ctx, '@dsh-image/plugin-settings-ui', base + controls + page + endpoints + floating)
    ctx.effect(keepFocus)
    const label = () => wordsOf(ctx, WORDS).title
    ctx.slots.inject('settings.section', () =>
      ctx.slots.register({ name: 'settings.section', id: ID, order: 50, label }, provided(SettingsPage)),
    )
    ctx.slots.inject('shell.overlay', () =>
      ctx.slots.register({ name: 'shell.overlay', id: ID }, provided(FloatingButton)),
    )

    store.refresh()
    // The button follows the settings file even while nothing of ours is open.
    whenReady(ctx, ['remote'], (scope) => {
      scope.effect(() => scope.remote.$on('settings/document-updated', () => void store.refresh()))
    })
  })
}
