import { formatRanges, InputError, MAX_PARTS_PER_CALL, type SourceFile } from '@dsh-image/core-image'

/** The numbers of the pages that a file's fragment picks, or of all. */
export function pickPages({ name, fragment }: SourceFile, count: number): number[] {
  const ranges: [number, number][] = fragment?.kind === 'page' ? fragment.ranges : [[1, count]]
  const missing = ranges.flat().find((page) => page > count && page !== Infinity)
  if (missing)
    throw new InputError(`${name} has no page ${missing}: the file has ${count} page${count === 1 ? '' : 's'}.`)
  const pages = ranges.flatMap(([from, to]) =>
    Array.from({ length: Math.min(to, count) - from + 1 }, (_, index) => from + index),
  )
  return [...new Set(pages)]
}

/** What names each of the picked pages. Throws if they are too many to read. */
export function namePages({ name }: SourceFile, pages: number[]) {
  if (pages.length > MAX_PARTS_PER_CALL) {
    const first = formatRanges(pages.slice(0, MAX_PARTS_PER_CALL))
    throw new InputError(
      `${name} has ${pages.length} pages, over the limit of ${MAX_PARTS_PER_CALL} a call. Pick some, as with #page=${first}.`,
    )
  }
  return pages.map((page, index) => ({
    page,
    label: `page ${page}`,
    fragment: `page=${page}`,
    onward: `page=${formatRanges(pages.slice(index))}`,
  }))
}
