import type { Channel } from '@dsh-image/core-host/client'
import { createQueue } from '@dsh-image/core-image/queue'
import type { Api, EndpointAddress, Thrown } from '../wire.ts'
import {
  type Draft,
  findEndpoint,
  hasUnanswered,
  keepOrphans,
  type Replacement,
  type Snapshot,
  type Trouble,
} from './snapshot.ts'

export type Store = ReturnType<typeof createStore>

/** The page's state. It outlives the dialog and the panel, so closing either loses nothing that was typed. */
export function createStore(channel: Channel, sessionId: () => string | undefined) {
  let snapshot: Snapshot = { typed: {}, drafts: {}, replacements: [], writes: 0 }
  const listeners = new Set<() => void>()
  // An old reply must never land after a newer one.
  const inTurn = createQueue()
  // A move, removal or reset that failed. Unlike what was typed, it has no place in the snapshot.
  let failedAction: (() => Promise<unknown>) | undefined

  async function call<K extends keyof Api>(operation: K, payload: Api[K][0], signal?: AbortSignal) {
    const reply = await channel<Api[K][1] | Thrown>(operation, payload, signal)
    const { thrown } = (reply ?? {}) as Trouble
    if (thrown) throw Object.assign(new Error(thrown.message), { thrown })
    return reply as Api[K][1]
  }

  function update(changes: Partial<Snapshot>) {
    snapshot = { ...snapshot, ...changes }
    for (const listener of listeners) listener()
  }
  const putTyped = (key: string, typed: Snapshot['typed'][string]) =>
    update({ typed: { ...snapshot.typed, [key]: typed } })
  const putDraft = (id: string, draft?: Draft) => update({ drafts: { ...snapshot.drafts, [id]: draft } })

  async function load() {
    try {
      const page = await call('state', { sessionId: sessionId() })
      const replacements = snapshot.replacements.filter(({ id }) => findEndpoint(page, id))
      update({ page, drafts: keepOrphans(snapshot, page), replacements, loadError: undefined })
    } catch (error) {
      update({ loadError: error as Trouble })
    }
  }

  function write(task: () => Promise<unknown>): Promise<void> {
    update({ writes: snapshot.writes + 1 })
    return inTurn(async () => {
      const written = await task().then(
        () => ({}),
        (error: Trouble) => ({ error }),
      )
      // One field's success does not hide that another is still waiting for "Try again".
      const failedBefore = snapshot.written?.error && !('error' in written) && hasUnanswered(snapshot)
      const outcome: Snapshot['written'] = failedBefore ? snapshot.written : written
      if (!outcome?.error) failedAction = undefined
      update({ writes: snapshot.writes - 1, written: outcome })
    })
  }

  async function runAction(action: () => Promise<unknown>) {
    failedAction = action
    await action()
    failedAction = undefined
    await load()
  }
  const act = (action: () => Promise<unknown>) => write(() => runAction(action))

  async function saveField(key: string) {
    const sent = snapshot.typed[key]
    if (!sent) return
    const [problem] = Object.values((await call('setField', sent)).problems ?? {})
    await load()
    if (snapshot.typed[key] === sent) putTyped(key, problem ? { ...sent, problem } : undefined)
  }

  async function saveDraft(id: string) {
    const sent = snapshot.drafts[id]
    if (!sent) return
    const refusal = await call('saveEndpoint', sent)
    await load()
    const draft = snapshot.drafts[id]
    if (!draft) return
    if (refusal.problems || refusal.needsConsent) return putDraft(id, { ...draft, refusal })
    const since = Object.entries(draft.typed).filter(([name, value]) => value !== sent.typed[name])
    const { section, undoable, restore } = draft
    const rest = {
      section,
      id,
      isNew: false,
      typed: Object.fromEntries(since),
      undoable,
      restore: restore === sent.restore ? undefined : restore,
    }
    putDraft(id, since.length > 0 || rest.restore ? rest : undefined)
  }

  const editOf = ({ section, id }: EndpointAddress): Draft =>
    snapshot.drafts[id] ?? { section, id, isNew: false, typed: {} }

  /** Lays changes over an endpoint, and stores it if it is then complete. An undefined value is taken back. */
  function editEndpoint(address: EndpointAddress, changes: Partial<Draft>) {
    const draft = editOf(address)
    putDraft(address.id, { ...draft, ...changes, typed: { ...draft.typed, ...changes.typed } })
    write(() => saveDraft(address.id))
  }

  /** An empty text takes the replacement back. */
  function propose(replacement: Replacement) {
    const others = snapshot.replacements.filter(({ id, name }) => id !== replacement.id || name !== replacement.name)
    update({ replacements: replacement.text ? [...others, replacement] : others })
  }

  return {
    call,
    getSnapshot: () => snapshot,
    subscribe(listener: () => void) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    refresh: () => inTurn(load),
    setField(section: string, path: string, value: unknown) {
      putTyped(`${section}.${path}`, { section, path, value })
      write(() => saveField(`${section}.${path}`))
    },
    editEndpoint,
    discard: (id: string) => putDraft(id, undefined),
    propose,
    /** Replaces a stored secret, or with an empty value clears it. Either can be undone. */
    replaceSecret(address: EndpointAddress, name: string, value: unknown) {
      propose({ id: address.id, name, text: '', value })
      editEndpoint(address, { typed: { [name]: value }, undoable: [...(editOf(address).undoable ?? []), name] })
    },
    /** The endpoint as the user sees it, once everything typed so far has been sent. */
    settledEdit: (address: EndpointAddress) =>
      inTurn(() => {
        const edit = editOf(address)
        const proposed = snapshot.replacements
          .filter(({ id }) => id === address.id)
          .map(({ name, value }) => [name, value])
        return { ...edit, typed: { ...edit.typed, ...Object.fromEntries(proposed) } }
      }),
    move: (address: EndpointAddress, by: number) => act(() => call('moveEndpoint', { ...address, by })),
    remove(address: EndpointAddress) {
      putDraft(address.id, undefined)
      // Leaving a draft's last field for this button may have just stored it.
      act(async () => findEndpoint(snapshot.page, address.id) && call('removeEndpoint', address))
    },
    reset(section: string) {
      for (const [key, typed] of Object.entries(snapshot.typed))
        if (typed?.section === section) putTyped(key, undefined)
      for (const draft of Object.values(snapshot.drafts)) if (draft?.section === section) putDraft(draft.id, undefined)
      act(() => call('reset', { section }))
    },
    dismissComments: () => act(() => call('dismissComments', {})),
    retry: () =>
      write(async () => {
        for (const key of Object.keys(snapshot.typed)) await saveField(key)
        for (const id of Object.keys(snapshot.drafts)) await saveDraft(id)
        await (failedAction ? runAction(failedAction) : load())
      }),
  }
}
