import type { Words } from './words.ts'

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`
  // 999,500 bytes round to 1 MB, and not to 1000 kB.
  const power = Math.min(3, Math.floor(Math.log10(bytes * 1.0005) / 3))
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${'kMG'[power - 1]}B`
}

const formats = new Map<string, Intl.DateTimeFormat>()

/** Making a format takes far longer than using one, and the grid has many dates. */
export function formatDate(date: number | Date, { locale }: Words, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify([locale, options])
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, options)
  formats.set(key, format)
  return format.format(date)
}

/** The time of day for today, else the day, with its year if that is another. */
export function formatBriefly(time: number, words: Words): string {
  const [date, now] = [new Date(time), new Date()]
  if (date.toDateString() === now.toDateString()) return formatDate(date, words, { timeStyle: 'short' })
  const year = date.getFullYear() === now.getFullYear() ? undefined : 'numeric'
  return formatDate(date, words, { year, month: 'short', day: 'numeric' })
}
