import { type ComponentProps, type KeyboardEvent, useEffect, useRef, useState } from 'react'

export interface TextInputProps
  extends Pick<ComponentProps<'input'>, 'id' | 'type' | 'placeholder' | 'inputMode' | 'autoFocus'> {
  value: string
  multiline?: boolean
  /** When to commit, if not at a pause. Half an address is another server, so that waits until the field is left. */
  when?: 'left' | 'typed'
  onInput?(): void
  onEnter?(): void
  onLeave?(): void
  onCommit(text: string): void
}

const PAUSE_MS = 600

/** A text field that commits when typing pauses, on Enter, and when it is left or closed. */
export function TextInput({ value, multiline, when, onCommit, onEnter, onLeave, ...rest }: TextInputProps) {
  const [text, setText] = useState<string>()
  const pending = useRef<{ commit(): void; timer?: number }>()
  const [flush] = useState(() => () => {
    const due = pending.current
    pending.current = undefined
    clearTimeout(due?.timer)
    due?.commit()
  })
  useEffect(() => flush, [flush])

  const props = {
    ...rest,
    className: 'dshs-input',
    value: when === 'typed' ? value : (text ?? value),
    spellCheck: false,
    autoComplete: rest.type === 'password' ? 'new-password' : 'off',
    onChange({ target: { value: typed } }: { target: { value: string } }) {
      if (when === 'typed') return onCommit(typed)
      setText(typed)
      clearTimeout(pending.current?.timer)
      pending.current = {
        commit: () => onCommit(typed),
        timer: when === 'left' ? undefined : window.setTimeout(flush, PAUSE_MS),
      }
    },
    onBlur() {
      flush()
      setText(undefined)
      onLeave?.()
    },
  }
  if (multiline) return <textarea {...props} rows={2} />
  function onKeyDown({ key, nativeEvent }: KeyboardEvent) {
    if (key !== 'Enter' || nativeEvent.isComposing) return
    flush()
    onEnter?.()
  }
  return <input {...props} onKeyDown={onKeyDown} />
}
