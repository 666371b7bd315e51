import { formatBytes } from '@dsh-image/core-host/client'
import { useState } from 'react'
import { sumUsage } from '../sum-usage.ts'
import { type Amounts, MEASURES, type Measure, type UsageReport, type UsageRow } from '../wire.ts'
import { useApp, useReply } from './app.ts'
import { Choice, FailureMessage } from './controls.tsx'
import { formatDate } from './format.ts'
import type { Words } from './words.ts'

const PERIODS = [7, 30, 90]
// Paul Tol's "bright" scheme, which stays distinct with colour blindness.
const COLOURS = ['#4477aa', '#ee6677', '#228833', '#ccbb44', '#66ccee', '#aa3377', '#bbbbbb']

const formatAmount = (amount: number, measure: Measure, { locale }: Words) =>
  measure === 'bytesUploaded' ? formatBytes(amount) : amount.toLocaleString(locale)

const formatDay = (day: string, words: Words) =>
  formatDate(new Date(`${day}T12:00`), words, { month: 'short', day: 'numeric' })

export function UsageView() {
  const { words } = useApp()
  const [days, setDays] = useState(30)
  const [measure, setMeasure] = useState<Measure>('requests')
  const { reply, error, isLoading, reload } = useReply('usage', { days })
  const total = sumUsage(reply?.rows ?? [])
  const endpoints = [...new Set(reply?.rows.map(({ endpoint }) => endpoint))].sort()
  const periods = PERIODS.map((value) => ({ value, text: words.days(value) }))
  return (
    <div className="dshg-scroll dshg-usage" aria-busy={isLoading}>
      <Choice label={words.period} options={periods} value={days} onChange={setDays} />
      <FailureMessage cause={error} onRetry={reload} />
      {reply && endpoints.length > 0 ? (
        <>
          <div className="dshg-totals">
            {MEASURES.map((each) => (
              <button key={each} type="button" aria-pressed={each === measure} onClick={() => setMeasure(each)}>
                <span>{words.measures[each]}</span> <strong>{formatAmount(total[each], each, words)}</strong>
              </button>
            ))}
          </div>
          <Chart report={reply} endpoints={endpoints} measure={measure} />
          <Table rows={reply.rows} endpoints={endpoints} />
          <p>{words.usageNote}</p>
        </>
      ) : (
        !error && (
          <div className="dshg-blank">
            <p>{reply ? words.noUsage : words.loading}</p>
          </div>
        )
      )}
    </div>
  )
}

const colourOf = (endpoint: string, endpoints: string[]) => COLOURS[endpoints.indexOf(endpoint) % COLOURS.length]

/** A stacked bar for each day. The table has the same numbers, and is its legend. */
function Chart({
  report: { days, rows },
  endpoints,
  measure,
}: {
  report: UsageReport
  endpoints: string[]
  measure: Measure
}) {
  const { words } = useApp()
  const bars = days.map((day) => ({
    day,
    parts: endpoints.flatMap((each) => rows.filter((row) => row.day === day && row.endpoint === each)),
  }))
  const highest = Math.max(...bars.map(({ parts }) => sumUsage(parts)[measure]))
  return (
    <div className="dshg-chart" role="img" aria-label={words.perDay(words.measures[measure])}>
      <span>{formatAmount(highest, measure, words)}</span>
      <div className="dshg-bars">
        {bars.map(({ day, parts }) => (
          <div key={day} title={`${formatDay(day, words)}: ${formatAmount(sumUsage(parts)[measure], measure, words)}`}>
            {parts.map(({ endpoint, [measure]: amount }) => (
              <i
                key={endpoint}
                style={{ height: `${(100 * amount) / (highest || 1)}%`, background: colourOf(endpoint, endpoints) }}
              />
            ))}
          </div>
        ))}
      </div>
      <span>{formatDay(days[0] as string, words)}</span>
      <span>{formatDay(days.at(-1) as string, words)}</span>
    </div>
  )
}

function Table({ rows, endpoints }: { rows: UsageRow[]; endpoints: string[] }) {
  const { words } = useApp()
  const line = (when: string, endpoint: string, usage: Amounts) => (
    <tr key={`${when} ${endpoint}`}>
      <td>{when}</td>
      <th scope="row">
        <i style={{ background: colourOf(endpoint, endpoints) }} />
        {words.endpointName(endpoint)}
      </th>
      {MEASURES.map((measure) => (
        <td key={measure}>{usage[measure] ? formatAmount(usage[measure], measure, words) : '–'}</td>
      ))}
    </tr>
  )
  return (
    <table className="dshg-table" aria-label={words.usage}>
      <thead>
        <tr>
          {[words.day, words.endpoint, ...MEASURES.map((measure) => words.measures[measure])].map((text) => (
            <th key={text} scope="col">
              {text}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="dshg-table-totals">
        {endpoints.map((each) =>
          line(words.wholePeriod, each, sumUsage(rows.filter(({ endpoint }) => endpoint === each))),
        )}
      </tbody>
      <tbody>{rows.map((row) => line(formatDay(row.day, words), row.endpoint, row))}</tbody>
    </table>
  )
}
