/** Browsers have `crypto.randomUUID` only on HTTPS and on localhost. */
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join('-')
