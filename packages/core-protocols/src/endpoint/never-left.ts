import type { EndpointFailure } from './errors.ts'

const NEVER_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_\w+|UND_ERR_CONNECT_TIMEOUT|UND_ERR_SOCKS5_\w+)$|CERT|^UNABLE_TO_VERIFY|WRONG_VERSION_NUMBER/
const BEFORE_THE_REQUEST = /: connect E|before secure TLS connection|when HTTP Tunneling/

/** Whether a failure proves that the request was not sent. */
export function neverLeft({ kind, reason, details: { code = '' } }: EndpointFailure): boolean {
  return kind === 'setting' || (kind === 'network' && (NEVER_CONNECTED.test(code) || BEFORE_THE_REQUEST.test(reason)))
}
