import { type Note, warning } from '@dsh-image/core-image'
import {
  EndpointFailure,
  type FailureKind,
  failureFacts,
  wasNeverSent,
  withoutFullStop,
} from '@dsh-image/core-protocols'

// A gateway may answer with these when it stops waiting for a provider that is still working, or to link to a result.
const DOUBTFUL_STATUSES = [302, 303, 408, 409, 424, 499]

/** Whether a failure to submit proves that no work was taken on, so that nothing can be billed. */
export function wasNotAccepted(failure: EndpointFailure): boolean {
  const { kind } = failure
  const { status } = failure.details
  if (kind === 'setting' || kind === 'network') return wasNeverSent(failure)
  // Moderation also judges finished images.
  if (kind === 'refused' || kind === 'server') return false
  if (status) return status < 500 && !DOUBTFUL_STATUSES.includes(status)
  return kind === 'auth' || kind === 'quota' || kind === 'rate-limit' || kind === 'not-found'
}

// Providers do not charge for these.
const UNBILLED_CAUSES: Partial<Record<FailureKind, string>> = {
  refused: "Declined by the provider's content moderation",
  quota: 'The account has no balance or quota left',
}

const CHECK_ADDRESS = "Check the endpoint's baseUrl (many end in /v1), model and provider."

// Where the usual advice, which is for reading images, does not fit.
const ADVICE: Partial<Record<FailureKind, string>> = {
  refused: 'The same prompt and references will be declined again.',
  rejected:
    "Trying again unchanged will not help. Check the arguments, and the endpoint's model, provider and extraBody.",
  'not-found': `${CHECK_ADDRESS} Trying again will not help.`,
  malformed: CHECK_ADDRESS,
  empty: 'Check that the model makes images and that the prompt asks for one.',
  timeout: "Raise the endpoint's timeoutMs if the model is slow.",
  server: 'The fault is on the provider side.',
}

const MAY_BE_BILLED = 'It may have been billed, so it was not sent again; ask the user before making another'

/** The `code` of a failure after which the work goes on, or its result stays, at the provider. Its note has it too. */
export const LEFT_BEHIND = { running: 'not-cancelled', made: 'not-collected' }

/** The cause and what to do, with notes for the card. `billable` is whether the provider may charge for the work. */
export function explainFailure(label: string, failure: EndpointFailure, billable: boolean): EndpointFailure {
  const { kind, reason, details } = failure
  const mayBeBilled = billable && !UNBILLED_CAUSES[kind]
  const sentences = [UNBILLED_CAUSES[kind], withoutFullStop(reason), mayBeBilled && MAY_BE_BILLED]
  const message = `${label}: ${sentences.filter(Boolean).join('. ')}`
  const explained = new EndpointFailure(kind, message, { ...details, advice: details.advice ?? ADVICE[kind] })
  // The failure's own advice names a task or a URL by which the image can still be had.
  const facts = {
    ...failureFacts(label, failure),
    ...(details.advice && { reason: failure.message, chinese: details.chinese }),
  }
  const code = Object.values(LEFT_BEHIND).find((each) => each === details.code) ?? 'not-made'
  const notes = [warning(code, explained.message, facts), ...(mayBeBilled ? [warning('may-be-billed', '')] : [])]
  return Object.assign(explained, { notes })
}

/** For a request that Stop ended after it was sent. */
export function abandoned(endpoint: string): Note {
  return warning('abandoned', `A request had been sent to ${endpoint}, and may be billed.`, { endpoint })
}
