import type { HistoryEntry } from '@dsh-image/core-host'
import type { Catalogue } from './catalogue.ts'
import type { GalleryPage, Item, Kind, Query } from './wire.ts'

const MAX_TITLE_LENGTH = 120

/** The newest `count` images that match. Every word of the search must be found, in any order and case. */
export function list(
  catalogue: Catalogue,
  { conversations, workspace, kind, search = '' }: Query,
  count: number,
): GalleryPage {
  const words = folded(search).split(/\s+/).filter(Boolean)
  const isInScope = ({ origin }: HistoryEntry) =>
    (!conversations || conversations.includes(origin?.conversation ?? '')) &&
    (!workspace || origin?.workspace === workspace)
  const found: { entries: HistoryEntry[]; latest: HistoryEntry }[] = []
  for (const entries of catalogue.values()) {
    const latest = entries.findLast(isInScope)
    if (!latest || (kind && kindOf(entries) !== kind)) continue
    if (words.every((word) => entries.some((entry) => hasWord(entry, word)))) found.push({ entries, latest })
  }
  const newest = found.sort((a, b) => b.latest.time - a.latest.time).slice(0, count)
  return { items: newest.map(({ entries, latest }) => itemOf(catalogue, entries, latest)), total: found.length }
}

/** The entry that says where an image came from. Pasting, reading or saving it again does not change that. */
export function firstOriginOf(entries: HistoryEntry[]): HistoryEntry | undefined {
  const known = entries.filter(({ origin }) => origin)
  const isMade = ({ id, origin }: HistoryEntry) => origin?.kind !== 'read' && origin?.from?.[0]?.id !== id
  return known.find(isMade) ?? known[0]
}

const kindOf = (entries: HistoryEntry[]): Kind => firstOriginOf(entries)?.origin?.kind ?? 'unknown'

const fileOf = (entries: HistoryEntry[]) => entries.findLast(({ file }) => file)?.file

function titleOf(entries: HistoryEntry[]): string | undefined {
  const { prompt, name, address } = firstOriginOf(entries)?.origin ?? {}
  return prompt || name || address || fileOf(entries)
}

export function itemOf(catalogue: Catalogue, entries: HistoryEntry[], latest = entries.at(-1) as HistoryEntry): Item {
  const { origin, time } = firstOriginOf(entries) ?? {}
  const { width, height } = entries.find((entry) => entry.width) ?? {}
  // An edit or a comparison that was not saved has no name, so it goes by those of its sources.
  const sources = origin?.from?.map(({ id, name }) => titleOf(catalogue.get(id) ?? []) || name)
  const title = titleOf(entries) || sources?.join(' · ') || ''
  return {
    handle: `image:${latest.id}`,
    kind: kindOf(entries),
    title: title.slice(0, MAX_TITLE_LENGTH).toWellFormed(),
    file: fileOf(entries) ?? (origin?.kind === 'captured' ? undefined : origin?.name),
    time: latest.origin ? latest.time : time,
    conversation: (latest.origin ?? origin)?.conversation,
    width,
    height,
  }
}

/** Chinese input methods type full-width letters and digits, and macOS decomposes accents in file names. */
const folded = (text: string) => text.normalize('NFKC').toLowerCase()

// With fewer digits, a word such as "cafe" or "404" would match handles by chance.
const HANDLE = /^(?:image:)?([0-9a-f]{8,16})$/

function hasWord(entry: HistoryEntry, word: string): boolean {
  const digits = HANDLE.exec(word)?.[1]
  return (digits !== undefined && entry.id.startsWith(digits)) || textOf(entry).includes(word)
}

const texts = new WeakMap<HistoryEntry, string>()

function textOf(entry: HistoryEntry): string {
  if (!texts.has(entry)) {
    const { prompt, name, address, model, from = [] } = entry.origin ?? {}
    const sources = from.map((each) => each.name).filter((each) => !HANDLE.test(each))
    const fields = [entry.file, prompt, name, address, model, ...sources]
    texts.set(entry, folded(fields.join('\n')))
  }
  return texts.get(entry) as string
}
