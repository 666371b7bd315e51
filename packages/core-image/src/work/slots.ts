// A weighted semaphore with max-min fairness: whichever owner holds least goes next.
import { orAbort } from './cancel.ts'

export interface SlotOptions {
  /** The most that one owner holds at once, so that some is always left for the others. */
  share?: number
  /** A claim up to this size does not wait for larger ones. Each owner may hold this much beyond the capacity. */
  small?: number
  /** Every larger claim counts as at least this much, which bounds how many run at once. */
  least?: number
}

/** Plain data, so that every plugin's copy of the core can share one. */
export interface Slots extends SlotOptions {
  capacity: number
  running: Set<Ticket>
  waiting: Ticket[]
}

export interface Claim {
  signal: AbortSignal
  /** Usually a conversation. */
  owner?: string
  amount?: number
  /** It finishes work that already holds memory, so it goes before its owner's other claims. */
  urgent?: boolean
}

interface Ticket {
  owner: string | undefined
  amount: number
  /** It runs beyond the capacity, as a small claim. */
  extra?: true
  start(): void
}

export function createSlots(capacity: number, options: SlotOptions = {}): Slots {
  return { capacity, ...options, running: new Set(), waiting: [] }
}

/** Runs `work` once there is room for it. A claim above the capacity runs alone. Cancelling leaves the queue at once. */
export async function withSlot<T>(slots: Slots, claim: Claim, work: () => Promise<T>): Promise<T> {
  const { signal, owner, amount = 1, urgent } = claim
  signal.throwIfAborted()
  const { promise: started, resolve } = Promise.withResolvers<void>()
  const ticket: Ticket = { owner, amount, start: resolve }
  slots.waiting[urgent ? 'unshift' : 'push'](ticket)
  admit(slots)
  try {
    await orAbort(signal, started)
    return await work()
  } finally {
    if (!slots.running.delete(ticket)) slots.waiting.splice(slots.waiting.indexOf(ticket), 1)
    admit(slots)
  }
}

function admit(slots: Slots): void {
  for (let next = nextInLine(slots); next; next = nextInLine(slots)) {
    slots.waiting.splice(slots.waiting.indexOf(next), 1)
    slots.running.add(next)
    next.start()
  }
}

function nextInLine({ capacity, share = capacity, small = 0, least = 0, running, waiting }: Slots): Ticket | undefined {
  const [held, extras] = [new Map<Ticket['owner'], number>(), new Map<Ticket['owner'], number>()]
  for (const { owner, amount, extra } of running) {
    const totals = extra ? extras : held
    totals.set(owner, (totals.get(owner) ?? 0) + (extra ? amount : Math.max(amount, least)))
  }
  const quick = waiting.find(({ owner, amount }) => (extras.get(owner) ?? 0) + amount <= small)
  if (quick) return Object.assign(quick, { extra: true })

  const heldBy = ({ owner }: Ticket) => held.get(owner) ?? 0
  const fits = (ticket: Ticket, used: number, room: number) =>
    used === 0 || used + Math.max(ticket.amount, least) <= room
  // Only the first claim of each owner counts. No claim passes one that waits for room, so large claims get their turn.
  const [first] = [...Map.groupBy(waiting, ({ owner }) => owner).values()]
    .flatMap((queue) => queue.slice(0, 1))
    .filter((ticket) => fits(ticket, heldBy(ticket), share))
    .sort((a, b) => heldBy(a) - heldBy(b))
  const used = [...held.values()].reduce((sum, amount) => sum + amount, 0)
  return first && fits(first, used, capacity) ? first : undefined
}
