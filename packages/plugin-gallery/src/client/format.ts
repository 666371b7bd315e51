import type { Words } from './words.ts'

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
