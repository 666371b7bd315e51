// How a text that stands for an image begins. Conversations keep it, and later releases read it back, so it never changes.
// Both halves read this file, so it imports nothing.

/** Which image a text stands for. */
export interface ImageLabel {
  handle: string
  name?: string
  width: number
  height: number
}

const LABEL =
  /^\nAttached image (?:("(?:[^"\\\p{Cc}]|\\["\\])*") )?of (\d+)x(\d+) pixels \(handle (image:[0-9a-f]{16})\)/u

// Adapters join text blocks with nothing between them, hence the line breaks. An image sent with no words gives the
// conversation its title, which is the first five words.
export function labelled({ name, width, height, handle }: ImageLabel, rest: string): { type: 'text'; text: string } {
  const quoted = name ? `${JSON.stringify(name.toWellFormed().replace(/\p{Cc}/gu, ' '))} ` : ''
  return { type: 'text', text: `\nAttached image ${quoted}of ${width}x${height} pixels (handle ${handle})${rest}` }
}

export function parseLabel(text: string): { label: ImageLabel; rest: string } | undefined {
  const [start, name, width, height, handle = ''] = LABEL.exec(text) ?? []
  const label = { handle, name: name && JSON.parse(name), width: Number(width), height: Number(height) }
  return start ? { label, rest: text.slice(start.length) } : undefined
}
