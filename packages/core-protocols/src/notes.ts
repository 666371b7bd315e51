import { type Note, warning } from '@dsh-image/core-image'
import type { EndpointFailure, FailureKind } from './endpoint/errors.ts'
import { describeProblem, type Problem } from './problems.ts'

/** Why an endpoint failed, without the advice that is meant for the model. It holds no secret. */
export interface FailureFacts {
  endpoint: string
  kind: FailureKind
  status?: number
  /** The server's own words, or what the kind alone does not say. */
  reason?: string
  /** Takes the place of `reason` in Chinese, also when it is empty. It holds no English sentence of ours. */
  chinese?: string
  problem?: Problem
}

const SAID_BY_KIND: FailureKind[] = ['setting', 'timeout', 'silent', 'empty']

export function failureFacts(endpoint: string, { kind, reason, details }: EndpointFailure): FailureFacts {
  const { status, code, quote, problem } = details
  const quoted = quote && (status ? `HTTP ${status}: ${quote}` : quote)
  const english = quoted || (SAID_BY_KIND.includes(kind) ? undefined : reason)
  const chinese = details.chinese || quoted || (status ? `HTTP ${status}` : (code ?? ''))
  return { endpoint, kind, status, reason: english, chinese, problem }
}

export function problemNote(problem: Problem): Note {
  return warning('setting', `Setting problem: ${describeProblem(problem)}.`, problem)
}
