// A regex that backtracks shows itself on a short piece that is repeated many times and then does not match.
import { seededRandom } from '@dsh-image/testkit'
import { expect, test } from 'vitest'
import { maskSecrets } from '../packages/core-host/src/settings/embedded-secrets.ts'
import { parseSection } from '../packages/core-host/src/settings/parse.ts'
import { misplacedInFile } from '../packages/core-host/src/vision/misplaced.ts'
import { visionSection } from '../packages/core-host/src/vision/settings.ts'
import { EndpointFailure } from '../packages/core-protocols/src/endpoint/errors.ts'
import { describeBody, providerFailure } from '../packages/core-protocols/src/endpoint/failure.ts'
import { payloadsOf } from '../packages/core-protocols/src/protocols/payloads.ts'
import { asImageData } from '../packages/core-vision/src/boundary.ts'
import { conventionOf } from '../packages/core-vision/src/modes/box-conventions.ts'
import { parseBoxes } from '../packages/core-vision/src/modes/box-reply.ts'
import { parseLooseJson } from '../packages/core-vision/src/modes/loose-json.ts'
import { withoutThoughts } from '../packages/core-vision/src/session/answer-text.ts'

const PIECES = [
  ...' \t\n:,."\'`<>/\\[]{}()|-_=&?@#$*1a图',
  ...'data: ,```,json,<think>,</think>,<title>,<box>,<ref>,<point x=",http://,env:,{{,bbox_2d,0.5,key,\r\n'.split(','),
]
const LENGTH = 60_000
const RUNS = 150
// Linear work on such a text takes milliseconds, and quadratic work takes several seconds.
const MOST_CPU_MS = 1000

const endpoint = (text) => ({ baseUrl: text, model: text, apiKey: text, proxy: text, requestTemplate: text })

const PARSERS = {
  'a reply': (text) =>
    Array.fromAsync(payloadsOf({ body: [Buffer.from(text)] })).catch((error) =>
      expect(error).toBeInstanceOf(EndpointFailure),
    ),
  'an error': (text) => [describeBody(text), providerFailure({ status: 400, payload: { error: { message: text } } })],
  'an answer': (text) => asImageData(withoutThoughts({ text }, 'glm-thinking', 'json').text),
  'loose JSON': parseLooseJson,
  boxes: (text) => parseBoxes(text, conventionOf('qwen3-vl')),
  settings: (text) => [
    parseSection(visionSection, { [text]: 1, retries: text, allowHosts: text, endpoints: [endpoint(text)] }),
    Object.entries(endpoint(text)).map(([field, value]) => maskSecrets(field, value)),
    misplacedInFile({ [text]: { [text]: 1 } }, () => false),
  ],
}

test.each(Object.keys(PARSERS))('%s is parsed in bounded time', async (name) => {
  const random = seededRandom(7)
  const some = (most) =>
    Array.from({ length: 1 + Math.floor(random() * most) }, () => PIECES[Math.floor(random() * PIECES.length)]).join('')
  for (const unit of [...PIECES, ...Array.from({ length: RUNS }, () => some(4))]) {
    const [start, end] = [random() < 0.3 ? '' : some(3), some(3)]
    const before = process.cpuUsage()
    await PARSERS[name](start + unit.repeat(LENGTH / unit.length) + end)
    expect(process.cpuUsage(before).user / 1000, JSON.stringify([start, unit, end])).toBeLessThan(MOST_CPU_MS)
  }
})
