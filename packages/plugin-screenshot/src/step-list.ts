import { InputError } from '@dsh-image/core-image'

export const ACTIONS = ['click', 'hover', 'scroll', 'fill', 'select', 'press', 'wait', 'goto'] as const

export interface Step {
  action: (typeof ACTIONS)[number]
  target?: string
  value?: string
}

const MAX_STEPS = 30
const MAX_WAIT_MS = 30_000

/** Refuses a list that cannot be run, before any of it is. No message quotes a value, which may be a password. */
export function checkSteps(given: Step[]): Step[] {
  if (given.length > MAX_STEPS)
    throw new InputError(`steps takes up to ${MAX_STEPS} entries. Use a session and several calls for more.`)
  const steps = given.map((step) => ({ ...step, target: step.target?.trim() || undefined }))
  for (const [index, step] of steps.entries()) {
    const problem = problemOf(step)
    if (problem) throw new InputError(`Step ${index + 1} (${step.action}) ${problem}. No step was run.`)
  }
  const waits = steps.filter(({ action, target }) => action === 'wait' && !target)
  if (waits.reduce((sum, { value }) => sum + Number(value), 0) > MAX_WAIT_MS)
    throw new InputError(`Steps may wait ${MAX_WAIT_MS} ms in all. Wait for a target instead.`)
  return steps
}

function problemOf({ action, target, value }: Step): string | undefined {
  if (action === 'wait') {
    const isValid = target ? !value : /^\s*\d+\s*$/.test(value ?? '')
    return isValid ? undefined : 'takes either target, or value in milliseconds'
  }
  if (action === 'goto') return value && !target ? undefined : 'takes only value: a URL or a path'
  if (action === 'press') return value ? undefined : 'needs value: a key, such as Enter'
  if (!target) return 'needs target: a selector'
  if (action === 'fill' || action === 'select') return value === undefined ? 'needs value' : undefined
  return value ? 'takes no value' : undefined
}
