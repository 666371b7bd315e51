import { EndpointFailure, type Reader, type Tokens, wasNeverSent } from '@dsh-image/core-protocols'
import { countUsage } from '../store/usage.ts'

/** Counts each request of a reader in the day's usage. One that failed or was stopped counts too: it may be billed. */
export function countedReader(reader: Reader): Reader {
  return {
    ...reader,
    async ask(question, call) {
      const bytesUploaded = question.parts.reduce(
        (sum, part) => sum + (typeof part === 'string' ? 0 : part.data.length),
        0,
      )
      const usage = { requests: 1, bytesUploaded }
      try {
        const reply = await reader.ask(question, {
          ...call,
          onTokens: (tokens: Tokens) => Object.assign(usage, tokens),
        })
        countUsage(reader.label, usage)
        return reply
      } catch (error) {
        if (!(error instanceof EndpointFailure && wasNeverSent(error))) countUsage(reader.label, usage)
        throw error
      }
    },
  }
}
