const MASK = '••••'

/** A call's arguments for its card. The card cannot tell which field holds a password, so it shows nothing that is typed. */
export function withoutTypedText(rawArguments: string): string {
  try {
    const args = JSON.parse(rawArguments)
    if (!args.steps) return rawArguments
    return JSON.stringify({ ...args, steps: Array.isArray(args.steps) ? args.steps.map(masked) : MASK })
  } catch {
    // The arguments are still arriving.
    return rawArguments.replace(/("steps").*/s, '$1…')
  }
}

function masked({ action, target, value, ...others }: Record<string, unknown>) {
  const isNamedKey = action === 'press' && /^(\w+\+)*(Enter|Tab|Escape|Space|Backspace|Arrow\w+)$/.test(String(value))
  const isPlain = value === undefined || isNamedKey || ['select', 'wait', 'goto'].includes(String(action))
  const unknown = Object.fromEntries(Object.keys(others).map((name) => [name, MASK]))
  return { action, target, value: isPlain ? value : MASK, ...unknown }
}
