import { Button, IconButton } from '@dsh-image/core-host/client'
import type { ListedModel, ModelList } from '@dsh-image/core-protocols'
import { useState } from 'react'
import type { ModelListing } from '../../wire.ts'
import { useApp, useTask } from '../app.ts'
import { FailureNotice, TroubleNotice } from '../failure.tsx'
import { type FieldProps, FieldRow } from '../field.tsx'
import { NotSent } from './notices.tsx'
import type { Endpoint } from './use-endpoint.ts'

/** A model id, typed or picked from what the provider lists. */
export function ModelField({ endpoint, ...props }: FieldProps & { endpoint: Endpoint }) {
  const { words, store } = useApp()
  const listing = useTask<ModelListing>()
  const fetchModels = () =>
    listing.start(async (signal) => store.call('models', await store.settledEdit(endpoint.address), signal))
  return (
    <>
      <FieldRow {...props}>
        <Button onClick={fetchModels}>{listing.running ? words.fetching : words.fetchModels}</Button>
      </FieldRow>
      {listing.trouble && <TroubleNotice heading={words.failed} trouble={listing.trouble} />}
      {listing.value && 'refusal' in listing.value && (
        <NotSent endpoint={endpoint} refusal={listing.value.refusal} onFixed={listing.clear} />
      )}
      {listing.value && 'failure' in listing.value && (
        <FailureNotice failure={listing.value.failure} advice={words.typeModelInstead} reveal />
      )}
      {listing.value && 'result' in listing.value && (
        <ModelPicker
          {...listing.value.result}
          chosen={String(props.value ?? '')}
          onPick={props.onChange}
          onClose={listing.clear}
        />
      )}
    </>
  )
}

const ROWS = 6

const rank = ({ sees }: ListedModel) => (sees === undefined ? 1 : sees ? 0 : 2)

function ModelPicker({
  models,
  complete,
  chosen,
  onPick,
  onClose,
}: ModelList & { chosen: string; onPick(id: string): void; onClose(): void }) {
  const { words } = useApp()
  const [filter, setFilter] = useState('')
  const shown = models
    .filter(({ id }) => id.toLowerCase().includes(filter.trim().toLowerCase()))
    .sort((a, b) => rank(a) - rank(b) || a.id.localeCompare(b.id))
  return (
    <div className="dshs-models">
      <div className="dshs-models-head">
        <input
          aria-label={words.filterModels}
          placeholder={words.filterModels}
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
        <span role="status">{words.modelCount(shown.length, complete)}</span>
        <IconButton icon="close" label={words.closeList} onClick={onClose} />
      </div>
      <select
        aria-label={words.listedModels}
        size={Math.max(2, Math.min(ROWS, shown.length))}
        value={shown.some(({ id }) => id === chosen) ? chosen : ''}
        onChange={(event) => onPick(event.target.value)}
      >
        {/* Without an empty option, React shows the first model as chosen. */}
        <option value="" hidden />
        {shown.map(({ id, sees }) => (
          <option key={id} value={id}>
            {sees === false ? words.textOnly(id) : id}
          </option>
        ))}
      </select>
    </div>
  )
}
