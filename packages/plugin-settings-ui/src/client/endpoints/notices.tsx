import { wordsOf } from '@dsh-image/core-host/client'
import type { TestResult } from '@dsh-image/core-host/section-page'
import type { Attempt, EndpointView } from '../../wire.ts'
import { type Task, useApp, useSectionWords } from '../app.ts'
import { Button, Notice } from '../controls.tsx'
import { FailureNotice } from '../status.tsx'
import type { Endpoint } from './use-endpoint.ts'

/** What keeps an endpoint from being stored or used, apart from what its open fields already say. */
export function EditNotices({ endpoint, editorOpen }: { endpoint: Endpoint; editorOpen: boolean }) {
  const { words, store } = useApp()
  const { address, draft, fields, missing, problems } = endpoint
  const { labelOf } = useSectionWords(address.section)
  const origin = draft?.refusal?.needsConsent
  const label = (name: string) => (fields[name] ? labelOf(`endpoint.${name}`)[0] : name || words.thisEndpoint)
  // A name that was cut short, as it may hold a key, cannot be named back.
  const isStray = (name: string) => !fields[name] && /^[\w-]+$/.test(name)
  const answer = (keep: boolean) => () => origin && store.editEndpoint(address, { consent: { origin, keep } })
  const answers = (
    <>
      <Button look="quiet" onClick={() => store.discard(address.id)}>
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
        <Notice tone="warn" aside={answers} reveal>
          {words.askConsent(origin)}
        </Notice>
      )}
      {missing.length > 0 && <p>{words.stillNeeded(missing.map(label))}</p>}
      {Object.entries(problems)
        .filter(([name]) => !editorOpen || !fields[name])
        .map(([name, problem]) => (
          <Notice
            key={name}
            tone="bad"
            aside={isStray(name) && <Button onClick={() => endpoint.type(name, '')}>{words.removeField}</Button>}
          >
            {words.problem(label(name), problem)}
          </Notice>
        ))}
    </>
  )
}

/** Why a request to an endpoint was not sent, or failed. */
export function Unsuccessful({ task: { value, error }, advice }: { task: Task<Attempt<unknown>>; advice?: string }) {
  const { words, drafts } = useApp()
  if (error) return <FailureNotice failure={{ message: error }} reveal />
  if (!value || 'result' in value) return null
  if ('failure' in value) return <FailureNotice failure={value.failure} advice={advice} reveal />
  const origin = value.refusal.needsConsent
  if (origin && !Object.values(drafts).some((draft) => draft?.refusal?.needsConsent === origin)) return null
  const names = Object.keys(value.refusal.problems ?? {}).map((name) => words.fields[`endpoint.${name}`]?.[0] ?? name)
  return (
    <Notice tone="warn" reveal>
      {names.length > 0 ? words.notSent(names) : words.notSentUnconfirmed}
    </Notice>
  )
}

/** The last test, or else the last failure in ordinary use. */
export function TestOutcome({ test, health }: { test: Task<Attempt<TestResult>>; health: EndpointView['health'] }) {
  const { ctx, words } = useApp()
  if (test.running) {
    return (
      <Notice key="running" tone="busy" reveal aside={<Button onClick={test.clear}>{words.stop}</Button>}>
        {words.testing}
      </Notice>
    )
  }
  if (!test.value && !test.error) return health && 'message' in health ? <FailureNotice failure={health} /> : null
  if (!test.value || !('result' in test.value)) return <Unsuccessful task={test} />
  const { ms, picture, reading, summary } = test.value.result
  if (summary)
    return (
      <Notice tone="good" reveal>
        {wordsOf(ctx, summary)}
      </Notice>
    )
  const image = <img className="dshs-test-image" data-made={!reading} src={picture} alt={words.testImage} />
  return (
    <Notice tone={reading?.correct === false ? 'bad' : 'good'} aside={image} reveal>
      {!reading
        ? words.madeImage(ms)
        : reading.correct
          ? words.readCode(reading.code, ms)
          : words.missedCode(reading.code, ms)}
      {reading?.correct === false && <p>{words.modelSaid(reading.answer)}</p>}
    </Notice>
  )
}
