import { lstatSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createHome, type Host, type Json, PLUGINS, startHost } from '@dsh-image/testkit'
import { duration, median, medianInterval, megabytes, type Suite } from '../measure.ts'
import { usageOf } from '../usage.ts'

interface Boot {
  ms: number
  bytes: number
}

// One pair's difference varies by about a third of the target, so the median needs many.
const PAIRS_PER_RUN = 10

const footprint: Suite = async function* ({ runs }) {
  const bare = await startHost({ plugins: [] })
  const full = await startHost({ plugins: PLUGINS })
  try {
    await Promise.all([bare.stop(), full.stop()])
    const pairs = await bootInPairs(bare, full, runs * PAIRS_PER_RUN)
    const added = (field: keyof Boot) => pairs.map((pair) => pair.full[field] - pair.bare[field])
    const ofBare = (field: keyof Boot) => median(pairs.map((pair) => pair.bare[field]))
    const shares = pairs.map((pair) => pair.full.ms / pair.bare.ms - 1)
    yield {
      measure: `Boot time added by all plugins, in ${pairs.length} pairs of boots`,
      ours: `${duration(median(added('ms')))}, ${withInterval(shares, (share) => `${(100 * share).toFixed(1)}%`)}`,
      baseline: `bare host ${duration(ofBare('ms'))}`,
      target: '≤ 6%',
    }
    yield {
      measure: 'Memory added after boot',
      ours: withInterval(added('bytes'), megabytes),
      baseline: `bare host ${megabytes(ofBare('bytes'))}`,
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

/** Boots that follow each other meet the same load on the machine. The order alternates, so that it favours neither. */
async function bootInPairs(bare: Host, full: Host, count: number) {
  const pairs: { bare: Boot; full: Boot }[] = []
  while (pairs.length < count) {
    if (pairs.length % 2 === 0) pairs.push({ bare: await boot(bare), full: await boot(full) })
    else pairs.push({ full: await boot(full), bare: await boot(bare) })
  }
  return pairs
}

function withInterval(values: number[], format: (value: number) => string): string {
  return `${format(median(values))} (95% interval ${medianInterval(values).map(format).join(' to ')})`
}

async function boot(host: Host): Promise<Boot> {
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
