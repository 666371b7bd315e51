import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { lostComments } from '../src/file/comments.ts'
import { withSection } from '../src/file/edit-yaml.ts'

const FILE = `# My settings
other:   {a: 1}
image-vision:
    prompt: |
        Describe it.
        # Be exact
    allowHosts: [nas,   printer]  # at home
    endpoints:
    # The cheap one
    -   baseUrl: "https://a.example/v1"   # Beijing
        # model: older
        model: 'small'   # enough
        apiKey: sk-a

#   - baseUrl: https://spare.example/v1
#     apiKey: sk-spare
    - { baseUrl: "http://localhost:1",  model: local }
    -
      model: third
      proxy:
    # The end of the list
last: true
`
const SECTION = parse(FILE)['image-vision']
const [first, second, third] = SECTION.endpoints
const edited = (changes, file = FILE) => withSection(file, 'image-vision', { ...SECTION, ...changes })

test.each([
  [{ endpoints: [{ ...first, model: 'large' }, second, third] }, "'small'", "'large'"],
  [{ endpoints: [first, { ...second, model: 'a, b' }, third] }, 'model: local', 'model: "a, b"'],
  [{ endpoints: [{ ...first, maxImages: 2 }, second, third] }, 'sk-a\n', 'sk-a\n        maxImages: 2\n'],
  [{ endpoints: [{ ...first, apiKey: undefined }, second, third] }, '        apiKey: sk-a\n', ''],
  [{ endpoints: [first, second, { ...third, proxy: 'p:1' }] }, 'proxy:\n', 'proxy: p:1\n'],
  [{ endpoints: [first, third] }, '    - { baseUrl: "http://localhost:1",  model: local }\n', ''],
  [{ endpoints: [first, second, third, { model: 'new' }] }, 'proxy:\n', 'proxy:\n    - model: new\n'],
  [{ allowHosts: ['nas', 'camera'] }, 'printer', 'camera'],
  [{ prompt: 'Short' }, '|\n        Describe it.\n        # Be exact', 'Short'],
])('%j changes only its own text', (changes, old, now) => {
  expect(edited(changes)).toBe(FILE.replace(old, now))
  const asOnWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`
  expect(edited(changes, asOnWindows(FILE))).toBe(asOnWindows(FILE.replace(old, now)))
})

test('a moved endpoint takes the comments above it along', () => {
  expect(edited({ endpoints: [third, first, second] })).toMatch(/proxy:\n {4}# The cheap one\n {4}- {3}baseUrl/)
})

test('a section is added at the end, or under its empty heading', () => {
  expect(withSection('a: 1 # one', 'b', { c: [2] })).toBe('a: 1 # one\nb:\n  c:\n    - 2\n')
  expect(withSection('b:\n#  c: 1\na: 1\n', 'b', { c: 2 })).toBe('b:\n  c: 2\n#  c: 1\na: 1\n')
})

test('a value that an alias shares is left to the host', () => {
  expect(withSection('a:\n  key: &key one\nb: *key\n', 'a', { key: 'two' })).toBeUndefined()
})

test('any series of edits is made in place, and keeps each comment that has a line of its own', () => {
  const value = fc.oneof(fc.string(), fc.nat(), fc.constantFrom(undefined, 'a\nb', '# c', 'true', { k: ['v'] }))
  const name = fc.constantFrom('baseUrl', 'model', 'apiKey', 'headers')
  const set = fc.tuple(fc.nat(2), name, value).map(([at, field, to]) => (list) => {
    const item = JSON.parse(JSON.stringify({ ...list[at], [field]: to }))
    return list.toSpliced(at, 1, item)
  })
  const remove = fc.nat(2).map((at) => (list) => list.toSpliced(at, 1))
  const check = (edits) => {
    let [text, { endpoints }] = [FILE, SECTION]
    for (const edit of edits) {
      endpoints = edit(endpoints)
      text = edited({ endpoints }, text)
      expect(parse(text)).toEqual({ ...parse(FILE), 'image-vision': { ...SECTION, endpoints } })
    }
    expect(lostComments(FILE, text).filter((lost) => !['# Beijing', '# enough'].includes(lost))).toEqual([])
  }
  const reverse = fc.constant((list) => list.toReversed())
  fc.assert(fc.property(fc.array(fc.oneof(set, remove, reverse), { maxLength: 6 }), check), { seed: 3, numRuns: 150 })
})

test('lost comments are counted, and a "#" inside a text is none', () => {
  expect(lostComments('a: 1 # x\n# x\nb: |\n  # text\nc: "#"\n', 'a: 2 # x\n')).toEqual(['# x'])
})
