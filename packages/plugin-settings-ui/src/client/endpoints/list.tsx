import { Button, Icon } from '@dsh-image/core-host/client'
import { useRef, useState } from 'react'
import type { SectionView } from '../../wire.ts'
import { useApp } from '../app.ts'
import { newId } from '../new-id.ts'
import type { Draft } from '../snapshot.ts'
import { EndpointCard } from './card.tsx'
import { ProviderChooser } from './chooser.tsx'

/** A section's endpoints in the order they are tried, then the drafts. */
export function EndpointList({ section }: { section: SectionView }) {
  const { words, store, drafts } = useApp()
  const [choosing, setChoosing] = useState(false)
  const [added, setAdded] = useState<string>()
  const addButton = useRef<HTMLButtonElement>(null)
  const draftIds = Object.values(drafts).flatMap((draft) => (draft?.section === section.name ? draft.id : []))
  const ids = [...new Set([...section.endpoints.map(({ id }) => id), ...draftIds])]

  function add(start: Partial<Draft>) {
    const id = newId()
    store.editEndpoint({ section: section.name, id }, { ...start, isNew: true })
    setAdded(id)
    setChoosing(false)
    addButton.current?.focus()
  }

  return (
    <div className="dshs-endpoints">
      {ids.length > 0 && (
        <ol aria-label={words.endpoints}>
          {ids.map((id) => (
            <EndpointCard
              key={id}
              section={section}
              id={id}
              justAdded={id === added}
              onRemove={() => addButton.current?.focus()}
            />
          ))}
        </ol>
      )}
      <Button ref={addButton} look="add" aria-expanded={choosing} onClick={() => setChoosing(!choosing)}>
        <Icon name={choosing ? 'close' : 'plus'} />
        {choosing ? words.cancel : ids.length > 0 ? words.addBackup : words.addEndpoint}
      </Button>
      {choosing && <ProviderChooser section={section} onChoose={add} />}
    </div>
  )
}
