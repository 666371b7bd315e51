import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chmod, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { createSecureServer } from 'node:http2'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { serve } from '@dsh-image/testkit'
import sharp from 'sharp'
import { expect, onTestFinished } from 'vitest'

export const noteSaying = (words) => expect.objectContaining({ text: expect.stringContaining(words) })

/** What Tesseract reads in a picture. */
export function textIn(input) {
  const env = { ...process.env, OMP_THREAD_LIMIT: '1' }
  return execFileSync('tesseract', ['-', '-', '--psm', '11'], { input, env, stdio: 'pipe' }).toString()
}

export async function colourAt(png, left, top) {
  return (await sharp(png).extract({ left, top, width: 1, height: 1 }).removeAlpha().raw().toBuffer()).toString('hex')
}

/** How many pixels have each of these colours. */
export async function countColours(png, ...colours) {
  const pixels = await sharp(png).removeAlpha().raw().toBuffer()
  const counts = new Map(colours.map((colour) => [Number.parseInt(colour, 16), 0]))
  for (let at = 0; at < pixels.length; at += 3) {
    const colour = pixels.readUIntBE(at, 3)
    if (counts.has(colour)) counts.set(colour, counts.get(colour) + 1)
  }
  return [...counts.values()]
}

export async function sizeOf(png) {
  const { width, height } = await sharp(png).metadata()
  return `${width}x${height}`
}

/** A server of HTML strings and handlers by path. `hits` lists the paths that were asked for. */
export async function startSite(pages = {}) {
  const hits = []
  const server = await serve((request, response) => {
    const { pathname } = new URL(request.url, 'http://site')
    hits.push(pathname)
    const page = pages[pathname]
    if (typeof page === 'function') return page(response, request)
    response.writeHead(page ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' })
    response.end(`<!doctype html>${page ?? 'Not found'}`)
  })
  return { ...server, pages, hits }
}

/** A local HTTPS server that takes WebSockets over HTTP/2 (RFC 8441), and over HTTP/1.1. `hits` lists the paths. */
export async function startHttp2Site(pages = {}) {
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout - -out -'
  const pem = execFileSync('openssl', request.split(' '), { stdio: 'pipe' })
  const options = { key: pem, cert: pem, allowHTTP1: true, settings: { enableConnectProtocol: true } }
  const hits = []
  const answer = ({ url }, response) => {
    hits.push(url)
    response.writeHead(200, { 'content-type': 'text/html' }).end(pages[url])
  }
  const server = createSecureServer(options, answer).on('connect', answer)
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return { url: `https://127.0.0.1:${server.address().port}`, pages, hits, close: () => void server.close() }
}

export const redirectTo = (location) => (response) => response.writeHead(302, { location }).end()

export async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'dsh-image-test-'))
  onTestFinished(() => rm(folder, { recursive: true, force: true }))
  return folder
}

export async function writeProgram(folder, name, script) {
  const path = join(folder, name)
  await writeFile(path, `#!/bin/sh\n${script}\n`)
  await chmod(path, 0o755)
  return path
}

export function runningProcesses() {
  return execFileSync('ps', ['-axww', '-o', 'pid=,ppid=,stat=,args='], { maxBuffer: 1e8 })
    .toString()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([pid, , state]) => pid && !state.startsWith('Z'))
    .map(([pid, parent, , ...args]) => ({ pid: Number(pid), parent: Number(parent), command: args.join(' ') }))
}

export function descendantsOf(pid, all = runningProcesses()) {
  return all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...descendantsOf(child.pid, all)])
}

export const stillRunning = (processes) =>
  runningProcesses().filter(({ pid }) => processes.some((each) => each.pid === pid))
