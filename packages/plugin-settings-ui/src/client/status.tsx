import { Button, FAILURE_WORDS, wordsOf } from '@dsh-image/core-host/client'
import { VISION } from '../wire.ts'
import { useApp } from './app.ts'
import { Dot, NoticeBox, type Tone } from './controls.tsx'
import { TroubleNotice } from './failure.tsx'

/** Whether everything on the page is stored. */
export function SaveState() {
  const { words, writes, written, typed, drafts, replacements } = useApp()
  const held = [...Object.values(typed), ...Object.values(drafts).filter((draft) => !draft?.isNew)].some(Boolean)
  const states: [applies: unknown, Tone, string][] = [
    [writes > 0, 'busy', words.saving],
    [written?.error || held || replacements.length > 0, 'bad', words.notSaved],
    [Object.values(drafts).some(Boolean), 'warn', words.draftNotSaved],
    [written, 'good', words.saved],
  ]
  const [, tone, text] = states.find(([applies]) => applies) ?? []
  return (
    <span className="dshs-save" role="status">
      {tone && <Dot tone={tone} />}
      {text}
    </span>
  )
}

/** Why the host could not be read or written, and what a write could not keep. */
export function HostTrouble() {
  const { words, store, page, loadError, written } = useApp()
  if (written?.error) {
    const retry = <Button onClick={store.retry}>{words.retry}</Button>
    return <TroubleNotice heading={words.saveFailed} trouble={written.error} aside={retry} />
  }
  if (loadError) return <TroubleNotice heading={words.loadFailed} trouble={loadError} />
  if (!page?.removedComments) return null
  const dismiss = <Button onClick={store.dismissComments}>{words.close}</Button>
  return (
    <NoticeBox tone="plain" aside={dismiss}>
      {words.commentsCopied(page.removedComments)}
    </NoticeBox>
  )
}

/** Where images go right now, and why that differs from the list. */
export function RouteState() {
  const { ctx, words, page } = useApp()
  if (!page) return null
  const { models, failed, skipped, automatic, ocr } = page.route
  const vision = page.sections.find(({ name }) => name === VISION)
  if (!vision?.values.enabled) return <NoticeBox tone="plain">{words.routeOff}</NoticeBox>
  const steps = models.map(({ model, at }) => words.routeStep(model, at))
  if (ocr) steps.push(words.routeOcr)
  const reasons = [
    ...skipped.map(({ model, problem }) => {
      const [label = ''] = words.fields[`endpoint.${problem.path.split('.').at(-1)}`] ?? []
      return words.routeSkipped(model, words.problem(label, problem))
    }),
    ...failed.map(({ model, kind, until, isPutBack }) => {
      const { cause } = wordsOf(ctx, FAILURE_WORDS)[kind]
      return isPutBack ? words.routePutBack(model, cause, new Date(until)) : words.routeStillTried(model, cause)
    }),
  ]
  if (models.length > 0) {
    return (
      <NoticeBox tone={reasons.length > 0 ? 'warn' : 'info'}>
        {words.route(steps)}
        {lines(reasons)}
      </NoticeBox>
    )
  }
  const isHeld = vision.problems.some(({ holds }) => holds)
  const why = automatic ? (ocr ? words.routeOcrOnly : words.routeNone) : isHeld ? words.routeHeld : words.routeBroken
  return (
    <NoticeBox tone={automatic ? 'plain' : 'bad'}>
      {ocr ? words.route(steps) : why}
      {lines(ocr ? [why, ...reasons] : reasons)}
    </NoticeBox>
  )
}

const lines = (texts: string[]) => [...new Set(texts)].map((text) => <p key={text}>{text}</p>)
