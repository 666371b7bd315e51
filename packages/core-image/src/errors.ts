/** For `instanceof`. Each plugin has its own copy of our classes, and errors pass between plugins through the hub. */
export const isErrorNamed = (name: string) => (value: unknown) => value instanceof Error && value.name === name

/** A fault in what the caller asked for. No other endpoint and no retry can fix it. */
export class InputError extends Error {
  static override [Symbol.hasInstance] = isErrorNamed('InputError')
  override name = 'InputError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code
  return typeof code === 'string' ? code : undefined
}

/** Text that others chose, such as a file name, with its line breaks written out, so that it cannot start a line of ours. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
