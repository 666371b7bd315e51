import { FAILURE_WORDS, wordsOf } from '@dsh-image/core-host/client'
import type { ReactNode } from 'react'
import type { ShownFailure } from '../wire.ts'
import { useApp } from './app.ts'
import { NoticeBox } from './controls.tsx'
import type { Trouble } from './snapshot.ts'
import type { Words } from './words/en.ts'

/** Why a call to our server half failed. */
export function TroubleNotice({ heading, trouble, aside }: { heading: string; trouble: Trouble; aside?: ReactNode }) {
  const { words } = useApp()
  return (
    <NoticeBox tone="bad" aside={aside}>
      {heading}
      <p>{describeTrouble(words, trouble)}</p>
    </NoticeBox>
  )
}

export function describeTrouble(words: Words, { thrown }: Trouble): string {
  if (!thrown) return words.noAnswer
  return thrown.problem ? words.problem(thrown.problem.path, thrown.problem) : thrown.message
}

interface FailureProps {
  failure: ShownFailure
  /** Follows the usual advice. */
  advice?: string
  reveal?: boolean
}

/** Why an endpoint failed: the cause and the fix, then the details. */
export function FailureNotice({ failure, advice = '', reveal }: FailureProps) {
  const { ctx, words } = useApp()
  if (!failure.kind) return <TroubleNotice heading={words.failed} trouble={{ thrown: failure }} />
  const usual = wordsOf(ctx, FAILURE_WORDS)[failure.kind]
  // The usual advice on a setting is to open this page.
  const fix = failure.kind === 'setting' ? '' : usual.advice
  const details = words.failureDetails(failure)
  return (
    <NoticeBox tone="bad" reveal={reveal}>
      {words.sentences(words.sentence(usual.cause), fix, advice)}
      {details && <p>{details}</p>}
    </NoticeBox>
  )
}
