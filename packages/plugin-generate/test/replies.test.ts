// A picture is taken from any wrapping, and nothing else is taken for one.
import { serve } from '@dsh-image/testkit'
import { afterAll, expect, test } from 'vitest'
import { canvas, generate, provider } from './support.ts'

const png = await canvas(300, 200).png().toBuffer()
const base64 = png.toString('base64')
const draft = (await canvas(30, 20).png().toBuffer()).toString('base64')
const data = `data:image/png;base64,${base64}`
const fetched = []
const files = await serve(({ url }, response) => response.end(fetched.push(url) && png))
afterAll(files.close)
const link = `${files.url}/out/a.png?Signature=a%2Bb&x=1`

const json = (body) => ({ status: 200, body })
const parts = (...parts) => ({ candidates: [{ finishReason: 'STOP', content: { parts } }] })
const chat = (message, finish_reason = 'stop') => json({ id: 'c-1', choices: [{ message, finish_reason }] })
const deltas = (text) => text.match(/.{1,37}/gs).map((content) => ({ choices: [{ delta: { content } }] }))
const completed = { type: 'image_generation.completed', b64_json: base64 }
const partial = { type: 'image_generation.partial_image', b64_json: draft }
const event = (payload) => `data: ${JSON.stringify(payload)}\n\n`

async function answer(name, reply) {
  const server = await provider()
  fetched.length = 0
  server.queue.push(reply)
  const outcome = await generate(server.endpoint(name))
  expect(server.requests).toHaveLength(1)
  return outcome
}

test.each([
  ['gemini', 'a Markdown data URL', json(parts({ text: `Here.\n![image](${data})` }))],
  ['gemini', 'folded base64', json(parts({ text: `![](${data.replace(/.{76}/g, '$&\n')})` }))],
  ['gemini', 'a Markdown link', json(parts({ text: `![图](${link} "title") [下载](${link}&download=1)` }))],
  ['gemini', 'fileData', json(parts({ fileData: { mimeType: 'image/png', fileUri: link } }))],
  [
    'gemini',
    'events',
    { events: [parts({ thought: true, inlineData: { data: draft } }), parts({ inline_data: { data: base64 } })] },
  ],
  ['gemini', 'a list of chunks', json([parts({ text: 'Here' }), parts({ inlineData: { data: base64 } })])],
  ['openai', 'events', { events: [partial, completed] }],
  [
    'openai',
    'events that break off',
    { raw: (response) => response.write(event(completed), () => response.destroy()) },
  ],
  ['openai', 'events that stay open', { raw: (response) => response.write(`${event(completed)}data: [DONE]\n\n`) }],
  ['openai', 'a chat reply', chat({ content: `![](${data})` })],
  ['openai', 'Markdown as the URL', json({ data: [{ url: `![image](${link})` }] })],
  ['openai', 'a Responses item', json({ output: [{ type: 'image_generation_call', result: base64 }] })],
  ['openai', 'plain text', { raw: (response) => response.end(`![](${link})`) }],
  ['dashscope', 'a text part', json({ output: { choices: [{ message: { content: [{ text: `![](${link})` }] } }] } })],
  ['dashscope', "a task's text", json({ output: { task_id: 't', task_status: 'SUCCEEDED', text: `![](${link})` } })],
  ['openai-chat', 'a field and the text', chat({ content: `![](${data})`, images: [{ b64_json: base64 }] })],
  ['openai-chat', 'two forms', chat({ content: `![](${link})`, images: [{ image_url: { url: data } }] })],
  ['openai-chat', 'a content part', chat({ content: [{ type: 'image_url', image_url: { url: link } }] })],
  ['openai-chat', 'a bare link', chat({ content: `See ${files.url}/terms. 图片：${link}。` })],
  ['openai-chat', 'an HTML tag', chat({ content: `<img alt="" src="${link.replace('&', '&amp;')}">` })],
  ['openai-chat', 'text cut into events', { events: [...deltas(`Drawing…\n![image](${data})`), '[DONE]'] }],
])('%s: a picture in %s is kept, once', async (name, _, reply) => {
  expect(await answer(name, reply)).toMatchObject({ images: [{ bytes: png }], failure: '' })
  expect(fetched.filter((path) => files.url + path !== link)).toEqual([])
})

test('different pictures in one reply are all kept, whatever their format', async () => {
  const avif = await canvas(40, 20).avif().toBuffer()
  const inlineData = { mimeType: 'image/avif', data: avif.toString('base64') }
  const { images } = await answer('gemini', json(parts({ inlineData }, { text: `![](${data})` })))
  expect(images.map(({ width }) => width).sort()).toEqual([300, 40])
})

test.each([
  ['words', chat({ content: `No. See ${files.url}/terms for why.` }), /made no image \(stop\) and said "No\./],
  ['thoughts', chat({ content: 'Which?', reasoning_content: `![](${link})` }), /said "Which\?"/],
  ['a refusal', chat({ content: null }, 'content_filter'), /content moderation/],
  ['an error', json({ error: { message: 'Busy', url: link } }), /Busy/],
  ['a web page', json(`<html><title>Sign in</title><img src="${link}">`), /titled "Sign in"/],
  ['a draft and an error', { events: [partial, { error: { message: 'Out of GPUs' } }] }, /Out of GPUs/],
  ['streamed words', { events: deltas('Please say which cat you mean, and in what style.') }, /which cat.*style/],
])('a reply of %s is named, and nothing is fetched', async (_, reply, cause) => {
  expect(await answer('openai-chat', reply)).toMatchObject({ images: [], failure: expect.stringMatching(cause) })
  expect(fetched).toEqual([])
})
