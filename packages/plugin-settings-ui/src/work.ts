import { rm } from 'node:fs/promises'
import {
  type Context,
  createVision,
  type LiveVisionSettings,
  placeTranscriber,
  privateFolder,
} from '@dsh-image/core-host'
import { createQueue, withOwnSignal } from '@dsh-image/core-image'
import { runChecks } from './checks/run.ts'
import { readDirectly } from './checks/stand-in.ts'
import { fetchModels, hostModels } from './endpoints/models.ts'
import { createEndpointStore } from './endpoints/store.ts'
import { createTests } from './endpoints/tests.ts'
import { withErrorsAsData } from './failures.ts'
import { resetSection, setField } from './fields.ts'
import { removedComments } from './file/write.ts'
import { sendImageOperations } from './send-image/operations.ts'
import { pageState } from './state.ts'
import type { Api } from './wire.ts'

type Handlers = { [K in keyof Api]: (payload: Api[K][0], signal: AbortSignal) => Promise<Api[K][1]> }

export function start(ctx: Context, visionSettings: LiveVisionSettings) {
  const vision = createVision(ctx, visionSettings)
  const tests = createTests(ctx)
  const endpoints = createEndpointStore(ctx, tests)
  // Every write starts from the one before, and no read sees a write half done.
  const inTurn = createQueue()

  const handlers: Handlers = {
    state: ({ sessionId }) => inTurn(() => pageState(ctx, vision, endpoints, sessionId)),
    setField: (edit) => inTurn(() => setField(ctx, edit)),
    reset: ({ section }) => inTurn(() => resetSection(ctx, section)),
    saveEndpoint: (edit) => inTurn(() => endpoints.save(edit)),
    moveEndpoint: (move) => inTurn(() => endpoints.move(move, move.by)),
    removeEndpoint: (address) => inTurn(() => endpoints.remove(address)),
    hostModels: () => hostModels(ctx),
    models: async (edit, signal) => fetchModels(ctx, await inTurn(() => endpoints.preview(edit)), signal),
    // A test starts and is stopped in turn, but its end is awaited outside, so that it holds up nothing.
    async test(edit) {
      const { refusal, ended } = await inTurn(async () => tests.start(await endpoints.preview(edit)))
      await ended
      return { refusal }
    },
    async stopTest({ id }) {
      const { ended } = await inTurn(() => tests.stop(id))
      await ended
    },
    dismissComments: async () => delete removedComments(ctx).path,
    checks: (_payload, signal) => withOwnSignal(signal, (own) => runChecks(ctx, vision, readDirectly(ctx), own)),
    clearCache: () => rm(privateFolder('cache'), { recursive: true, force: true, maxRetries: 3 }),
  }
  const instruction = (question: string) => ({ prompt: question ? '' : visionSettings().value.prompt, notes: [] })
  return {
    ...withErrorsAsData(handlers),
    ...sendImageOperations(ctx, vision),
    transcribe: placeTranscriber(ctx, { vision, instruction }),
  }
}
