// npm run bench -- [SUITE …] [--images FOLDER] [--runs N]
import { readdirSync } from 'node:fs'
import { availableParallelism, cpus } from 'node:os'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { prepare } from '@dsh-image/testkit'
import type { Suite } from './measure.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { images: { type: 'string' }, runs: { type: 'string', default: '5' } },
})
const known = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.ts$/, ''))
const unknown = positionals.find((name) => !known.includes(name))
if (unknown) throw new Error(`There is no suite "${unknown}". The suites are ${known.join(', ')}.`)
const runs = Number(values.runs)
if (!Number.isInteger(runs) || runs < 1) throw new Error('--runs takes a whole number, from 1.')

await prepare()
console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`)
const folder = values.images && resolve(process.env.INIT_CWD ?? '', values.images)
for (const name of positionals.length > 0 ? positionals : known) {
  const suite: Suite = (await import(`./suites/${name}.ts`)).default
  console.log(`\n## ${name}\n\n| Measure | Ours | Baseline | Target |\n|---|---|---|---|`)
  for await (const { measure, ours, baseline = '', target = '' } of suite({ folder, runs })) {
    console.log(`| ${measure} | ${ours} | ${baseline} | ${target} |`)
  }
}
