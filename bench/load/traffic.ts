import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Chat, seededRandom, type ToolCall, textOf } from '@dsh-image/testkit'
import { HEAVY_INPUTS, type Heavy } from './heavy.ts'
import { KINDS, type KindName } from './kinds.ts'
import { FAULTS, type Fault, imageFor, type Rig, wordsFor } from './rig.ts'

const CONVERSATIONS = 8
const CALLS_PER_STEP = 5

// Each kind is listed as often as its weight says, so an even draw follows the weights.
const BY_WEIGHT = Object.entries(KINDS).flatMap(([name, { weight }]) => Array<KindName>(weight).fill(name as KindName))

interface Call {
  id: number
  kind: KindName
  fault?: Fault
  heavy?: Heavy
}

const CAUSES: Record<Fault, RegExp> = {
  hang: /within 5 s/,
  reset: /ECONNRESET|UND_ERR_SOCKET/,
  429: /HTTP 429/,
  500: /HTTP 500/,
  stop: /^aborted$/,
}

const random = seededRandom(1)
const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)] as T
let lastId = 0

function planCalls(count: number): Call[] {
  return Array.from({ length: count }, (_, index) => {
    if (index % 10 === 4) return { id: lastId++ * 2, kind: 'understand', heavy: pick(HEAVY_INPUTS) }
    const fault = index % 10 === 9 ? pick(FAULTS) : undefined
    return {
      id: lastId++ * 2 + pick([0, 1]),
      fault,
      kind: pick(BY_WEIGHT.filter((kind) => !fault || !KINDS[kind].isLocal)),
    }
  })
}

/** A paste or a Stop takes a turn of its own. Other calls share steps. */
function inTurns(calls: Call[]): Call[][] {
  const turns: Call[][] = []
  let step: Call[] = []
  for (const call of calls) {
    if (call.kind === 'paste' || call.fault === 'stop') turns.push([call])
    else if (step.push(call) === 1) turns.push(step)
    if (step.length === CALLS_PER_STEP) step = []
  }
  return turns
}

async function converse({ host }: Rig, turns: Call[][], take: (chat: Chat, turn: Call[]) => Promise<unknown>) {
  const conversation = async () => {
    const chat = await host.chat()
    for (let turn = turns.shift(); turn; turn = turns.shift()) {
      await take(chat, turn)
      // The stand-in model keeps every request, each of which holds a whole conversation.
      if (host.model.requests.length > 200) host.model.requests.splice(0, 100)
    }
  }
  await Promise.all(Array.from({ length: CONVERSATIONS }, conversation))
}

/** The same turns with the host's own `read` in place of each call. */
export async function runControl(rig: Rig, count: number): Promise<void> {
  const read = async ({ id }: Call): Promise<ToolCall> => [
    'read',
    { file_path: await rig.host.writeFile(`${id}.txt`, `${id} `.repeat(40)) },
  ]
  await converse(rig, inTurns(planCalls(count)), async (chat, turn) =>
    chat.send({ steps: [await Promise.all(turn.map(read))] }),
  )
}

/** Makes `count` mixed calls and checks how each ends. Returns the number of each kind of ending. */
export async function runTraffic(rig: Rig, count: number): Promise<Map<string, number>> {
  const tally = new Map<string, number>()
  await converse(rig, inTurns(planCalls(count)), async (chat, turn) => {
    const texts = await takeTurn(rig, chat, turn)
    turn.forEach((call, index) => {
      const row = `${call.kind} | ${call.fault ?? call.heavy?.name ?? 'none'} | ${endingOf(call, texts[index] ?? '')}`
      tally.set(row, (tally.get(row) ?? 0) + 1)
    })
  })
  return tally
}

async function takeTurn(rig: Rig, chat: Chat, turn: Call[]): Promise<string[]> {
  const { id, kind, fault } = turn[0] as Call
  const message =
    kind === 'paste'
      ? { text: wordsFor(id, fault), images: [{ mediaType: 'image/png', data: await imageFor(id) }] }
      : { steps: [await Promise.all(turn.map((call) => toolCall(rig, call)))] }
  const sent = chat.send(message)
  if (fault === 'stop') {
    for (let polls = 0; polls < 3000 && !rig.arrived.has(id); polls++) await sleep(20)
    await chat.stop()
    return [(await sent).ending]
  }
  const { ending, results } = await sent
  assert.equal(ending, 'completed')
  if (kind !== 'paste') return results.map(({ text }) => text)
  const seen = rig.host.model.requests.flatMap(({ body, tools }) => (tools.length > 0 ? body.messages : [])).map(textOf)
  return [seen.findLast((text) => text.includes(wordsFor(id, fault))) ?? '']
}

async function toolCall(rig: Rig, { id, kind, fault, heavy }: Call): Promise<ToolCall> {
  const prompt = wordsFor(id, fault)
  return heavy
    ? ['understand_image', { images: [heavy.name], prompt }]
    : (KINDS[kind].call?.(rig, id, prompt) as Promise<ToolCall>)
}

/** Throws unless the call got its own answer, or the cause of the fault that it met. */
function endingOf({ id, kind, fault, heavy }: Call, text: string): string {
  if (heavy) {
    assert.match(text, heavy.refusal ?? new RegExp(`answer-${id} `))
    return heavy.refusal ? 'cause named' : 'answered'
  }
  assert.doesNotMatch(text, new RegExp(`answer-(?!${id} )`), `Call ${id} got another's answer: ${text}`)
  if (KINDS[kind].expected(id).every((part) => text.includes(part))) return 'answered'
  assert.ok(fault && CAUSES[fault].test(text), `Call ${id} (${kind}) ended with no answer and no cause: ${text}`)
  return fault === 'stop' ? 'stopped' : 'cause named'
}

/** Repeats a small read in a conversation of its own until `done`. Returns each turn's time in the host's log, sorted. */
export async function timeSmallReads(rig: Rig, done: (count: number) => boolean): Promise<number[]> {
  const times: number[] = []
  const chat = await rig.host.chat()
  while (!done(times.length)) {
    const call: Call = { id: lastId++ * 2, kind: 'understand' }
    const { events, results } = await chat.send({ steps: [[await toolCall(rig, call)]] })
    endingOf(call, results[0]?.text ?? '')
    const timeOf = (type: string) => events.find((event) => event.type === type).time
    times.push(timeOf('turn/end') - timeOf('turn/start'))
    await sleep(500)
  }
  return times.sort((a, b) => a - b)
}
