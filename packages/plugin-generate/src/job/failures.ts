import { EndpointFailure, type FailureKind, withoutFullStop } from '@dsh-image/core-protocols'

const NEVER_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_\w+|UND_ERR_CONNECT_TIMEOUT|UND_ERR_SOCKS5_\w+)$|CERT|^UNABLE_TO_VERIFY|WRONG_VERSION_NUMBER/
const BEFORE_THE_REQUEST = /: connect E|before secure TLS connection|when HTTP Tunneling/
// Each may be a gateway's word for an upstream that it gave up on, or point to a finished result.
const DOUBTFUL_STATUSES = [302, 303, 408, 409, 424, 499]

/** Whether a failure to submit proves that no work was taken on, so that nothing can be billed. */
export function wasNotAccepted({ kind, reason, details: { status, code = '' } }: EndpointFailure): boolean {
  if (kind === 'setting') return true
  if (kind === 'network') return NEVER_CONNECTED.test(code) || BEFORE_THE_REQUEST.test(reason)
  // Moderation also judges finished images.
  if (kind === 'refused' || kind === 'server') return false
  if (status) return status < 500 && !DOUBTFUL_STATUSES.includes(status)
  return kind === 'auth' || kind === 'quota' || kind === 'rate-limit' || kind === 'not-found'
}

const CAUSES: Partial<Record<FailureKind, string>> = {
  refused: "Declined by the provider's content moderation",
  quota: 'The account has no balance or quota left',
}

const ADDRESS = "Check the endpoint's baseUrl (many end in /v1), model and provider."

// Where the usual advice, which is for reading images, does not fit.
const ADVICE: Partial<Record<FailureKind, string>> = {
  refused: 'The same prompt and references will be declined again.',
  rejected:
    "Trying again unchanged will not help. Check the arguments, and the endpoint's model, provider and extraBody.",
  'not-found': `${ADDRESS} Trying again will not help.`,
  malformed: ADDRESS,
  empty: 'Check that the model makes images and that the prompt asks for one.',
  timeout: "Raise the endpoint's timeoutMs if the model is slow.",
  server: 'The fault is on the provider side.',
}

const MAY_BE_BILLED = 'It may have been billed, so it was not sent again; ask the user before making another'

/** The cause and what to do. `billable` is whether the provider may charge for the work. */
export function explain(label: string, { kind, reason, details }: EndpointFailure, billable: boolean): EndpointFailure {
  const sentences = [CAUSES[kind], withoutFullStop(reason), billable && !CAUSES[kind] && MAY_BE_BILLED]
  const advice = details.advice ?? ADVICE[kind]
  return new EndpointFailure(kind, `${label}: ${sentences.filter(Boolean).join('. ')}`, { advice })
}
