import { describeProblem } from '@dsh-image/core-protocols'
import { expect, test } from 'vitest'
import { lineOf } from '../src/compat/settings-file.ts'
import { parseSection } from '../src/settings/parse.ts'
import { visionSection } from '../src/vision/settings.ts'

const parse = (raw) => parseSection(visionSection, raw)
const local = { baseUrl: 'http://localhost:11434', model: 'm' }

test('an empty section gives the documented defaults', () => {
  expect(parse(null)).toEqual({
    problems: [],
    value: {
      enabled: true,
      endpoints: [],
      prompt: '',
      retries: 2,
      hedgeAfterMs: 15_000,
      cache: { enabled: true, ttlSeconds: 86_400, maxEntries: 1000 },
      allowHosts: [],
    },
  })
})

test('values are read as people type them', () => {
  const endpoints = [
    { ...local, model: 4, apiKey: null, protocol: 'Gemini', timeoutMs: '30_000', headers: { 'x-n': 1 } },
  ]
  expect(parse({ enabled: 'no', retries: ' 1 ', allowHosts: 'nas, 10.0.0.2', prompt: null, endpoints })).toMatchObject({
    problems: [],
    value: {
      enabled: false,
      retries: 1,
      allowHosts: ['nas', '10.0.0.2'],
      endpoints: [{ settings: { model: '4', protocol: 'gemini', timeoutMs: 30_000, headers: { 'x-n': '1' } } }],
    },
  })
})

test.each([
  [{ retries: -1 }, 'retries must be a whole number'],
  [{ cache: { enabled: 'maybe' } }, 'cache.enabled must be true or false'],
  [{ cache: false }, 'cache must be a mapping of enabled'],
  [{ endpoint: [local] }, 'endpoint is not a setting; write "endpoints: "'],
  [{ endpoints: local }, 'endpoints must be a list'],
  [{ endpoints: [local, { baseUrl: local.baseUrl }] }, 'endpoints[1].model is missing'],
  [{ endpoints: [{ ...local, baseUrl: 'https://api.example.com' }] }, 'endpoints[0].apiKey is missing'],
  [{ endpoints: [{ ...local, baseUrl: 'ftp://x' }] }, 'endpoints[0].baseUrl is not an http'],
  [{ endpoints: [{ ...local, protocol: 'grpc' }] }, 'endpoints[0].protocol must be one of auto,'],
  [{ endpoints: [{ ...local, protocol: 'custom' }] }, 'endpoints[0].requestTemplate is missing'],
  [{ endpoints: [{ ...local, 'apiKey:sk-secret': null }] }, 'endpoints[0].apiKey… is not a setting; write "apiKey: "'],
  [{ endpoints: [{ ...local, authHeader: 'Bearer sk-secret' }] }, 'endpoints[0].authHeader must be the name'],
  [{ endpoints: [{ hostProvider: 'p' }] }, 'endpoints[0].model is missing'],
  [{ endpoints: [{ hostProvider: 'p', model: 'm', apiKey: 'sk-secret' }] }, 'endpoints[0].apiKey cannot be used'],
])('%j is reported by field, without its value', (raw, problem) => {
  const { problems } = parse(raw)
  expect(problems.map((each) => describeProblem(each))).toEqual([expect.stringContaining(`image-vision.${problem}`)])
  expect(JSON.stringify(problems)).not.toContain('sk-secret')
})

test.each([
  ['image-vision.endpoints[1].baseUrl', 7],
  ['image-vision.endpoints[1].model', 6],
  ['image-vision.endpoints[0].apiKey…', 5],
  ['image-vision.cache.enabled', 2],
  ['image-generate.endpoints', undefined],
])('%s is on line %s, or as much of it as the file has', (path, line) => {
  const text = `\uFEFFother: { model: m }
"Image_Vision":
  endpoints: # model: x
    - { model: m,
        apiKey:sk-123 }
    - id: second
      base_url: x`
  expect(lineOf({ text }, path)).toBe(line)
})
