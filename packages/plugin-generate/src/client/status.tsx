import { type Channel, type ClientContext, usePolled, useWords } from '@dsh-image/core-host/client'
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

/** How far a call's ComfyUI job is. */
export function Status({ ctx, channel, callId }: { ctx: ClientContext; channel: Channel; callId: string }) {
  const words = useWords(ctx, WORDS)
  const progress = usePolled<Progress>(channel, 'progress', { callId }, POLL_MS)
  if (!progress) return null
  return (
    <span className="dshi-card-elapsed" role="status">
      {'step' in progress ? words.step(progress.step, progress.steps) : words.place(progress.place)}
    </span>
  )
}
