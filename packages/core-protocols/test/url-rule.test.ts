import { lookup as dnsLookup } from 'node:dns'
import { isIP } from 'node:net'
import { promisify } from 'node:util'
import { serve } from '@dsh-image/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { never } from '../../core-image/test/support.ts'
import { download } from '../src/net/download.ts'
import { guardUrl, judgeUrl } from '../src/net/url-rule.ts'

vi.mock('node:dns', { spy: true })

// Only the rule is asked here. Nothing connects to these addresses.
function verdict(url, rule = {}, address = undefined) {
  try {
    return judgeUrl(new URL(url), { allowHosts: [], ...rule }, address).isPublic ? 'public' : 'allowed'
  } catch {
    return 'refused'
  }
}

test.each([
  ['https://example.com/a.png', {}, undefined, 'public'],
  ['http://localhost:3000', {}, '::1', 'allowed'],
  ['http://127.1', {}, undefined, 'allowed'],
  ['http://192.168.1.5', {}, undefined, 'refused'],
  ['http://169.254.1.1', {}, undefined, 'refused'],
  ['http://[::ffff:10.0.0.1]', {}, undefined, 'refused'],
  ['http://[64:ff9b::10.0.0.1]', {}, undefined, 'refused'],
  ['http://[fd00::1]', {}, undefined, 'refused'],
  ['http://0xa000001', {}, undefined, 'refused'],
  ['http://nas.local', {}, undefined, 'refused'],
  ['https://example.com', {}, '10.1.2.3', 'refused'],
  ['https://example.com', {}, '198.18.0.7', 'public'],
  ['http://198.18.0.7', {}, undefined, 'refused'],
  ['https://example.com', {}, 'fdfe:dcba:9876::7', 'public'],
  ['http://[fdfe:dcba:9876::7]', {}, undefined, 'refused'],
  ['http://nas.lan', {}, '198.18.0.7', 'refused'],
  ['http://nas.lan', { allowHosts: ['nas.lan'] }, '198.18.0.7', 'allowed'],
  ['http://nas.local:8080', { allowHosts: ['NAS.local'] }, '192.168.1.5', 'allowed'],
  ['http://nas.local', { allowHosts: ['192.168.1.5'] }, '192.168.1.5', 'allowed'],
  ['http://nas.local:81', { allowHosts: ['http://nas.local:8080/'] }, '192.168.1.5', 'refused'],
  ['https://nas/', { allowHosts: ['nas:443'] }, '192.168.1.5', 'allowed'],
  ['http://nas/', { allowHosts: ['nas:80'] }, '192.168.1.5', 'allowed'],
  ['http://nas:8080/', { allowHosts: ['nas:80'] }, '192.168.1.5', 'refused'],
  ['http://127.0.0.1', { publicOnly: true }, undefined, 'refused'],
  ['http://nas.local', { publicOnly: true, allowHosts: ['nas.local'] }, '192.168.1.5', 'refused'],
  ['ftp://example.com', {}, undefined, 'refused'],
])('%s with %j at %s is %s', (url, rule, address, expected) => {
  expect(verdict(url, rule, address)).toBe(expected)
})

function lookUp(...answers) {
  const found = answers.map((address) => ({ address, family: isIP(address) }))
  dnsLookup.mockImplementationOnce((_host, _options, done) => done(null, found))
  const { lookup } = guardUrl(new URL('https://example.com'), { allowHosts: [] }, false)
  return promisify(lookup)('example.com', { all: true })
}

test.each([[['203.0.113.9', '10.0.0.1']], [['fc00::7']], [['192.168.1.5', 'fc00::7']], [['198.18.0.7', 'fe80::1']]])(
  'a socket gets no address when the name resolves to %j',
  async (answers) => {
    await expect(lookUp(...answers)).rejects.toThrow(/is a private address.*image-vision\.allowHosts/)
  },
)

test.each([
  ['sing-box', 'fc00::7', '198.18.0.7'],
  ['a proxy client with ranges of its own', 'fd12:3456::7', '28.0.0.7'],
])('behind the fake-IP DNS of %s, a socket gets the IPv4 address alone', async (_client, ipv6, address) => {
  expect(await lookUp(ipv6, address)).toEqual([{ address, family: 4 }])
})

test('downloads follow redirects, but not from a public host to this machine', async () => {
  const paths = []
  const server = await serve((request, response) => {
    paths.push(request.url)
    if (request.url.endsWith('/moved')) response.writeHead(302, { location: `${server.url}/here` }).end()
    else response.writeHead(request.url === '/here' ? 200 : 404).end('bytes')
  })
  onTestFinished(server.close)
  const get = (url, proxy) => download(new URL(url), { allowHosts: [], signal: never, proxy })
  expect(String(await get(`${server.url.replace('127.0.0.1', 'localhost')}/moved`))).toBe('bytes')
  await expect(get(`${server.url}/gone?token=secret`)).rejects.toThrow(/\/gone: the server answered HTTP 404/)

  // The local server plays the proxy, and so the public host.
  paths.length = 0
  await expect(get('http://public.example/moved', server.url)).rejects.toThrow('A public URL led to')
  expect(paths).toEqual(['http://public.example/moved'])
})

test.each([
  ['UTF-8', '/\xe5\x9b\xbe.png', '/%E5%9B%BE.png'],
  ['GBK', '/\xcd\xbc.png', '/%CD%BC.png'],
])('a redirect to a name in raw %s asks for those bytes', async (_encoding, location, path) => {
  const server = await serve((request, response) => {
    if (request.url === '/moved') response.writeHead(302, { location }).end()
    else response.end(request.url)
  })
  onTestFinished(server.close)
  expect(String(await download(new URL('/moved', server.url), { allowHosts: [], signal: never }))).toBe(path)
})
