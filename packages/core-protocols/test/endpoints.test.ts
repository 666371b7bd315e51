import { serve } from '@dsh-image/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { providerFailure } from '../src/endpoint/failure.ts'
import { resolveKey } from '../src/endpoint/secrets.ts'
import { parseBaseUrl } from '../src/endpoint/url.ts'
import { proxyFor } from '../src/net/proxy.ts'
import { PROTOCOLS, protocolName } from '../src/protocols/index.ts'
import { providerAt } from '../src/providers.ts'
import { askOnce, question, visionServer } from './support.ts'

function requestTo(pasted) {
  const base = parseBaseUrl(pasted)
  const target = { base, model: 'm', provider: providerAt(base) }
  return PROTOCOLS[protocolName('auto', base)].request({ ...question, maxOutputTokens: 5 }, target)
}

const GOOGLE = 'https://generativelanguage.googleapis.com'
const AZURE = 'https://res.openai.azure.com/openai'

test.each([
  ['  https://api.openai.com/v1/ \n', 'https://api.openai.com/v1/chat/completions'],
  ['api.openai.com', 'https://api.openai.com/v1/chat/completions'],
  ['https://api.openai.com/v1/chat/completions/', 'https://api.openai.com/v1/chat/completions'],
  ['https://api.openai.com/v1/responses', 'https://api.openai.com/v1/responses'],
  ['https://api.deepseek.com', 'https://api.deepseek.com/chat/completions'],
  ['https://api.deepseek.com/v1', 'https://api.deepseek.com/v1/chat/completions'],
  ['https://api.deepseek.com/anthropic', 'https://api.deepseek.com/anthropic/v1/messages'],
  ['https://dashscope-intl.aliyuncs.com', 'https://dashscope-intl.aliyuncs.com/compatible-mode/v1/chat/completions'],
  [
    'https://w.cn.maas.aliyuncs.com/compatible-mode',
    'https://w.cn.maas.aliyuncs.com/compatible-mode/v1/chat/completions',
  ],
  ['https://open.bigmodel.cn/api/paas/v4/', 'https://open.bigmodel.cn/api/paas/v4/chat/completions'],
  ['https://openrouter.ai/api', 'https://openrouter.ai/api/v1/chat/completions'],
  ['localhost:11434', 'http://localhost:11434/v1/chat/completions'],
  ['https://gateway.example/llm', 'https://gateway.example/llm/chat/completions'],
  ['https://res.openai.azure.com', `${AZURE}/v1/chat/completions`],
  [`${AZURE}/deployments/d/chat/completions?api-version=1`, `${AZURE}/deployments/d/chat/completions?api-version=1`],
  [`${AZURE}/deployments/d?api-version=1`, `${AZURE}/deployments/d/chat/completions?api-version=1`],
  ['https://api.anthropic.com', 'https://api.anthropic.com/v1/messages'],
  ['https://api.anthropic.com/v1/messages', 'https://api.anthropic.com/v1/messages'],
  ['https://api.anthropic.com/v1/chat/completions', 'https://api.anthropic.com/v1/chat/completions'],
  [GOOGLE, `${GOOGLE}/v1beta/models/m:streamGenerateContent?alt=sse`],
  [`${GOOGLE}/v1/models/other:generateContent`, `${GOOGLE}/v1/models/m:streamGenerateContent?alt=sse`],
  [`${GOOGLE}/v1beta/openai/`, `${GOOGLE}/v1beta/openai/chat/completions`],
])('%j is sent to %s', (pasted, address) => {
  expect(requestTo(pasted).url.href).toBe(address)
})

test.each([
  ['https://api.openai.com', { max_completion_tokens: 5, stream_options: { include_usage: true } }],
  ['https://api.moonshot.cn', { max_completion_tokens: 5 }],
  ['http://localhost:11434', { max_tokens: 5, stream_options: { include_usage: true } }],
  ['https://api.deepseek.com', { max_tokens: 5, thinking: { type: 'disabled' } }],
])('%s gets its own dialect', (pasted, fields) => {
  expect(requestTo(pasted).body).toEqual({ model: 'm', stream: true, messages: expect.anything(), ...fields })
})

test.each([
  [429, { error: { code: 'insufficient_quota', message: 'You exceeded your current quota' } }, 'openai', 'quota'],
  [429, { error: { code: 'insufficient_quota', message: 'Allocated quota exceeded' } }, 'dashscope', 'rate-limit'],
  [429, { error: { code: 'insufficient_quota', message: 'Free allocated quota exceeded' } }, 'dashscope', 'quota'],
  [400, { code: 'Arrearage', message: 'Access denied' }, 'dashscope', 'quota'],
  [403, { code: 'AllocationQuota.FreeTierOnly' }, 'dashscope', 'quota'],
  [400, { error: { code: 'data_inspection_failed' } }, 'dashscope', 'refused'],
  [429, { error: { code: '1113', message: '余额不足' } }, 'zhipu', 'quota'],
  [429, { error: { code: 1302, message: '并发数过高' } }, 'zhipu', 'rate-limit'],
  [400, { error: { code: '1301', message: '敏感内容' } }, 'zhipu', 'refused'],
  [429, { error: { type: 'exceeded_current_quota_error' } }, 'kimi', 'quota'],
  [403, { error: { code: 'AccountOverdueError' } }, 'ark', 'quota'],
  [
    400,
    { type: 'error', error: { type: 'invalid_request_error', message: 'Your credit balance is too low' } },
    '',
    'quota',
  ],
  [529, { type: 'error', error: { type: 'overloaded_error' } }, '', 'server'],
  [400, { error: { code: 400, message: 'API key not valid.', status: 'INVALID_ARGUMENT' } }, 'gemini', 'auth'],
  [
    429,
    { error: { status: 'RESOURCE_EXHAUSTED', details: [{ violations: [{ quotaId: 'ReqPerDay' }] }] } },
    '',
    'quota',
  ],
  [403, { error: { code: 403, message: 'Your input was flagged' } }, 'openrouter', 'refused'],
  [402, { error: { message: 'Payment required' } }, 'deepseek', 'quota'],
  [400, { error: 'Model does not support images' }, 'lmstudio', 'no-images'],
  [500, { error: { type: 'server_error', message: 'image input is not supported - hint: …' } }, '', 'no-images'],
  [500, { error: 'this model is missing data required for image input' }, 'ollama', 'no-images'],
  [404, { error: { code: 404, message: 'No endpoints found that support image input' } }, 'openrouter', 'no-images'],
  [400, { message: 'Invalid content type. image_url is only supported by certain models.' }, 'openai', 'no-images'],
  [400, { message: 'At most 0 image(s) may be provided in one request.' }, '', 'no-images'],
  [400, { message: 'small-7b is not a multimodal model' }, '', 'no-images'],
  [500, { message: '当前模型不支持图片输入' }, '', 'no-images'],
  [400, { message: 'This model does not support images larger than 5 MB' }, '', 'rejected'],
  [400, { message: 'The API does not support image/webp' }, '', 'rejected'],
  [400, { message: 'This model does not support multiple images.' }, '', 'rejected'],
  [400, { message: 'The format of this image is not supported' }, '', 'rejected'],
  [400, { message: '不支持图片格式 webp' }, '', 'rejected'],
  [404, { message: 'This model does not support image generation' }, '', 'not-found'],
  [408, {}, '', 'server'],
])('HTTP %d %j from %s is %s', (status, payload, providerId, kind) => {
  expect(providerFailure({ status, payload, providerId }).kind).toBe(kind)
})

test.each([
  [{ 'retry-after': '3' }, {}, 3000],
  [{ 'retry-after': '3', 'retry-after-ms': '250' }, {}, 250],
  [{ 'retry-after': 'Wed, 21 Oct 2015 07:28:00 GMT' }, {}, 0],
  [{}, { error: { details: [{ retryDelay: '1.5s' }] } }, 1500],
])('the wait in %j %j is %d ms', async (headers, body, retryAfterMs) => {
  const server = await visionServer({ respond: () => ({ status: 429, body, headers }) })
  await expect(askOnce(server.endpoint())).rejects.toMatchObject({ kind: 'rate-limit', details: { retryAfterMs } })
})

test('a long error is shortened only after its secrets are hidden', async () => {
  const server = await visionServer()
  server.queue.push({ status: 400, body: { message: `${'x'.repeat(370)} ${server.key} token-in-header` } })
  const { message, details } = await askOnce(server.endpoint()).catch((error) => error)
  expect(message).toContain('x [redacted]')
  expect(details.quote).toMatch(/^x+ \[redacted\]/)
  expect(message + details.quote).not.toContain('sk-')
})

test('keys are literal, env: or cred:, and an unset name is reported by field', async () => {
  const sources = {
    env: async (name) => ({ A: ' from-env\n' })[name],
    cred: async (name) => ({ A: 'from-cred' })[name],
  }
  const resolve = (setting) => resolveKey(setting, 'e[1]', sources)
  expect(await Promise.all(['Bearer sk-1', 'env:A', 'cred: A'].map(resolve))).toEqual(['sk-1', 'from-env', 'from-cred'])
  await expect(resolve('env:B')).rejects.toThrow('e[1].apiKey names the environment variable B, which is not set')
  await expect(resolve('cred:B')).rejects.toThrow('e[1].apiKey names the credential B, which is not set')
  await expect(resolve('env:sk-pasted-here')).rejects.toThrow(/^(?!.*pasted-here).*needs a name/)
  await expect(resolve('密钥')).rejects.toThrow('outside ASCII')
})

test.each([
  ['https://api.example.com', { HTTPS_PROXY: '127.0.0.1:7890' }, 'http://127.0.0.1:7890'],
  ['https://api.example.com', { http_proxy: 'http://p:1' }, undefined],
  ['https://api.example.com', { ALL_PROXY: 'socks5h://p:1' }, 'socks5://p:1'],
  ['https://api.example.com', { https_proxy: 'http://p:1', NO_PROXY: 'other.test, .example.com' }, undefined],
  ['https://api.example.com', { https_proxy: 'http://p:1', no_proxy: 'ample.com,example.com:80' }, 'http://p:1'],
  ['http://localhost:11434', { http_proxy: 'http://p:1' }, undefined],
])('%s with %j uses the proxy %s', (url, env, proxy) => {
  expect(proxyFor(new URL(url), undefined, env)).toBe(proxy)
})

test("an endpoint's own proxy carries its requests, and a dead one is named without its password", async () => {
  const server = await visionServer()
  const seen = []
  const proxy = await serve((request, response) => {
    seen.push([request.url, request.headers['proxy-authorization']])
    response.end(JSON.stringify({ choices: [{ message: { content: 'via proxy' } }] }))
  })
  onTestFinished(proxy.close)
  const endpoint = server.endpoint('openai-chat', { proxy: proxy.url.replace('//', '//me:hunter2@') })
  expect((await askOnce(endpoint)).text).toBe('via proxy')
  expect(seen).toEqual([[`${server.url}/v1/chat/completions`, `Basic ${btoa('me:hunter2')}`]])

  await proxy.close()
  const { message } = await askOnce(endpoint).catch((error) => error)
  expect(message).toMatch(/through the proxy 127\.0\.0\.1:\d+ failed/)
  expect(message).not.toContain('hunter2')
})
