import type {} from '@deepseek-ai/dsh-client-ui-conversation/client'
import { type ClientContext, openChannel, usePolled, useWords } from '@dsh-image/core-host/client'

const POLL_MS = 300

const WORDS = {
  en: { reading: (count: number) => (count === 1 ? 'Reading the image…' : `Reading ${count} images…`) },
  zh: { reading: (count: number) => (count === 1 ? '正在识别图片…' : `正在识别 ${count} 张图片…`) },
}

interface Props {
  sessionId: string
  session?: { running: boolean }
}

/** The row above the composer that says that images are being read. */
export function readingStatus(ctx: ClientContext) {
  const channel = openChannel(ctx, 'image-autotranscribe')

  return function Status({ sessionId, session }: Props) {
    const words = useWords(ctx, WORDS)
    const count = usePolled<number>(channel, 'reading', session?.running === false ? undefined : { sessionId }, POLL_MS)
    if (!count) return null
    return (
      <div className="dshi-reading" role="status">
        {words.reading(count)}
      </div>
    )
  }
}
