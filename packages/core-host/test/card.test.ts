import { EndpointFailure, failureFacts } from '@dsh-image/core-protocols'
import { seededRandom } from '@dsh-image/testkit'
import { expect, test } from 'vitest'
import { storedCardOf } from '../src/client/card/card-of.ts'
import { downloadName, nameOf } from '../src/client/picture/file-name.ts'
import { placeLabels } from '../src/client/picture/labels.ts'
import { GENERAL_WORDS } from '../src/client/words/general.ts'
import { READING_WORDS } from '../src/client/words/reading.ts'

test.each([
  ['out/logo.jpg', 'jpeg', 'logo.jpg'],
  ['C:\\shots\\IMG 01.JPEG', 'jpeg', 'IMG 01.JPEG'],
  ['photo.png', 'jpeg', 'photo.jpg'],
  ['v1.2/报告.pdf#page=3', 'png', '报告-page-3.png'],
  ['rec.mp4#t=12.5', 'png', 'rec-t-12.5.png'],
  ['https://example.com/avatar', 'webp', 'avatar.webp'],
  [undefined, 'png', 'image-0123456789abcdef.png'],
])('%s, holding %s, downloads as %s', (caption, format, name) => {
  expect(downloadName({ handle: 'image:0123456789abcdef', caption }, format)).toBe(name)
})

test('captions hold as many folders as tell them apart', () => {
  const images = ['ui/light/home.png', 'ui/dark/home.png', 'ui/dark/cart.png', 'home.png'].map((caption) => ({
    caption,
  }))
  expect(images.map((image) => nameOf(image, images))).toEqual([
    'light/home.png',
    'dark/home.png',
    'cart.png',
    'home.png',
  ])
})

test('labels stay inside the picture and off each other, wherever the boxes are', () => {
  const random = seededRandom(7)
  const frame = { width: 360, height: 240 }
  for (let round = 0; round < 300; round++) {
    const labelled = Array.from({ length: 6 }, () => {
      const [x, y] = [random() * 350, random() * 230]
      return { box: { x, y, width: random() * (360 - x), height: random() * (240 - y) }, width: 10 + random() * 190 }
    })
    const places = placeLabels(labelled, frame)
    expect(places[0]).toBeDefined()
    const placed = places.filter(Boolean)
    for (const a of placed) {
      expect(Math.min(a.x, a.y, frame.width - a.width - a.x, frame.height - a.height - a.y)).toBeGreaterThanOrEqual(0)
      const under = placed.filter(
        (b) => a.x < b.x + b.width && b.x < a.x + a.width && Math.abs(a.y - b.y) < a.height - 1e-9,
      )
      expect(under).toEqual([a])
    }
  }
})

test.each([
  ['Error: [object Object]', undefined, 'stopped'],
  ['Error: tool call aborted before dispatch', { code: 'ABORTED_BEFORE_DISPATCH' }, 'stopped'],
  ['Error: The user declined, so nothing was captured.', undefined, 'declined'],
  ['Error: a.png was not found.', undefined, 'failed'],
])('a stored call that has only the text %j', (text, error, ending) => {
  expect(storedCardOf({ content: [{ type: 'text', text }], isError: true, error }, '{}').ending).toBe(ending)
})

test.each([
  ['auth', { status: 401, quote: 'Bad key' }, 'HTTP 401: Bad key'],
  ['server', { status: 502 }, 'HTTP 502'],
  ['network', { code: 'ECONNREFUSED' }, 'ECONNREFUSED'],
  ['setting', { chinese: '工作流没有输出节点。' }, '工作流没有输出节点。'],
  ['malformed', {}, ''],
])('in Chinese, a failure of kind %s quotes no English of ours', (kind, details, quoted) => {
  const facts = failureFacts('eyes', new EndpointFailure(kind, 'Our own account', details))
  const wordings = [GENERAL_WORDS.zh['endpoint-failed'](facts), READING_WORDS.zh['endpoint-skipped'](facts)]
  expect(wordings.map((wording) => wording[2])).toEqual([quoted, quoted])
})

test('a stored failure that has no Chinese keeps its reason', () => {
  expect(GENERAL_WORDS.zh['endpoint-failed']({ endpoint: 'eyes', kind: 'auth', reason: 'Bad key' })[2]).toBe('Bad key')
})
