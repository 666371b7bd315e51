import type {} from '@deepseek-ai/dsh-client-ui-conversation/client'
import { type Channel, type ClientContext, openChannel, useWords } from '@dsh-image/core-host/client'
import { useEffect, useState } from 'react'
import type { Progress } from '../progress.ts'

const POLL_MS = 500

const WORDS = {
  en: {
    place: (place: number) => (place > 0 ? `Number ${place} in ComfyUI's queue` : 'ComfyUI is working…'),
    step: (step: number, steps: number) => `ComfyUI is drawing: step ${step} of ${steps}`,
  },
  zh: {
    place: (place: number) => (place > 0 ? `在 ComfyUI 队列中排第 ${place} 位` : 'ComfyUI 正在处理…'),
    step: (step: number, steps: number) => `ComfyUI 正在绘制：第 ${step} 步，共 ${steps} 步`,
  },
}

interface Props {
  sessionId: string
  session?: { running: boolean }
}

/** The row above the composer that says how far a ComfyUI job is. */
export function makingStatus(ctx: ClientContext) {
  const channel = openChannel(ctx, 'image-generate')

  return function Status({ sessionId, session }: Props) {
    const words = useWords(ctx, WORDS)
    const progress = useProgress(channel, sessionId, session?.running ?? true)
    if (!progress) return null
    return (
      <div className="dshi-making" role="status">
        {'step' in progress && <progress value={progress.step} max={progress.steps} />}
        {'step' in progress ? words.step(progress.step, progress.steps) : words.place(progress.place)}
      </div>
    )
  }
}

/** Plugins cannot push to the page, so it asks while a turn runs. */
function useProgress(channel: Channel, sessionId: string, running: boolean): Progress | null {
  const [progress, setProgress] = useState<Progress | null>(null)
  useEffect(() => {
    if (!running) return
    const left = new AbortController()
    async function poll() {
      while (!left.signal.aborted) {
        setProgress(await channel<Progress | null>('progress', { sessionId }, left.signal))
        await new Promise((resolve) => setTimeout(resolve, POLL_MS))
      }
    }
    // A page on another machine is refused the channel, and goes without the row.
    poll().catch(() => setProgress(null))
    return () => {
      left.abort()
      setProgress(null)
    }
  }, [channel, sessionId, running])
  return progress
}
