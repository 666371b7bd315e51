import { expect, test } from 'vitest'
import { hubOf } from '../src/hub.ts'
import { changeSection, rawSection } from '../src/settings/write.ts'
import { visionSection } from '../src/vision/settings.ts'

/** A stand-in for hosts where only rows have settings, which cannot be installed here. */
function rowsOnlyHost(rows) {
  const writes = []
  const settings = {
    describe: () =>
      Object.keys(rows)
        .filter((ns) => ns !== 'in-a-preset')
        .map((ns) => ({ ns, revision: 3 })),
    mutate: async (...write) => void writes.push(write),
  }
  const ctx = { root: {}, fiber: { name: 'test' }, get: () => settings }
  const read = () => ({ problems: [] })
  const hold = (name, holders) =>
    hubOf(ctx).sections.set(name, { holders: new Set(holders.map((each) => ({ ...each, read }))) })
  hold(
    'image-vision',
    Object.keys(rows).map((rowId) => ({ rowId, fields: visionSection.fields, config: () => rows[rowId] })),
  )
  hold('a', [{ rowId: 'a', fields: {}, config: () => ({ on: true }) }])
  return { ctx, writes }
}

test("a shared setting is written to every row's vision block, each at its revision", async () => {
  const { ctx, writes } = rowsOnlyHost({ a: {}, b: { prompt: 'Old', retries: 1 }, 'in-a-preset': {} })
  expect(rawSection(ctx, 'image-vision').current).toEqual({ prompt: 'Old', retries: 1 })
  await changeSection(ctx, 'image-vision', () => ({ enabled: false, retries: undefined }))
  const operations = [{ op: 'set', path: ['vision'], value: { prompt: 'Old', enabled: false } }]
  expect(writes).toEqual([
    ['a', operations, 3],
    ['b', operations, 3],
  ])
})

test("a plugin's own setting is written to its row", async () => {
  const { ctx, writes } = rowsOnlyHost({ a: {}, b: {} })
  await changeSection(ctx, 'a', () => ({ on: undefined, size: 2 }))
  expect(writes).toEqual([
    [
      'a',
      [
        { op: 'unset', path: ['on'] },
        { op: 'set', path: ['size'], value: 2 },
      ],
      3,
    ],
  ])
})
