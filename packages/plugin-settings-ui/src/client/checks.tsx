import { Button, wordsOf } from '@dsh-image/core-host/client'
import type { Check } from '@dsh-image/core-host/section-page'
import { useId } from 'react'
import { useApp, useTask } from './app.ts'
import { NoticeBox, type Tone } from './controls.tsx'
import { TroubleNotice } from './failure.tsx'

const WORDS = {
  en: {
    title: 'Check this computer',
    intro: 'The same checks as "npm run doctor". None of your endpoints is called.',
    run: 'Run checks',
    running: 'Checking…',
    colon: ': ',
  },
  zh: {
    title: '检查本机环境',
    intro: '与“npm run doctor”的检查相同，不会调用你的任何端点。',
    run: '开始检查',
    running: '正在检查…',
    colon: '：',
  },
}

const TONES: Record<Check['level'], Tone> = { ok: 'good', note: 'plain', fault: 'bad' }

export function Checks() {
  const { ctx, store, words } = useApp()
  const { running, value = [], trouble, start } = useTask<Check[]>()
  const id = useId()
  const own = wordsOf(ctx, WORDS)
  const run = () => running || start((signal) => store.call('checks', {}, signal))
  return (
    <section className="dshs-section" aria-labelledby={id}>
      <div className="dshs-title">
        <h3 id={id}>{own.title}</h3>
        <Button onClick={run}>{running ? own.running : own.run}</Button>
      </div>
      <p>{own.intro}</p>
      {trouble && <TroubleNotice heading={words.failed} trouble={trouble} />}
      {value.map(({ level, topic, finding, detail, fix }) => (
        <NoticeBox key={topic.en + finding.en} tone={TONES[level]}>
          {wordsOf(ctx, topic) + own.colon + wordsOf(ctx, finding)}
          {fix && <p>{wordsOf(ctx, fix)}</p>}
          {detail && <p>{detail}</p>}
        </NoticeBox>
      ))}
    </section>
  )
}
