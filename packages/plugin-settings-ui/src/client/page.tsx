import { Button, IconButton } from '@dsh-image/core-host/client'
import { isUnder } from '@dsh-image/core-protocols/problems'
import { useId, useState } from 'react'
import { type FieldView, type SectionView, VISION } from '../wire.ts'
import { useApp, useLiveState, useSectionWords, useTask } from './app.ts'
import { Checks } from './checks.tsx'
import { Confirm, Folded, NoticeBox } from './controls.tsx'
import { EndpointList } from './endpoints/list.tsx'
import { describeTrouble } from './failure.tsx'
import { Setting } from './setting.tsx'
import { HostTrouble, RouteState, SaveState } from './status.tsx'

/** Settings → Images. */
export function SettingsPage() {
  const { words, page } = useApp()
  // On a phone the host leaves a page about 100 px beside its menu, so ours covers the menu until Back is pressed.
  const [spread, setSpread] = useState(true)
  useLiveState()
  return (
    <div className="dshs dshs-page" data-spread={spread} tabIndex={-1}>
      <header className="dshs-page-head">
        <div className="dshs-title">
          <IconButton
            icon="back"
            label={words.showMenu}
            data-menu
            aria-pressed={!spread}
            onClick={() => setSpread(!spread)}
          />
          <h2>{words.title}</h2>
          <SaveState />
        </div>
        <HostTrouble />
      </header>
      <p className="dshs-intro">{words.intro}</p>
      {page?.sections.map((section) => (
        <SectionPanel key={section.name} section={section} />
      ))}
      {page && <Checks />}
    </div>
  )
}

function SectionPanel({ section }: { section: SectionView }) {
  const { words, store } = useApp()
  const [resetting, setResetting] = useState(false)
  const id = useId()
  const { name, fields, edited, endpoints, problems, advanced = [] } = section
  const { title } = useSectionWords(name)
  const paths = pathsOf(fields)
  const rare = paths.filter((path) => advanced.some((folded) => isUnder({ path }, folded)))
  const settings = (some: string[]) => some.map((path) => <Setting key={path} section={section} path={path} />)
  return (
    <section className="dshs-section" aria-labelledby={id} tabIndex={-1}>
      <div className="dshs-title">
        <h3 id={id}>{title}</h3>
        {edited && (
          <Button look="quiet" onClick={() => setResetting(true)}>
            {words.resetToDefaults}
          </Button>
        )}
      </div>
      {resetting && (
        <Confirm
          question={endpoints.length > 0 ? words.askResetEndpoints : words.askReset}
          action={words.reset}
          onConfirm={() => store.reset(name)}
          onClose={() => setResetting(false)}
        />
      )}
      {problems.map((problem) => (
        <NoticeBox key={`${problem.path} ${problem.code}`} tone="bad">
          {words.fileProblem}
          <p>{words.problem(problem.path, problem)}</p>
        </NoticeBox>
      ))}
      {name === VISION && <RouteState />}
      {fields.endpoints && <EndpointList section={section} />}
      <div className="dshs-fields">
        {settings(paths.filter((path) => !rare.includes(path)))}
        {name === VISION && <CacheRow />}
      </div>
      {rare.length > 0 && <Folded title={words.advanced}>{settings(rare)}</Folded>}
    </section>
  )
}

function pathsOf(fields: Readonly<Record<string, FieldView>>): string[] {
  return Object.entries(fields).flatMap(([name, { kind, fields = {} }]) => {
    if (kind === 'endpoints') return []
    return kind === 'group' ? pathsOf(fields).map((path) => `${name}.${path}`) : name
  })
}

function CacheRow() {
  const { words, store, page } = useApp()
  const clearing = useTask()
  const { hits = 0, misses = 0 } = page?.cache ?? {}
  return (
    <div className="dshs-field">
      <div className="dshs-field-words">
        <span>{words.cache}</span>
        <p role="status">
          {words.sentences(words.cacheHits(hits, hits + misses), clearing.value ? words.cacheCleared : '')}
        </p>
      </div>
      <Button onClick={() => clearing.start(() => store.call('clearCache', {}).then(() => true))}>
        {words.clearCache}
      </Button>
      {clearing.trouble && (
        <p className="dshs-problem" role="alert">
          {words.sentences(words.failed, describeTrouble(words, clearing.trouble))}
        </p>
      )}
    </div>
  )
}
