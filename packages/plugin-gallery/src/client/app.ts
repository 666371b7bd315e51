import { type Channel, type ClientContext, useWords } from '@dsh-image/core-host/client'
import { createContext, useContext, useEffect, useState } from 'react'
import type { Api } from '../wire.ts'
import { WORDS } from './words.ts'

export const AppContext = createContext(undefined as unknown as { ctx: ClientContext; channel: Channel })

export function useApp() {
  const { ctx, channel } = useContext(AppContext)
  const call = <Name extends keyof Api>(operation: Name, payload: Api[Name][0]) =>
    channel<Api[Name][1]>(operation, payload)
  return { ctx, channel, call, words: useWords(ctx, WORDS) }
}

/** The reply to an operation. The last one stays while the next is on its way, so that nothing flickers. */
export function useReply<Name extends keyof Api>(operation: Name, payload: Api[Name][0]) {
  const { channel } = useContext(AppContext)
  const [reloads, setReloads] = useState(0)
  const [state, setState] = useState<{ reply?: Api[Name][1]; error?: string; asked?: string }>({})
  const asked = JSON.stringify([payload, reloads])
  useEffect(() => {
    const left = new AbortController()
    channel<Api[Name][1]>(operation, JSON.parse(asked)[0], left.signal).then(
      (reply) => left.signal.aborted || setState({ reply, asked }),
      (error: Error) => left.signal.aborted || setState({ error: error.message, asked }),
    )
    return () => left.abort()
  }, [channel, operation, asked])
  const { reply, error } = state
  return { reply, error, isLoading: state.asked !== asked, reload: () => setReloads((count) => count + 1) }
}
