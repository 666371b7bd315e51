import { Button, IconButton } from '@dsh-image/core-host/client'
import { useState } from 'react'
import { type EndpointView, missedCode, type SectionView } from '../../wire.ts'
import { useApp, useSectionWords } from '../app.ts'
import { Confirm, Dot, type Tone } from '../controls.tsx'
import type { Words } from '../words/en.ts'
import { EndpointEditor } from './editor.tsx'
import { EditNotices } from './notices.tsx'
import { TestOutcome, useTest } from './test.tsx'
import { useEndpoint } from './use-endpoint.ts'

interface Props {
  section: SectionView
  id: string
  justAdded: boolean
  onRemove(): void
}

export function EndpointCard({ section, id, justAdded, onRemove }: Props) {
  const { words, store } = useApp()
  const endpoint = useEndpoint(section, id)
  const { address, index, stored, draft, replacements, values } = endpoint
  const sectionWords = useSectionWords(section.name)
  const testCost = endpoint.modelField === 'model' ? sectionWords.testCost : undefined
  const test = useTest(endpoint)
  const [open, setOpen] = useState(Boolean(draft) || replacements.length > 0)
  const [asking, setAsking] = useState<'test' | 'remove'>()
  const runs = endpoint.modelField === 'model' ? values.model : fileNameOf(values[endpoint.modelField])
  const title = String(values.id || runs || words.newEndpoint)
  const [tone, status] = statusOf(words, stored)

  const remove = () => {
    onRemove()
    store.remove(address)
  }
  const testButton = (
    <Button
      look={open ? 'primary' : 'outline'}
      aria-disabled={test.running}
      onClick={() => test.running || (testCost ? setAsking('test') : test.start())}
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
    <li className="dshs-card" aria-label={title} tabIndex={-1}>
      <div className="dshs-card-head">
        <div className="dshs-card-name">
          <div>
            <strong>{title}</strong>
            <span className="dshs-card-server">{String(values.hostProvider ?? hostOf(values.baseUrl))}</span>
          </div>
          <p>
            <Dot tone={tone} />
            {status}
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
            ? { ...testCost, look: 'primary', onConfirm: test.start }
            : { question: words.askRemove, action: words.remove, onConfirm: remove })}
          onClose={() => setAsking(undefined)}
        />
      )}
      <EditNotices endpoint={endpoint} editorOpen={open} />
      <TestOutcome endpoint={endpoint} test={test} isPaid={Boolean(testCost)} />
    </li>
  )
}

function statusOf(words: Words, stored: EndpointView | undefined): [Tone, string] {
  if (!stored) return ['warn', words.draft]
  if (Object.keys(stored.problems).length > 0) return ['bad', words.needsFixing]
  if (missedCode(stored.test) || (stored.test && 'failure' in stored.test)) return ['bad', words.failedTest]
  if (!stored.health) return ['plain', words.untried]
  return 'ms' in stored.health ? ['good', words.answeredIn(stored.health.ms)] : ['bad', words.lastCallFailed]
}

const fileNameOf = (path: unknown) =>
  String(path ?? '')
    .split(/[\\/]/)
    .at(-1)

const hostOf = (baseUrl: unknown) => /^(?:.*?\/\/)?([^/?#]*)/.exec(String(baseUrl ?? ''))?.[1]
