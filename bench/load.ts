// npm run load -- [--calls N]
import assert from 'node:assert/strict'
import { parseArgs } from 'node:util'
import { prepare } from '@dsh-image/testkit'
import { killDuringWrites } from './load/kills.ts'
import { levelOf, settledLevel } from './load/level.ts'
import { startRig } from './load/rig.ts'
import { runControl, runTraffic, timeSmallReads } from './load/traffic.ts'
import { duration, megabytes } from './measure.ts'

const { values } = parseArgs({ options: { calls: { type: 'string', default: '2000' } } })
const calls = Number(values.calls)
assert.ok(Number.isInteger(calls) && calls >= 1 && calls <= 10_000, '--calls takes a whole number, from 1 to 10000.')
const MEMORY_SLACK = 15e6
const MOST_DELAY_MS = 2000

await prepare()
const rig = await startRig()
try {
  // The first calls load libraries, which stay.
  await runTraffic(rig, 160)
  const start = await settledLevel(rig.host, { children: 0 })

  // The host keeps every conversation in memory, so its own growth for as many calls is measured first.
  await runControl(rig, calls)
  const before = await levelOf(rig.host)
  const hostGrowth = before.heldBytes - start.heldBytes

  const usual = (await timeSmallReads(rig, (count) => count === 5))[2] ?? 0
  const began = performance.now()
  let ended = false
  const [tally, times] = await Promise.all([
    runTraffic(rig, calls).finally(() => {
      ended = true
    }),
    timeSmallReads(rig, () => ended),
  ])
  console.log(`${calls} calls from 8 conversations in ${duration(performance.now() - began)}\n`)
  console.log('| Call | Fault | Ending | Count |\n|---|---|---|---|')
  for (const [row, count] of [...tally].sort()) console.log(`| ${row} | ${count} |`)

  const [median = 0, worst = 0] = [times[times.length >> 1], times.at(-1)]
  console.log(`\nA small read in a ninth conversation usually takes ${duration(usual)}.`)
  console.log(`Under load, ${times.length} took ${duration(median)} at the median and ${duration(worst)} at worst.`)

  const busy = await levelOf(rig.host)
  const after = await settledLevel(rig.host, before)
  console.log('\n| Level | Before | At the end | Once idle |\n|---|---|---|---|')
  for (const name of ['heldBytes', 'residentBytes', 'sockets', 'children', 'threads'] as const) {
    const shown = [before, busy, after].map((level) => (name.endsWith('Bytes') ? megabytes(level[name]) : level[name]))
    console.log(`| ${name} | ${shown.join(' | ')} |`)
  }
  console.log(`\nThe host alone holds ${megabytes(hostGrowth)} more after as many calls of its own read tool.`)
  assert.ok(after.heldBytes - before.heldBytes <= hostGrowth + MEMORY_SLACK, 'Memory did not return to its level')
  assert.ok(after.sockets <= before.sockets && after.children === 0, 'Sockets or child processes were left')

  console.log(await killDuringWrites(rig))
  // A slow machine can fail this check alone, so it comes after the others.
  assert.ok(worst - usual <= MOST_DELAY_MS, 'The load held up another conversation')
} finally {
  await rig.close()
}
