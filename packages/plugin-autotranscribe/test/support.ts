import { createHash } from 'node:crypto'
import { composerOf, drawText, SEEING_MODELS, startHost, startVisionServer, TEXT_MODEL } from '@dsh-image/testkit'
import { afterAll, beforeAll, beforeEach } from 'vitest'

let drawn = 0

/** An image that no cache knows, with a width of its own by which the vision server names it. */
export async function picture(options = {}, lines = []) {
  const width = 500 + drawn++
  const data = await drawText([crypto.randomUUID(), ...lines], { width, ...options })
  const handle = `image:${createHash('sha256').update(data).digest('hex').slice(0, 16)}`
  return { paste: { mediaType: 'image/png', data }, data, handle, seen: `Seen ${width} wide.` }
}

export const describeWidth = ({ images }) => `Seen ${images[0].width} wide.`

/** Pastes pictures into the page's composer, and sends them with `words`. */
export async function send(page, words, ...pictures) {
  for (const { data } of pictures) {
    await composerOf(page).evaluate((element, base64) => {
      const clipboardData = new DataTransfer()
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
      clipboardData.items.add(new File([bytes], 'image.png', { type: 'image/png' }))
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
    }, data.toString('base64'))
  }
  await composerOf(page).fill(words)
  await composerOf(page).press('Enter')
}

/** One host and one vision server for a file. Each test starts with a working endpoint and a text-only model. */
export function useRig(plugins, patch = () => []) {
  let changed = false
  const settings = (more) => ({ ...SEEING_MODELS, 'image-vision': { endpoints: [rig.vision.endpoint()] }, ...more })
  const rig = {
    host: undefined,
    vision: undefined,
    configure(more) {
      changed = true
      return rig.host.changeSettings(settings(more))
    },
    async chat(model = TEXT_MODEL, options = {}) {
      const chat = await rig.host.chat(options)
      await chat.selectModel(model)
      return chat
    },
    /** Starts a turn whose reading hangs, and resolves once it does. */
    async hang(chat, message) {
      const { promise, resolve } = Promise.withResolvers()
      rig.vision.queue.push({ raw: resolve })
      const turn = chat.send(message)
      await promise
      return { turn }
    },
    lines: async (chat) => (await rig.host.rpc('image-autotranscribe', 'lines', { sessionId: chat.id })).lines,
    command: (chat, line) => rig.host.api('commands/execute', { args: { agentId: chat.id, line, images: [] } }),
  }
  beforeAll(async () => {
    rig.vision = await startVisionServer()
    rig.host = await startHost({ plugins, settings: settings({}), patch: await patch() })
  })
  afterAll(() => Promise.all([rig.host?.close(), rig.vision.close()]))
  beforeEach(async () => {
    if (changed) await rig.configure({})
    changed = false
    Object.assign(rig.vision, { requests: [], queue: [], respond: describeWidth })
    Object.assign(rig.host.model, { requests: [], respond: () => 'Done.' })
  })
  return rig
}
