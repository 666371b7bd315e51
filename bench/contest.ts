import { join } from 'node:path'
import { type Host, startHost, type ToolCall, type VisionRequest, type VisionServer } from '@dsh-image/testkit'
import { sumOf, timeStep } from './measure.ts'

export type Side = 'ours' | 'baseline'

export interface Step {
  ms: number
  answered: number
  requests: VisionRequest[]
  /** Of all request bodies. */
  bytes: number
}

/** The real host with our plugin and the baseline, and one provider for both. */
export interface Contest {
  host: Host
  /** One step of calls, each with its files. Unless `prompt` is given, no cache has seen the question. */
  ask(side: Side, calls: string[][], prompt?: string): Promise<Step>
  close(): Promise<void>
}

export async function startContest(provider: VisionServer): Promise<Contest> {
  const endpoint = provider.endpoint()
  const host = await startHost({
    // With `file:` it is copied into the profile, where it finds the host's packages.
    plugins: ['understand', `file:${join(import.meta.dirname, 'baseline')}`],
    settings: { 'image-vision': { endpoints: [endpoint] } },
  })
  return {
    host,
    async ask(side, calls, prompt = `What is shown? ${crypto.randomUUID()}`) {
      const toolCalls = calls.map((names): ToolCall => {
        const images = names.map((name) => join(host.workspace, name))
        const { baseUrl, apiKey } = endpoint
        return side === 'ours'
          ? ['understand_image', { images, prompt }]
          : ['upload_as_is', { images, baseUrl, apiKey }]
      })
      const { ms, results } = await timeStep(await host.chat(), toolCalls)
      const requests = provider.requests.splice(0)
      return {
        ms,
        answered: results.filter(({ isError }) => !isError).length,
        requests,
        bytes: sumOf(requests, 'bytes'),
      }
    },
    async close() {
      await Promise.all([host.close(), provider.close()])
    },
  }
}

/** Measures ours, then the baseline. */
export async function bothSides<T>(measure: (side: Side) => Promise<T>): Promise<Record<Side, T>> {
  return { ours: await measure('ours'), baseline: await measure('baseline') }
}
