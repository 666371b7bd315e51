import type { Chat, ToolCall, ToolResult } from '@dsh-image/testkit'

export interface BenchOptions {
  /** A folder of images to use in place of the drawn ones. */
  folder: string | undefined
  runs: number
}

export interface Row {
  measure: string
  ours: string
  baseline?: string
  target?: string
}

/** The default export of each file in `suites/`. */
export type Suite = (options: BenchOptions) => AsyncIterable<Row>

export async function medianOf(runs: number, measure: (run: number) => Promise<number>): Promise<number> {
  const values: number[] = []
  for (let run = 0; run < runs; run++) values.push(await measure(run))
  return median(values)
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] as number
}

/** The 95% confidence interval of the median, by the sign test. It assumes nothing about the shape of the noise. */
export function medianInterval(values: number[]): [low: number, high: number] {
  const sorted = values.toSorted((a, b) => a - b)
  const rank = Math.max(0, Math.floor((values.length - 1.96 * Math.sqrt(values.length) - 1) / 2))
  return [sorted[rank] as number, sorted.at(-1 - rank) as number]
}

export function sumOf<Key extends string>(items: Record<Key, number>[], key: Key): number {
  return items.reduce((sum, item) => sum + item[key], 0)
}

/** Times one step of tool calls, from the main model issuing them to the main model receiving their results. */
export async function timeStep(chat: Chat, calls: ToolCall[]): Promise<{ ms: number; results: ToolResult[] }> {
  const { requests, results } = await chat.send({ steps: [calls] })
  const [issued, received] = requests
  if (!issued || !received) throw new Error('The main model never got the results')
  return { ms: received.receivedAt - issued.answeredAt, results }
}

/** Times a step of one call, and throws if the call fails. */
export async function timeCall(chat: Chat, call: ToolCall): Promise<{ ms: number; text: string }> {
  const { ms, results } = await timeStep(chat, [call])
  if (results[0]?.isError !== false) throw new Error(`${JSON.stringify(call)} failed: ${results[0]?.text}`)
  return { ms, text: results[0].text }
}

export const duration = (ms: number) => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(2)} s`)

export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`
