import { once } from 'node:events'
import type { Host } from './host.ts'
import type { Json } from './wire.ts'

/** Answers the host's requests for approval in place of the person. */
export interface Approver {
  /** What the host has asked so far. */
  asked: { toolName: string; reason: string }[]
  /** Undefined leaves a question open. */
  answer: 'allowed-once' | 'rejected' | undefined
  close(): void
}

export async function answerApprovals(host: Host): Promise<Approver> {
  const socket = new WebSocket(`${host.url.replace('http', 'ws')}/api/events.mux`)
  const approver: Approver = { asked: [], answer: 'allowed-once', close: () => socket.close() }
  socket.addEventListener('message', async ({ data }) => {
    const { rpcId, payload }: Json = JSON.parse(data)
    if (payload?.type !== 'approval/requested') return
    approver.asked.push(payload)
    if (!approver.answer) return
    const value = { sessionId: payload.sessionId, approvalId: payload.approvalId, outcome: approver.answer }
    await fetch(`${host.url}/api/respond`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-response', rpcId, result: { ok: true, value } }),
    })
  })
  await once(socket, 'open')
  return approver
}
