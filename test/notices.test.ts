import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { GENERAL_WORDS } from '../packages/core-host/src/client/words/general.ts'
import { READING_WORDS } from '../packages/core-host/src/client/words/reading.ts'

const textOf = (pattern) =>
  globSync(pattern)
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n')

const codesIn = (folder) =>
  [...textOf(`${folder}/src/**/*.ts`).matchAll(/\b(?:warning|remark)\(\s*'([\w-]+)'/g)].map(([, code]) => code)

test('the search for codes finds them', () => {
  expect(codesIn('packages/core-host')).toContain('reading-off')
})

// Types make sure that the Chinese words have every code of the English ones.
test.each(globSync('packages/{core,plugin}-*'))('every code of a note in %s has words for the person', (folder) => {
  const codes = codesIn(folder)
  const shared = { ...GENERAL_WORDS.en, ...READING_WORDS.en }
  const own = textOf(`${folder}/src/client/**/*.{ts,tsx}`)
  expect(codes.filter((code) => !(code in shared) && !new RegExp(`[ {]'?${code}'?[:,(]`).test(own))).toEqual([])
})
