import { useState } from 'react'
import type { CardImage, CardPicture } from '../../card-data.ts'
import type { Channel } from '../compat/channel.ts'
import { downloadName } from '../picture/file-name.ts'
import { objectUrl } from '../picture/use-picture.ts'
import type { CardWords } from '../words/card.ts'

// The browser reads the bytes some time after the click.
const KEEP_URL_MS = 60_000

/** Saves the stored file itself, also where the viewer shows a PNG of it. */
export function Download({ channel, image, words }: { channel: Channel; image: CardImage; words: CardWords }) {
  const [failed, setFailed] = useState(false)
  async function download() {
    const file = await channel<CardPicture>('picture', { handle: image.handle, file: true }).catch(() => undefined)
    setFailed(!file || 'missing' in file)
    if (!file || 'missing' in file) return
    // With its own type, an SVG could run a script as this page.
    const href = objectUrl(file.base64, 'application/octet-stream')
    Object.assign(document.createElement('a'), {
      href,
      download: downloadName(image, file.mime.slice('image/'.length)),
    }).click()
    setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS)
  }
  return (
    <button type="button" onClick={download}>
      {failed ? words.downloadFailed : words.download}
    </button>
  )
}
