import { hasBrokenMask, maskSecrets, unmaskSecrets, visionSection } from '@dsh-image/core-host'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { identify, knownAs } from '../src/endpoints/identity.ts'
import { mergeEndpoint } from '../src/endpoints/merge.ts'

const { fields } = visionSection.fields.endpoints
const stored = {
  baseUrl: 'https://a.example/v1?key=k1',
  model: 'm',
  apiKey: 'cred:A',
  proxy: 'p:1',
  headers: { h: 'v' },
  extraBody: { token: 't1', top_k: 1 },
}

test.each([
  ['https://a.example/v1', 'https://a.example/v1'],
  ['https://a.example/@cf/v1?api-version=2025', 'https://a.example/@cf/v1?api-version=2025'],
  ['https://a.example?key=k&api-version=1&bare#k', 'https://a.example?key=•••&api-version=1&•••#•••'],
  ['https://me:p@ss@a.example/v1', 'https://•••@a.example/v1'],
  ['me:pass@a.example', '•••@a.example'],
])('%s is shown as %s, and restored', (address, shown) => {
  expect(maskSecrets('baseUrl', address)).toBe(shown)
  expect(unmaskSecrets('baseUrl', shown, address)).toBe(address)
})

test.each([
  ['baseUrl', 'https://a.example/v1?key=••', true],
  ['baseUrl', 'https://a.example/•••x/v1', true],
  ['baseUrl', 'https://a.example/•••/v1?key=•••', false],
  ['requestTemplate', '{"token": "•••", "hint": "• one • two"}', false],
])('%s %s has a broken mask: %s', (name, typed, isBroken) => {
  expect(hasBrokenMask(name, typed)).toBe(isBroken)
})

test.each(['https://b.example/v1', 'http://a.example/v1', 'https://a.example:8443/v1'])(
  '%s needs consent',
  (baseUrl) => {
    const { origin } = new URL(baseUrl)
    const merge = (consent) => mergeEndpoint(fields, stored, { typed: { baseUrl: `${baseUrl}?key=•••` }, consent })
    const bare = { baseUrl: `${baseUrl}?key=`, model: 'm', extraBody: { token: '', top_k: 1 } }
    expect(merge()).toEqual({ raw: bare, needsConsent: origin })
    expect(merge({ origin: 'https://c.example', keep: true })).toEqual({ raw: bare, needsConsent: origin })
    expect(merge({ origin, keep: false })).toEqual({ raw: bare })
    expect(merge({ origin, keep: true })).toEqual({ raw: { ...stored, baseUrl: `${baseUrl}?key=k1` } })
  },
)

test('a new address with a new key needs no consent, but the old headers still do', () => {
  const typed = { baseUrl: 'https://b.example', apiKey: 'new' }
  const old = { baseUrl: 'https://a.example', apiKey: 'old' }
  expect(mergeEndpoint(fields, old, { typed })).toEqual({ raw: typed })
  expect(mergeEndpoint(fields, { ...old, headers: { h: 'v' } }, { typed }).needsConsent).toBe('https://b.example')
})

test('ids follow endpoints through any reordering, also those that differ only in their keys', () => {
  const list = ['a', 'b', 'c', 'd'].map((apiKey) => ({ baseUrl: 'https://a.example', model: 'm', apiKey }))
  const before = identify(list, [])
  const check = (kept) =>
    void expect(
      identify(
        kept.map(({ raw }) => raw),
        before.map(knownAs),
      ),
    ).toEqual(kept)
  fc.assert(fc.property(fc.shuffledSubarray(before), check), { seed: 7 })
})

test('an id never passes to another server, or to one of several look-alikes', () => {
  const before = identify([stored], [])
  const ids = (list) => identify(list, before.map(knownAs)).map(({ id }) => id)
  expect(ids([{ ...stored, model: 'n' }])).toEqual([before[0].id])
  expect(ids([{ ...stored, baseUrl: 'https://b.example' }])).not.toContain(before[0].id)
  expect(
    ids([
      { ...stored, model: 'n' },
      { ...stored, model: 'o' },
    ]),
  ).not.toContain(before[0].id)
})
