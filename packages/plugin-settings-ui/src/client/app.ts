import { type ClientContext, useWords, wordsOf } from '@dsh-image/core-host/client'
import type { FieldLabel } from '@dsh-image/core-host/section-page'
import { createContext, useContext, useEffect, useRef, useState, useSyncExternalStore } from 'react'
import type { Trouble } from './snapshot.ts'
import type { Store } from './store.ts'
import { en } from './words/en.ts'
import { zh } from './words/zh.ts'

export const WORDS = { en, zh }

export const AppContext = createContext(undefined as unknown as { ctx: ClientContext; store: Store })

export function useApp() {
  const { ctx, store } = useContext(AppContext)
  return { ctx, store, words: useWords(ctx, WORDS), ...useSyncExternalStore(store.subscribe, store.getSnapshot) }
}

const POLL_MS = 1500

/** Keeps the state fresh while a component is shown. Plugins cannot push events, and health changes with each call. */
export function useLiveState(): void {
  const { store } = useContext(AppContext)
  useEffect(() => {
    let shown = true
    const poll = async () => {
      if (!shown) return
      if (!document.hidden) await store.refresh()
      setTimeout(poll, POLL_MS)
    }
    poll()
    return () => {
      shown = false
    }
  }, [store])
}

export interface Task<T> {
  running: boolean
  value?: T
  trouble?: Trouble
  start(work: (signal: AbortSignal) => Promise<T>): void
  /** Stops it and forgets its outcome. */
  clear(): void
}

/** One request at a time, which ends with its component. */
export function useTask<T>(): Task<T> {
  const [state, setState] = useState<Pick<Task<T>, 'running' | 'value' | 'trouble'>>({ running: false })
  const current = useRef<AbortController>()
  useEffect(() => () => current.current?.abort(), [])
  return {
    ...state,
    start(work) {
      current.current?.abort()
      current.current = new AbortController()
      const { signal } = current.current
      setState({ running: true })
      work(signal).then(
        (value) => signal.aborted || setState({ running: false, value }),
        (trouble) => signal.aborted || setState({ running: false, trouble }),
      )
    },
    clear() {
      current.current?.abort()
      setState({ running: false })
    },
  }
}

/** The words of one section: its plugin's own, then the page's. A setting that has none is shown under its name. */
export function useSectionWords(name: string) {
  const { ctx, words, page } = useApp()
  const translations = page?.sections.find((section) => section.name === name)?.words
  const own = translations && wordsOf(ctx, translations)
  return {
    title: own?.title ?? name,
    testCost: own?.testCost,
    labelOf: (path: string): FieldLabel => own?.fields[path] ?? words.fields[path] ?? [path],
    choiceOf: (option: string) => own?.choices?.[option] ?? words.choices[option] ?? option,
  }
}
