// Finds the pictures in a reply of any shape. Relays wrap them in many ways, and each has been paid for.

import { at, type EndpointFailure, isObject, textAt } from '@dsh-image/core-protocols'

/** One image of a reply: where it is, its content, or why it is missing. */
export type Delivery = { url: string } | { bytes: Buffer } | EndpointFailure

// These hold the request, the model's thoughts or its sources, and never the result.
const NOT_RESULT = /^(error|input|request|usage|annotations)$|prompt|reasoning|thought|citation|grounding|thumbnail/i
const LINK_FIELD = /^(urls?|images?|image_?urls?|file_?uri|output|result)$/i
const TEXT_FIELD = /^(content|text|delta|output_text)$/

// A data URL, or how PNG, JPEG, WebP and GIF begin in base64.
const INLINE = /^(data:image\/|iVBORw0KGg|\/9j\/|UklGR|R0lGOD)/
const WHOLE_LINK = /^https?:\/\/\S+$/i
// Base64 may be folded into lines only where a bracket or a quote shows its end.
const DATA_URL = /data:(?:image\/[\w.+-]+|application\/octet-stream);base64,(?:[\w+/=\r\n-]+(?=[)"'>])|[\w+/-]+=*)/g
const MARKDOWN_IMAGE = /!\[[^\]]{0,2000}\]\(\s*<?((?:https?:\/)?\/(?:[^\s()<>]|\([^\s()]*\)){1,8000})/gi
const HTML_IMAGE = /<img\s[^<>]{0,2000}?src=["'](https?:\/\/[^"']+)/gi
const LINK = /https?:\/\/[^\s<>()[\]"'`*，。）]+/gi
const IMAGE_FILE = /\.(png|jpe?g|webp|gif|avif)([?#]|$)/i

/** An image given as a URL, a data URL, bare base64 or Markdown. */
export function deliveryOf(given: string): Delivery {
  const text = (given.startsWith('![') && embeddedIn(given)[0]) || given
  if (/^(https?:\/)?\/(?!9j\/)/i.test(text)) return { url: text }
  return { bytes: Buffer.from(text.replace(/^data:[^,]*,/, ''), 'base64') }
}

/** Replies often give one picture in several forms, so only the most direct form that is present counts. */
export function picturesIn(payloads: unknown[]): Delivery[] {
  const strings = payloads.flatMap((payload) => stringsIn(payload, ''))
  const valuesOf = (test: (field: string, value: string) => boolean) =>
    strings.filter(([field, value]) => test(field, value)).map(([, value]) => value)
  // A stream may cut its text anywhere.
  const pieces = valuesOf((field) => TEXT_FIELD.test(field))
  const text = pieces.join('').trim()
  const forms = [
    () => [...valuesOf(isInline), ...(text.match(DATA_URL) ?? [])].map((inline) => inline.replace(/^data:[^,]*,/, '')),
    () => valuesOf((field, value) => LINK_FIELD.test(field) && WHOLE_LINK.test(value)),
    () => embeddedIn(text),
    () => linksIn(text).filter((link) => IMAGE_FILE.test(link)),
    () => (INLINE.test(text) || WHOLE_LINK.test(text) ? [text] : []),
  ]
  for (const form of forms) {
    const found = form()
    if (found.length > 0) return [...new Set(found)].map(deliveryOf)
  }
  return []
}

/** What the model said, without its thoughts. */
export function wordsIn(payloads: unknown[]): string {
  const strings = payloads.flatMap((payload) => stringsIn(payload, ''))
  return strings.flatMap(([field, value]) => (TEXT_FIELD.test(field) ? value : [])).join('')
}

const isInline = (field: string, value: string) =>
  field === 'b64_json' ? value !== '' : !TEXT_FIELD.test(field) && INLINE.test(value)

function stringsIn(value: unknown, field: string): [field: string, value: string][] {
  if (typeof value === 'string') return [[field, value]]
  if (Array.isArray(value)) return value.flatMap((item) => stringsIn(item, field))
  if (!isObject(value) || isDraft(value)) return []
  const isTyped = /^image\//.test(textAt(value, 'mimeType') || textAt(value, 'mime_type'))
  if (isTyped && typeof value.data === 'string') return [['b64_json', value.data]]
  return Object.entries(value).flatMap(([name, inner]) => (NOT_RESULT.test(name) ? [] : stringsIn(inner, name)))
}

const isDraft = (part: unknown) => at(part, 'thought') === true || textAt(part, 'type').endsWith('.partial_image')

function embeddedIn(text: string): string[] {
  return [
    ...(text.match(DATA_URL) ?? []),
    ...[...text.matchAll(MARKDOWN_IMAGE)].map(([, url = '']) => url),
    ...[...text.matchAll(HTML_IMAGE)].map(([, url = '']) => url.replaceAll('&amp;', '&')),
  ]
}

const linksIn = (text: string) => (text.match(LINK) ?? []).map((link) => link.replace(/[.,;!]$/, ''))
