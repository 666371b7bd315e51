import { lstatSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createHome, type Host, type Json, PLUGINS, startHost } from '@dsh-image/testkit'
import { duration, median, megabytes, type Suite } from '../measure.ts'
import { usageOf } from '../usage.ts'

const footprint: Suite = async function* ({ runs }) {
  const bare = await startHost({ plugins: [] })
  const full = await startHost({ plugins: PLUGINS })
  try {
    // Boots vary by more than the difference sought, so the two alternate, many times.
    const boots = new Map([bare, full].map((host) => [host, [] as { ms: number; bytes: number }[]]))
    await Promise.all([bare.stop(), full.stop()])
    for (let run = 0; run < runs * 3; run++) for (const [host, samples] of boots) samples.push(await boot(host))
    const of = (host: Host, field: 'ms' | 'bytes') => median(boots.get(host)?.map((sample) => sample[field]) ?? [])
    const addedMs = of(full, 'ms') - of(bare, 'ms')
    yield {
      measure: 'Boot time added by all plugins',
      ours: `${duration(addedMs)}, ${((100 * addedMs) / of(bare, 'ms')).toFixed(1)}%`,
      baseline: `bare host ${duration(of(bare, 'ms'))}`,
      target: '≤ 6%',
    }
    yield {
      measure: 'Memory added after boot',
      ours: megabytes(of(full, 'bytes') - of(bare, 'bytes')),
      baseline: `bare host ${megabytes(of(bare, 'bytes'))}`,
      target: '≤ 18 MB',
    }

    const [without, ours] = await Promise.all([firstRequest(bare), firstRequest(full)])
    const hostTools = without.tools.map((tool: Json) => tool.function.name)
    const schemas = ours.tools.filter((tool: Json) => !hostTools.includes(tool.function.name))
    const promptBytes = ({ messages }: Json) => Buffer.byteLength(messages[0].content)
    yield {
      measure: 'Tool schemas on every request',
      ours: `${Buffer.byteLength(JSON.stringify(schemas))} bytes`,
      target: '≤ 7,500',
    }
    yield {
      measure: 'Prompt text on every request',
      ours: `${promptBytes(ours) - promptBytes(without)} bytes`,
      target: '≤ 1,000',
    }

    const lean = await createHome('web', { plugins: PLUGINS.filter((name) => name !== 'ocr') })
    yield {
      measure: "The profile's node_modules without OCR",
      ours: megabytes(installedSize(lean.home)),
      target: '≤ 65 MB',
    }
    yield { measure: 'The same with OCR', ours: megabytes(installedSize(full.home)) }
    await lean.remove()
  } finally {
    await Promise.all([bare.close(), full.close()])
  }
}

async function boot(host: Host) {
  const started = performance.now()
  await host.start()
  const ms = performance.now() - started
  await sleep(500)
  const { residentBytes } = usageOf(host)
  await host.stop()
  return { ms, bytes: residentBytes }
}

async function firstRequest(host: Host): Promise<Json> {
  await host.start()
  return (await (await host.chat()).send('Hello')).requests[0]?.body
}

function installedSize(home: string): number {
  const files = readdirSync(join(home, 'profiles/web/node_modules'), { recursive: true, withFileTypes: true })
  return files.reduce((sum, file) => sum + (file.isFile() ? lstatSync(join(file.parentPath, file.name)).size : 0), 0)
}

export default footprint
