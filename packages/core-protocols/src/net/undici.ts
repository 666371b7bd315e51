import { createRequire } from 'node:module'

type Undici = typeof import('undici')

const GLOBAL_DISPATCHERS = [1, 2].map((version) => Symbol.for(`undici.globalDispatcher.${version}`))

let undici: Undici | undefined

/**
 * Loading undici replaces the dispatcher behind the host's `fetch`, so that is put back.
 * It is required, and not imported, so that no request of the host can start in between.
 */
export function loadUndici(): Undici {
  if (undici) return undici
  const require = createRequire(import.meta.url)
  const before = GLOBAL_DISPATCHERS.map((symbol) => Reflect.get(globalThis, symbol))
  undici = require('undici') as Undici
  for (const [index, symbol] of GLOBAL_DISPATCHERS.entries()) {
    if (symbol in globalThis) Reflect.set(globalThis, symbol, before[index])
  }
  // Another plugin may load the same copy and count on a global dispatcher, so its set-up must be able to run again.
  const entry = require.cache[require.resolve('undici')]
  for (const loaded of entry ? [entry, ...entry.children] : []) {
    if (loaded.exports.getGlobalDispatcher) delete require.cache[loaded.id]
  }
  return undici
}
