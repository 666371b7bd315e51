import { dayLogPath, dayOf, privateFolder, readLines, type UsageEntry } from '@dsh-image/core-host'
import { sumUsage } from './sum-usage.ts'
import type { UsageReport, UsageRow } from './wire.ts'

const MAX_DAYS = 400

/** The usage of the last `count` days, today included. */
export async function usageReport(count: number): Promise<UsageReport> {
  const now = new Date()
  const days = Array.from({ length: Math.min(count, MAX_DAYS) }, (_, ago) =>
    dayOf(new Date(now.getFullYear(), now.getMonth(), now.getDate() - ago, 12)),
  )
  const rows: UsageRow[] = []
  for (const day of days) {
    const entries = await readLines<UsageEntry>(dayLogPath(privateFolder('usage'), day))
    for (const [endpoint, own] of Map.groupBy(entries, (entry) => entry.endpoint))
      rows.push({ day, endpoint, ...sumUsage(own) })
  }
  return { days: days.reverse(), rows }
}
