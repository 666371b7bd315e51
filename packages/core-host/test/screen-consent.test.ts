import { randomBytes } from 'node:crypto'
import { Context } from '@deepseek-ai/cordis'
import { expect, test } from 'vitest'
import { useSettings } from '../src/settings/use-settings.ts'
import { screenReceivers } from '../src/sources/screen-consent.ts'
import { addToRecord, idOf } from '../src/store/records.ts'

const section = {
  name: 'image-screenshot',
  fields: { approval: { kind: 'choice', default: 'ask', of: ['ask', 'never'] } },
}

test.each([
  [[], false],
  [['never'], true],
  [['never', 'never'], true],
  [['never', 'ask'], false],
  [['ask', 'never'], false],
])('with rows whose approval is %j, a capture goes to a new endpoint unasked: %s', async (rows, isSent) => {
  const root = new Context()
  for (const approval of rows) await root.plugin((ctx) => void useSettings(ctx, section, { approval }))
  const capture = { sha256: randomBytes(32).toString('hex') }
  await addToRecord(idOf(capture.sha256), { screen: [] })
  const { allowed } = await screenReceivers(root, [capture], [{ label: 'new' }], {})
  expect(allowed).toHaveLength(Number(isSent))
})
