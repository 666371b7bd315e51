import { openImage } from '@dsh-image/core-image'
import { drawPage } from '@dsh-image/testkit'
import { expect, test, vi } from 'vitest'
import { visionServer } from '../../core-protocols/test/support.ts'
import { surveyText } from '../src/fit/survey/survey.ts'
import { pipelineOf, read } from './support.ts'

vi.mock('../src/fit/survey/survey.ts', { spy: true })

test('an image is surveyed once, however many endpoints are tried', async () => {
  const server = await visionServer()
  server.respond = ({ protocol }) => (protocol === 'gemini' ? 'Read.' : { status: 401, body: {} })
  const endpoints = [server.endpoint(), server.endpoint('gemini', { maxPixels: 2_000_000 })]
  const { data } = await drawPage({ width: 1200, height: 3000, fontSize: 14 })
  expect((await read([await openImage(data, 'page')], pipelineOf(endpoints))).text).toBe('Read.')
  expect([server.requests.length, surveyText.mock.calls.length]).toEqual([2, 1])
})
