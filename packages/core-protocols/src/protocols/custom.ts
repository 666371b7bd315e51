import { EndpointFailure } from '../endpoint/errors.ts'
import { at, isObject, textAt } from '../json.ts'
import { contentText, openaiChat } from './openai-chat.ts'
import { base64, dataUrl, endingOf, type Protocol } from './protocol.ts'
import { fillTemplate } from './template.ts'

const DEFAULT_RESPONSE_PATH = 'choices.0.message.content'
const FINISH_REASON_PATHS = [
  'done_reason',
  'finish_reason',
  'stop_reason',
  'choices.0.finish_reason',
  'output.choices.0.finish_reason',
]

/** Any JSON API: the user's template is posted to `baseUrl` exactly as it is written. */
export const custom: Protocol = {
  maxImages: 1,

  request({ system, parts }, { base, model, requestTemplate = '' }) {
    const image = parts.find((part) => typeof part !== 'string')
    if (!image) {
      const reason = 'A custom template needs an image, and this question has only text'
      throw new EndpointFailure('rejected', reason, { advice: 'Use another endpoint for it.' })
    }
    const prompt = [system, ...parts].filter((part) => typeof part === 'string').join('\n\n')
    const values = { model, prompt, image: base64(image), dataUrl: dataUrl(image), mime: image.mime }
    return { url: base, body: fillTemplate(requestTemplate, values) }
  },

  read(payload, target) {
    const path = target.responsePath ?? DEFAULT_RESPONSE_PATH
    // A Chat-shaped reply also says whether it was cut off or refused.
    if (path === DEFAULT_RESPONSE_PATH) return openaiChat.read(payload, target)
    const found = at(payload, path.replace(/\[(\d+)\]/g, '.$1').replace(/^\$?\./, ''))
    if (found === undefined) return undefined
    const isData = isObject(found) || typeof found === 'number' || typeof found === 'boolean'
    const reason = FINISH_REASON_PATHS.map((field) => textAt(payload, field)).find(Boolean) ?? ''
    return { text: isData ? JSON.stringify(found) : contentText(found), end: endingOf(reason) ?? 'complete' }
  },
}
