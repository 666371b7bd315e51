import { Button, wordsOf } from '@dsh-image/core-host/client'
import type { TestResult } from '@dsh-image/core-host/section-page'
import { useState } from 'react'
import type { Api } from '../../wire.ts'
import { useApp, useTask } from '../app.ts'
import { NoticeBox } from '../controls.tsx'
import { FailureNotice, TroubleNotice } from '../failure.tsx'
import { NotSent } from './notices.tsx'
import type { Endpoint } from './use-endpoint.ts'

type Test = ReturnType<typeof useTest>

/** Starts and stops an endpoint's test. The server half runs it and keeps its outcome, so the card may be left. */
export function useTest({ address, stored }: Endpoint) {
  const { store } = useApp()
  const call = useTask<Api['test'][1]>()
  const [wasStartedHere, setWasStartedHere] = useState(false)
  return {
    call,
    wasStartedHere,
    running: call.running || Boolean(stored?.test && 'running' in stored.test),
    start() {
      setWasStartedHere(true)
      call.start(async (signal) => store.call('test', await store.settledEdit(address), signal).finally(store.refresh))
    },
    stop: () =>
      call.start(() =>
        store
          .call('stopTest', address)
          .then(store.refresh)
          .then(() => ({})),
      ),
  }
}

/** The last test, or else the last failure in ordinary use. */
export function TestOutcome({ endpoint, test, isPaid }: { endpoint: Endpoint; test: Test; isPaid: boolean }) {
  const { words } = useApp()
  const { call, running, wasStartedHere: reveal } = test
  const { test: outcome, health } = endpoint.stored ?? {}
  // The card already says why such an endpoint fails.
  const needsFixing = Object.keys(endpoint.stored?.problems ?? {}).length > 0
  if (call.trouble) return <TroubleNotice heading={words.failed} trouble={call.trouble} />
  if (running) {
    return (
      <NoticeBox key="running" tone="busy" reveal={reveal} aside={<Button onClick={test.stop}>{words.stop}</Button>}>
        {words.testing}
      </NoticeBox>
    )
  }
  return (
    <>
      {call.value?.refusal && <NotSent endpoint={endpoint} refusal={call.value.refusal} onFixed={call.clear} />}
      {!outcome && !needsFixing && health && 'message' in health && <FailureNotice failure={health} />}
      {outcome && 'failure' in outcome && <FailureNotice failure={outcome.failure} reveal={reveal} />}
      {outcome && 'result' in outcome && <ResultNotice {...outcome.result} reveal={reveal} />}
      {outcome && 'stopped' in outcome && (
        <NoticeBox tone="plain">{words.sentences(words.stopped, isPaid ? words.mayBeCharged : '')}</NoticeBox>
      )}
    </>
  )
}

function ResultNotice({ ms, picture, reading, summary, reveal }: TestResult & { reveal: boolean }) {
  const { ctx, words } = useApp()
  const image = picture && <img className="dshs-test-image" data-made={!reading} src={picture} alt={words.testImage} />
  if (reading?.correct === false) {
    return (
      <NoticeBox tone="bad" aside={image} reveal={reveal}>
        {words.missedCode(reading.code, ms)}
        <p>{words.modelSaid(reading.answer)}</p>
      </NoticeBox>
    )
  }
  return (
    <NoticeBox tone="good" aside={image} reveal={reveal}>
      {summary ? wordsOf(ctx, summary) : reading ? words.readCode(reading.code, ms) : words.madeImage(ms)}
    </NoticeBox>
  )
}
