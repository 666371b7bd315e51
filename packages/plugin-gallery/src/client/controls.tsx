import { Button } from '@dsh-image/core-host/client'
import { type ReactNode, useEffect, useId, useRef } from 'react'
import { useApp } from './app.ts'

interface ModalProps {
  className: string
  label: string
  onClose(): void
  children: ReactNode
}

/** A modal dialog, which closes on Escape and on a click outside it. It starts on the element with `data-start`. */
export function Modal({ className, label, onClose, children }: ModalProps) {
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    dialog.current?.showModal()
    dialog.current?.querySelector<HTMLElement>('[data-start]')?.focus()
    return () => opener?.focus()
  }, [])
  return (
    <dialog
      ref={dialog}
      className={`dshg dshg-modal ${className}`}
      aria-label={label}
      onClose={({ target }) => target === dialog.current && onClose()}
      onMouseDown={({ target }) => target === dialog.current && onClose()}
      // The host's own shortcuts are not for a dialog above it.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div>{children}</div>
    </dialog>
  )
}

interface ChoiceProps<T> {
  label: string
  options: { value: T; text: string; disabled?: boolean }[]
  value: T
  onChange(value: NoInfer<T>): void
}

/** A row of radio buttons that looks like one control. */
export function Choice<T extends string | number>({ label, options, value, onChange }: ChoiceProps<T>) {
  const name = useId()
  return (
    <div className="dshg-choice" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
          />
          {option.text}
        </label>
      ))}
    </div>
  )
}

/** `cause` is the server's own words. */
export function FailureMessage({ cause, onRetry }: { cause?: string; onRetry?(): void }) {
  const { words } = useApp()
  if (!cause) return null
  return (
    <p className="dshg-failure" role="alert">
      <span>{`${words.failed} ${cause}`}</span>
      {onRetry && <Button onClick={onRetry}>{words.retry}</Button>}
    </p>
  )
}
