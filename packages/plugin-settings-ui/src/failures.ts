import type { Operations } from '@dsh-image/core-host'
import { messageOf } from '@dsh-image/core-image'
import { at, EndpointFailure, type Problem, withoutFullStop } from '@dsh-image/core-protocols'
import type { Problems, Refusal, ShownFailure, Thrown } from './wire.ts'

/** Sorts the problems inside `place` by field. One with `place` itself gets the name "". */
export function byField(problems: Problem[], place: string): Problems {
  return Object.fromEntries(problems.map((problem) => [problem.path.slice(place.length + 1), problem]))
}

/** Why an edit can be neither stored nor used, if so. */
export function refusalOf({ problems = {}, needsConsent }: Refusal): Refusal | undefined {
  if (needsConsent) return { needsConsent }
  return Object.keys(problems).length > 0 ? { problems } : undefined
}

/** Leaves out the usual advice, which is written for a model. The page has its own, in the user's language. */
export function failureView(error: unknown): ShownFailure {
  if (!(error instanceof EndpointFailure))
    return { message: messageOf(error), problem: at(error, 'problem') as Problem | undefined }
  const { kind, reason, details } = error
  const { advice, status, code, quote, problem, chinese } = details
  const message = advice ? `${withoutFullStop(reason)}. ${advice}` : reason
  return { kind, message, status, code, quote, problem, chinese }
}

/** The channel passes on only an error's English message, so errors are sent as replies. */
export function withErrorsAsData<Name extends string>(operations: Operations<Name>): Operations<Name> {
  const guarded =
    (operation: Operations[string]): Operations[string] =>
    async (payload, signal) => {
      try {
        return await operation(payload, signal)
      } catch (error) {
        return { thrown: failureView(error) } satisfies Thrown
      }
    }
  return Object.fromEntries(
    Object.entries<Operations[string]>(operations).map(([name, operation]) => [name, guarded(operation)]),
  ) as Operations<Name>
}
