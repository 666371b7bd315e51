import type { TestResult } from '@dsh-image/core-host/section-page'
import { useState } from 'react'
import type { Attempt, SectionView } from '../../wire.ts'
import { useApp, useSectionWords, useTask } from '../app.ts'
import { Button, Confirm, Dot, IconButton, type Tone } from '../controls.tsx'
import type { Words } from '../words/en.ts'
import { EndpointEditor } from './editor.tsx'
import { EditNotices, TestOutcome } from './notices.tsx'
import { type Endpoint, useEndpoint } from './use-endpoint.ts'

interface Props {
  section: SectionView
  id: string
  justAdded: boolean
  onRemove(): void
}

export function EndpointCard({ section, id, justAdded, onRemove }: Props) {
  const { words, store } = useApp()
  const plain = useEndpoint(section, id)
  const sectionWords = useSectionWords(section.name)
  const testCost = plain.modelField === 'model' ? sectionWords.testCost : undefined
  const test = useTask<Attempt<TestResult>>()
  // A result says nothing about an endpoint that has changed since.
  const endpoint: Endpoint = {
    ...plain,
    type(name, value) {
      test.clear()
      plain.type(name, value)
    },
  }
  const { address, index, stored, draft, values } = endpoint
  const [open, setOpen] = useState(Boolean(draft))
  const [asking, setAsking] = useState<'test' | 'remove'>()
  const runs = endpoint.modelField === 'model' ? values.model : fileNameOf(values[endpoint.modelField])
  const title = String(values.id || runs || words.newEndpoint)
  const [tone, health] = healthOf(words, endpoint, test.value)

  const runTest = () =>
    test.start(async (signal) => {
      const outcome = await store.call('test', await store.settledEdit(address), signal)
      await store.refresh()
      return outcome
    })
  const remove = () => {
    onRemove()
    store.remove(address)
  }
  const testButton = (
    <Button
      look={open ? 'primary' : 'outline'}
      aria-disabled={test.running}
      onClick={() => test.running || (testCost ? setAsking('test') : runTest())}
    >
      {words.test}
    </Button>
  )
  const mover = (icon: 'up' | 'down', by: number) => {
    const possible = Boolean(section.endpoints[index + by])
    const move = () => possible && store.move(address, by)
    return <IconButton icon={icon} label={words.move[icon]} aria-disabled={!possible} onClick={move} />
  }

  return (
    <li className="dshs-card" aria-label={title}>
      <div className="dshs-card-head">
        <div className="dshs-card-name">
          <div>
            <strong>{title}</strong>
            <span className="dshs-card-server">{String(values.hostProvider ?? hostOf(values.baseUrl))}</span>
          </div>
          <p>
            <Dot tone={tone} />
            {health}
          </p>
        </div>
        <div className="dshs-actions">
          {stored && section.endpoints.length > 1 && (
            <>
              {mover('up', -1)}
              {mover('down', 1)}
            </>
          )}
          {!open && testButton}
          <Button aria-expanded={open} onClick={() => setOpen(!open)}>
            {open ? words.collapse : words.edit}
          </Button>
        </div>
      </div>
      {open && (
        <EndpointEditor endpoint={endpoint} takeFocus={justAdded}>
          {stored && draft?.refusal?.problems && (
            <Button look="quiet" onClick={() => store.discard(id)}>
              {words.undo}
            </Button>
          )}
          <Button look="danger" onClick={() => (stored ? setAsking('remove') : remove())}>
            {stored ? words.remove : words.discard}
          </Button>
          {testButton}
        </EndpointEditor>
      )}
      {asking && (
        <Confirm
          {...(asking === 'test' && testCost
            ? { ...testCost, look: 'primary', onConfirm: runTest }
            : { question: words.askRemove, action: words.remove, onConfirm: remove })}
          onClose={() => setAsking(undefined)}
        />
      )}
      <EditNotices endpoint={endpoint} editorOpen={open} />
      <TestOutcome test={test} health={stored?.health} />
    </li>
  )
}

function healthOf(words: Words, { stored }: Endpoint, tested?: Attempt<TestResult>): [Tone, string] {
  if (!stored) return ['warn', words.draft]
  if (Object.keys(stored.problems).length > 0) return ['bad', words.needsFixing]
  if (tested && 'result' in tested && tested.result.reading?.correct === false) return ['bad', words.failedTest]
  if (!stored.health) return ['plain', words.untried]
  return 'ms' in stored.health ? ['good', words.answeredIn(stored.health.ms)] : ['bad', words.lastCallFailed]
}

const fileNameOf = (path: unknown) =>
  String(path ?? '')
    .split(/[\\/]/)
    .at(-1)

const hostOf = (baseUrl: unknown) => /^(?:.*?\/\/)?([^/?#]*)/.exec(String(baseUrl ?? ''))?.[1]
