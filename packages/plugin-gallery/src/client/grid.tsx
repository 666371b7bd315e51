import { type KeyboardEvent, useEffect, useRef, useState } from 'react'
import type { Item } from '../wire.ts'
import { useApp } from './app.ts'
import { formatBriefly } from './format.ts'
import { Thumbnail } from './thumbnail.tsx'

interface Props {
  items: Item[]
  selected: Set<string>
  onSelect(handles: Set<string>): void
  onSelectAll(): void
  onOpen(item: Item): void
  onDelete(handles: string[]): void
  onNearEnd(): void
}

// About two rows.
const NEAR_END = 12

/** The whole grid is one stop for the Tab key, and the arrow keys move within it. */
export function Grid({ items, selected, onSelect, onSelectAll, onOpen, onDelete, onNearEnd }: Props) {
  const { words } = useApp()
  const list = useRef<HTMLUListElement>(null)
  const lastToggled = useRef<number>()
  const [visited, setVisited] = useState(0)
  const current = Math.min(visited, items.length - 1)
  const focus = (index: number, options?: FocusOptions) =>
    list.current?.children[index]?.querySelector<HTMLElement>('.dshg-open')?.focus(options)

  // A deleted tile takes the focus with it, and its neighbour gets it.
  useEffect(() => {
    if (document.activeElement === document.body) focus(current, { preventScroll: true })
  })

  function toggle(index: number, isRange: boolean) {
    const from = isRange ? (lastToggled.current ?? index) : index
    const range = items.slice(Math.min(from, index), Math.max(from, index) + 1).map(({ handle }) => handle)
    const wasSelected = selected.has(items[index]?.handle ?? '')
    onSelect(new Set(wasSelected ? [...selected].filter((each) => !range.includes(each)) : [...selected, ...range]))
    lastToggled.current = index
  }

  function onKeyDown(event: KeyboardEvent<HTMLUListElement>) {
    const columns = getComputedStyle(event.currentTarget).gridTemplateColumns.split(' ').length
    const remove = () => onDelete(selected.size > 0 ? [...selected] : [(items[current] as Item).handle])
    const actions: Record<string, (() => void) | undefined> = {
      ArrowLeft: () => focus(current - 1),
      ArrowRight: () => focus(current + 1),
      ArrowUp: () => focus(current - columns),
      ArrowDown: () => focus(Math.min(current + columns, items.length - 1)),
      Home: () => focus(0),
      End: () => focus(items.length - 1),
      ' ': () => toggle(current, event.shiftKey),
      Delete: remove,
      Backspace: remove,
      a: event.ctrlKey || event.metaKey ? onSelectAll : undefined,
      Escape: selected.size > 0 ? () => onSelect(new Set()) : undefined,
    }
    const act = actions[event.key]
    if (act) event.preventDefault()
    act?.()
  }

  return (
    <ul
      ref={list}
      className="dshg-grid"
      data-selecting={selected.size > 0}
      onKeyDown={onKeyDown}
      // Firefox clicks a button when Space is released, even if its press was cancelled.
      onKeyUp={(event) => event.key === ' ' && event.preventDefault()}
    >
      {items.map((item, index) => {
        const { handle, kind, title, time } = item
        const name = title || handle
        const subtitle = [words.kinds[kind], time && formatBriefly(time, words)].filter(Boolean).join(' · ')
        return (
          <li key={handle} data-selected={selected.has(handle)} onFocus={() => setVisited(index)}>
            <Thumbnail item={item} onSeen={index >= items.length - NEAR_END ? onNearEnd : undefined} />
            <button
              type="button"
              className="dshg-open"
              tabIndex={index === current ? 0 : -1}
              title={name}
              onClick={({ shiftKey, ctrlKey, metaKey }) =>
                shiftKey || ctrlKey || metaKey ? toggle(index, shiftKey) : onOpen(item)
              }
            >
              <span>{name}</span> <span>{subtitle}</span>
            </button>
            <input
              type="checkbox"
              tabIndex={-1}
              aria-label={words.select(name)}
              checked={selected.has(handle)}
              onChange={({ nativeEvent }) => toggle(index, (nativeEvent as MouseEvent).shiftKey)}
            />
          </li>
        )
      })}
    </ul>
  )
}
