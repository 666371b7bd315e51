import { useEffect, useState } from 'react'
import type { CardPicture, Missing, PictureRequest } from '../../card-data.ts'
import type { Channel } from '../compat/channel.ts'
import type { CardWords } from '../words/card.ts'
import { onceDeleted } from './deletions.ts'

/** Empty while the first request is under way. */
export interface PictureState {
  url?: string
  missing?: Missing
  /** A request failed, and another will follow. */
  retrying?: boolean
}

const FIRST_WAIT_MS = 500
const LONGEST_WAIT_MS = 8000

/** A stored picture as an object URL. It asks until the host answers, so a restart of the host needs no reload. */
export function usePicture(channel: Channel, request: PictureRequest): PictureState {
  const asked = JSON.stringify(request)
  const [state, setState] = useState<PictureState & { asked?: string }>({})
  useEffect(() => {
    const left = new AbortController()
    let url: string | undefined
    let timer: ReturnType<typeof setTimeout> | undefined
    async function load(waitMs: number) {
      const picture = await channel<CardPicture>('picture', JSON.parse(asked), left.signal).catch(() => undefined)
      if (left.signal.aborted) return
      if (!picture) timer = setTimeout(load, waitMs, Math.min(2 * waitMs, LONGEST_WAIT_MS))
      else if ('base64' in picture) url = objectUrl(picture.base64, picture.mime)
      setState({ asked, url, retrying: !picture, ...(picture && 'missing' in picture && picture) })
    }
    onceDeleted(JSON.parse(asked).handle, () => setState({ asked, missing: 'deleted' }), left.signal)
    void load(FIRST_WAIT_MS)
    return () => {
      left.abort()
      clearTimeout(timer)
      if (url) URL.revokeObjectURL(url)
      setState({})
    }
  }, [channel, asked])
  return state.asked === asked ? state : {}
}

/** Why no picture shows, if there is a reason to give. */
export function whyNotShown({ missing, retrying }: PictureState, words: CardWords): string | undefined {
  if (missing) return words.missing[missing]
  return retrying ? words.retrying : undefined
}

export function objectUrl(base64: string, type: string): string {
  const text = atob(base64)
  const bytes = new Uint8Array(text.length)
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index)
  return URL.createObjectURL(new Blob([bytes], { type }))
}
