import {
  createQueue,
  type FilePart,
  formatRanges,
  type Image,
  lazy,
  type Note,
  openPicture,
  warning,
} from '@dsh-image/core-image'
import { splitFragment } from '../paths.ts'

/** A page or frame of one of a call's files, or a plain image beside them. */
export interface PartEntry extends Pick<FilePart, 'label' | 'text' | 'content'> {
  file: Image
  /** The file's name, with the fragment that picks this entry. */
  name: string
  /** Absent for a plain image. */
  onward?: string
  open(): Promise<Image>
}

export interface Listing {
  entries: PartEntry[]
  notes: Note[]
  /** A note was cut short, so the result is not complete. */
  isCut: boolean
  /** The notes on what is left out, if only the first `count` entries are read. */
  leftOut(count: number): Note[]
}

export const nameWithoutFragment = ({ name }: Image) => splitFragment(name)?.file ?? name

export async function listEntries(files: Image[], maxBytes: number, signal: AbortSignal): Promise<Listing> {
  const lists = await Promise.all(files.map((file) => file.sequence?.list(maxBytes)))
  // Pages are drawn one at a time, since their size is not known to the memory budget beforehand.
  const inTurn = createQueue()
  const entries = files.flatMap((file, index): PartEntry[] => {
    const parts = lists[index]?.parts
    if (!parts) return [{ file, name: file.name, label: file.name, content: 'picture', open: async () => file }]
    const name = nameWithoutFragment(file)
    return parts.map(({ fragment, label, picture, ...part }) => ({
      ...part,
      file,
      name: `${name}#${fragment}`,
      label: files.length > 1 ? `${name} ${label}` : label,
      open: lazy(async () =>
        openPicture(await inTurn(picture), `${name}#${fragment}`, { account: file.account, signal }),
      ),
    }))
  })

  function leftOut(count: number): Note[] {
    return files.flatMap((file, index) => {
      const next = entries.slice(count).find((entry) => entry.file === file)
      if (next && !next.onward)
        return warning('left-out', `One call holds no more, so ${file.name} was not read. Call again for it.`, {
          name: file.name,
        })
      const rest = next?.onward ?? lists[index]?.rest
      const name = files.length > 1 ? nameWithoutFragment(file) : 'the file'
      const text = `One call holds no more, so #${rest} was not read. For that, call again with this fragment after the name of ${name}.`
      return rest ? warning('left-out', text, { name: `${nameWithoutFragment(file)}#${rest}` }) : []
    })
  }
  return {
    entries,
    notes: lists.flatMap((list) => list?.notes ?? []),
    isCut: lists.some((list) => list?.isCut),
    leftOut,
  }
}

/** Such as `pages 1-4,7`. */
export function labelOfAll(entries: PartEntry[]): string {
  const labels = entries.map(({ label }) => label)
  const pages = labels.map((label) => Number(/^page (\d+)$/.exec(label)?.[1]))
  return pages.length > 1 && pages.every(Boolean) ? `pages ${formatRanges(pages)}` : labels.join(', ')
}
