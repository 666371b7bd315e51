import { announceDeleted, Button, Viewer } from '@dsh-image/core-host/client'
import { useRef, useState } from 'react'
import type { Item, Kind } from '../wire.ts'
import { useApp, useReply } from './app.ts'
import { Choice, FailureMessage } from './controls.tsx'
import { type Scope, useAddToConversation, useScopes } from './conversations.ts'
import { DeleteDialog } from './delete-dialog.tsx'
import { Details } from './details.tsx'
import { Grid } from './grid.tsx'

interface Filters {
  scope: Scope
  kind?: Kind
  search: string
}

const NO_FILTERS: Filters = { scope: 'all', search: '' }
// Two screens of a large window.
const PAGE_SIZE = 48
// The host takes 20 images in a message.
const MAX_USED_AT_ONCE = 20

/** `onLeave` closes the gallery, for an action that goes on in a conversation. */
export function Images({ onLeave }: { onLeave(): void }) {
  const { ctx, channel, call, words } = useApp()
  const scopes = useScopes()
  const addToConversation = useAddToConversation()
  const [filters, setFilters] = useState(NO_FILTERS)
  const [count, setCount] = useState(PAGE_SIZE)
  const [selected, setSelected] = useState(new Set<string>())
  const [viewed, setViewed] = useState<Item>()
  const [toDelete, setToDelete] = useState<string[]>()
  const [failure, setFailure] = useState<string>()
  const filterChanges = useRef(0)
  const query = { ...scopes[filters.scope], kind: filters.kind, search: filters.search }
  const { reply, error, isLoading, reload } = useReply('list', { ...query, count })
  const { items = [], total = 0 } = reply ?? {}
  const viewedAt = items.findIndex(({ handle }) => handle === viewed?.handle)
  const report = (error: Error) => setFailure(error.message)

  /** The selection goes too, so that nothing out of sight is deleted. */
  function filter(change: Partial<Filters>) {
    filterChanges.current++
    setFilters({ ...filters, ...change })
    setCount(PAGE_SIZE)
    setSelected(new Set())
    setFailure(undefined)
  }

  const loadMore = () => setCount(Math.max(count, Math.min(total, 2 * items.length)))

  async function selectAll() {
    const asked = filterChanges.current
    const all = await call('list', { ...query, count: total })
    if (asked === filterChanges.current) setSelected(new Set(all.items.map(({ handle }) => handle)))
  }

  function step(by: number) {
    setViewed(items[viewedAt + by] ?? viewed)
    if (viewedAt + by >= items.length - 2) loadMore()
  }

  function onDeleted(handles: string[]) {
    announceDeleted(handles)
    setToDelete(undefined)
    setSelected(new Set())
    if (viewed) setViewed(viewedAt < 0 ? undefined : (items[viewedAt + 1] ?? items[viewedAt - 1]))
    reload()
  }

  const isFiltered = filters.scope !== 'all' || filters.kind || filters.search.trim()
  return (
    <>
      <FilterBar filters={filters} onChange={filter} />
      <FailureMessage cause={error} onRetry={reload} />
      <FailureMessage cause={failure} />
      <div className="dshg-scroll" aria-busy={isLoading}>
        {items.length > 0 ? (
          <Grid
            key={JSON.stringify(filters)}
            items={items}
            selected={selected}
            onSelect={setSelected}
            onSelectAll={() => selectAll().catch(report)}
            onOpen={setViewed}
            onDelete={setToDelete}
            onNearEnd={loadMore}
          />
        ) : (
          !error && (
            <div className="dshg-blank">
              <p>{!reply ? words.loading : isFiltered ? words.noMatch : words.empty}</p>
              {reply && isFiltered && (
                <Button onClick={() => filter({ ...NO_FILTERS, kind: undefined })}>{words.clearFilters}</Button>
              )}
            </div>
          )
        )}
      </div>
      <footer>
        <output>{selected.size > 0 ? words.selected(selected.size) : reply && words.count(total)}</output>
        {selected.size === 0 && total > 0 && <span className="dshg-keys">{words.keys}</span>}
        {selected.size < total && (
          <Button data-select-all onClick={() => selectAll().catch(report)}>
            {words.selectAll}
          </Button>
        )}
        {selected.size > 0 && (
          <>
            <Button onClick={() => setSelected(new Set())}>{words.cancel}</Button>
            {addToConversation && selected.size <= MAX_USED_AT_ONCE && (
              <Button onClick={() => addToConversation([...selected]).then(onLeave, report)}>{words.use}</Button>
            )}
            <Button look="danger" onClick={() => setToDelete([...selected])}>
              {words.delete}
            </Button>
          </>
        )}
      </footer>
      {viewed && (
        <Viewer
          ctx={ctx}
          channel={channel}
          image={{ handle: viewed.handle, width: viewed.width, height: viewed.height, caption: viewed.file }}
          panel={
            <Details item={viewed} onView={setViewed} onDelete={() => setToDelete([viewed.handle])} onLeave={onLeave} />
          }
          onStep={viewedAt < 0 ? undefined : step}
          onClose={() => setViewed(undefined)}
        />
      )}
      {toDelete && (
        <DeleteDialog
          handles={toDelete}
          onDeleted={() => onDeleted(toDelete)}
          onCancel={() => setToDelete(undefined)}
        />
      )}
    </>
  )
}

function FilterBar({
  filters: { scope, kind, search },
  onChange,
}: {
  filters: Filters
  onChange(change: Partial<Filters>): void
}) {
  const { words } = useApp()
  const scopes = Object.entries(useScopes()) as [Scope, unknown][]
  return (
    <search className="dshg-filters">
      <input
        type="search"
        data-start
        aria-label={words.search}
        placeholder={words.search}
        value={search}
        onChange={({ target }) => onChange({ search: target.value })}
      />
      <select
        aria-label={words.origin}
        value={kind ?? ''}
        onChange={({ target }) => onChange({ kind: (target.value as Kind) || undefined })}
      >
        <option value="">{words.anyOrigin}</option>
        {Object.entries(words.kinds).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
      <Choice
        label={words.where}
        options={scopes.map(([value, query]) => ({ value, text: words.scopes[value], disabled: !query }))}
        value={scope}
        onChange={(value) => onChange({ scope: value })}
      />
    </search>
  )
}
