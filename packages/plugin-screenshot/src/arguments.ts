import type { InferArgs } from '@deepseek-ai/dsh-tools'
import { regionSchema } from '@dsh-image/core-host'
import { InputError, type Size } from '@dsh-image/core-image'
import { MAX_VIEWPORT_SIDE } from './page/limits.ts'
import { ACTIONS, checkSteps } from './step-list.ts'

export const parameters = {
  target: {
    type: 'string',
    enum: ['screen', 'window', 'page', 'list'],
    description: 'Default page. list names the displays and windows',
  },
  display: { type: 'string', description: 'screen: number or name; default is the primary' },
  window: { type: 'string', description: 'window: part of its title or app name, or its id' },
  url: { type: 'string', description: 'page: http(s) URL or HTML file path' },
  viewport: { type: 'string', description: 'page: WxH, default 1280x720' },
  device: { type: 'string', description: 'page: Playwright device, such as iPhone 15' },
  scale: { type: 'number', description: 'page: pixel ratio' },
  color_scheme: { type: 'string', enum: ['light', 'dark'] },
  steps: {
    type: 'array',
    description: 'page: run first, in order. End with wait or hover to capture at once',
    items: {
      type: 'object',
      additionalProperties: false,
      properties: {
        action: { type: 'string', enum: ACTIONS, required: true },
        target: { type: 'string', description: 'Playwright selector' },
        value: { type: 'string', description: 'Text, option, key, ms to wait, or URL' },
      },
    },
  },
  session: {
    type: 'string',
    description: 'page: a name that keeps the page and its login for later calls, which may omit url',
  },
  inspect: { type: 'string', description: 'page: selector; gives boxes, text and styles' },
  full_page: { type: 'boolean', description: 'page: its whole length' },
  selector: { type: 'string', description: 'page: only this element (CSS)' },
  region: { ...regionSchema, description: 'Keep only this box, in pixels of the capture' },
  prompt: { type: 'string', description: 'What you want to know; answered in this call' },
  output_path: { type: 'string', description: 'Also save a PNG here' },
} as const

export type Arguments = InferArgs<typeof parameters>

const BELONGS_TO = {
  display: 'screen',
  window: 'window',
  url: 'page',
  viewport: 'page',
  device: 'page',
  scale: 'page',
  color_scheme: 'page',
  steps: 'page',
  session: 'page',
  inspect: 'page',
  full_page: 'page',
  selector: 'page',
} as const

const MIN_SCALE = 0.25
const MAX_SCALE = 4

/** Drops empty arguments, and refuses those of another target: ignoring one would capture more than was meant. */
export function checkArguments(given: Arguments): Arguments {
  const filled = Object.entries(given).filter(([, value]) =>
    typeof value === 'string' ? value.trim() : Array.isArray(value) ? value.length : value,
  )
  const args = Object.fromEntries(filled) as Arguments
  if (args.url || args.session) args.target ??= 'page'
  if (!args.target) throw new InputError('Give url for a web page, or target: screen, window or list.')
  for (const [name, target] of Object.entries(BELONGS_TO)) {
    if (name in args && args.target !== target) {
      throw new InputError(`${name} goes with target "${target}", not "${args.target}". Change one or leave it out.`)
    }
  }
  if (args.target === 'page' && !args.url && !args.session)
    throw new InputError('target "page" needs url: a URL or an HTML file.')
  if (args.scale && (args.scale < MIN_SCALE || args.scale > MAX_SCALE))
    throw new InputError(`scale must be from ${MIN_SCALE} to ${MAX_SCALE}.`)
  if (args.steps) args.steps = checkSteps(args.steps)
  if (args.target === 'window' && !args.window) {
    throw new InputError('target "window" needs window: part of its title or app name. target "list" names them.')
  }
  return args
}

export function parseViewport(text: string): Size {
  const [, width = 0, height = 0] = (/^\s*(\d+)\s*[x×*,]\s*(\d+)\s*$/i.exec(text.normalize('NFKC')) ?? []).map(Number)
  if ([width, height].every((side) => side >= 1 && side <= MAX_VIEWPORT_SIDE)) return { width, height }
  throw new InputError(`viewport must be WxH in pixels, such as 1280x720, with sides up to ${MAX_VIEWPORT_SIDE}.`)
}
