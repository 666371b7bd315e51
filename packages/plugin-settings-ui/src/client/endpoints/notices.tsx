import { Button } from '@dsh-image/core-host/client'
import { useEffect } from 'react'
import type { Refusal } from '../../wire.ts'
import { useApp } from '../app.ts'
import { NoticeBox } from '../controls.tsx'
import { useEscape } from '../keyboard.ts'
import { ReplaceButtons } from './secret-field.tsx'
import type { Endpoint } from './use-endpoint.ts'

/** What keeps an endpoint from being stored or used, apart from what its open fields already say. */
export function EditNotices({ endpoint, editorOpen }: { endpoint: Endpoint; editorOpen: boolean }) {
  const { words, store } = useApp()
  const { address, draft, fields, label, missing, problems } = endpoint
  const origin = draft?.refusal?.needsConsent
  // A name that may hold a key comes shortened, so the page cannot ask to remove that field.
  const isStray = (name: string) => !fields[name] && /^[\w-]+$/.test(name)
  const answer = (keep: boolean) => () => origin && store.editEndpoint(address, { consent: { origin, keep } })
  const undo = () => store.discard(address.id)
  useEscape(origin ? undo : undefined)
  const answers = (
    <>
      <Button look="quiet" onClick={undo}>
        {words.undo}
      </Button>
      <Button onClick={answer(false)}>{words.dropSecrets}</Button>
      <Button look="primary" onClick={answer(true)}>
        {words.keepSecrets}
      </Button>
    </>
  )
  return (
    <>
      {origin && (
        <NoticeBox tone="warn" aside={answers} reveal>
          {words.askConsent(origin)}
        </NoticeBox>
      )}
      {!editorOpen &&
        endpoint.replacements.map((replacement) => (
          <NoticeBox key={replacement.name} tone="warn" aside={<ReplaceButtons {...{ address, replacement }} />}>
            {words.askReplace(label(replacement.name))}
          </NoticeBox>
        ))}
      {missing.length > 0 && <p>{words.stillNeeded(missing.map(label))}</p>}
      {Object.entries(problems)
        .filter(([name]) => !editorOpen || !fields[name])
        .map(([name, problem]) => (
          <NoticeBox
            key={name}
            tone="bad"
            aside={isStray(name) && <Button onClick={() => endpoint.type(name, '')}>{words.removeField}</Button>}
          >
            {words.problem(label(name), problem)}
          </NoticeBox>
        ))}
    </>
  )
}

/** Why a request to an endpoint was not sent. `onFixed` is called once that cause is gone. */
export function NotSent({ endpoint, refusal, onFixed }: { endpoint: Endpoint; refusal: Refusal; onFixed(): void }) {
  const { words } = useApp()
  const { draft, replacements, label, problems, missing } = endpoint
  const names = Object.keys(refusal.problems ?? {}).filter((name) => problems[name] || missing.includes(name))
  const isFixed = refusal.problems ? names.length === 0 : !draft && replacements.length === 0
  useEffect(() => {
    if (isFixed) onFixed()
  })
  if (isFixed) return null
  return (
    <NoticeBox tone="warn" reveal>
      {names.length > 0 ? words.notSent(names.map(label)) : words.notSentUnconfirmed}
    </NoticeBox>
  )
}
