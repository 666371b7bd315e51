import { at } from '../json.ts'

/** What a provider reports that a request has used. Input includes cached tokens, and output includes thinking. */
export interface Tokens {
  inputTokens?: number
  outputTokens?: number
}

// Where each API puts its counts. Relays mix the dialects, so every reply is searched for all of them.
const USAGE_FIELDS = ['usage', 'response.usage', 'message.usage', 'choices.0.usage', 'usageMetadata']
// Each row is one dialect, whose fields add up.
const INPUT_FIELDS = [
  ['prompt_tokens'],
  ['input_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens'],
  ['promptTokenCount'],
]
const OUTPUT_FIELDS = [['completion_tokens'], ['output_tokens'], ['candidatesTokenCount', 'thoughtsTokenCount']]

/** The counts in one stream event or plain reply. They are totals so far, so a later one replaces an earlier one. */
export function tokensIn(payload: unknown): Tokens {
  const usage = USAGE_FIELDS.map((field) => at(payload, field)).find(Boolean)
  if (!usage) return {}
  const sumOf = (fields: string[]) => fields.reduce((sum, field) => sum + (Number(at(usage, field)) || 0), 0)
  const inputTokens = INPUT_FIELDS.map(sumOf).find((count) => count > 0)
  const outputTokens = OUTPUT_FIELDS.map(sumOf).find((count) => count > 0)
  return { ...(inputTokens && { inputTokens }), ...(outputTokens && { outputTokens }) }
}
