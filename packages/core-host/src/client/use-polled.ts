import { useEffect, useState } from 'react'
import type { Channel } from './compat/channel.ts'

/** The latest reply to an operation, while `payload` is set. Plugins cannot push to the page, so it asks again and again. */
export function usePolled<T>(
  channel: Channel,
  operation: string,
  payload: object | undefined,
  everyMs: number,
): T | undefined {
  const [reply, setReply] = useState<T>()
  const asked = JSON.stringify(payload)
  useEffect(() => {
    if (!asked) return
    const left = new AbortController()
    async function poll() {
      while (!left.signal.aborted) {
        setReply(await channel<T>(operation, JSON.parse(asked), left.signal))
        await new Promise((resolve) => setTimeout(resolve, everyMs))
      }
    }
    // A page on another machine is refused the channel, and goes without the reply.
    poll().catch(() => setReply(undefined))
    return () => {
      left.abort()
      setReply(undefined)
    }
  }, [channel, operation, asked, everyMs])
  return reply
}
