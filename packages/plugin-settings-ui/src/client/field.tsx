import type { Problem } from '@dsh-image/core-protocols/problems'
import { type ReactNode, useId } from 'react'
import type { FieldView } from '../wire.ts'
import { useApp, useSectionWords } from './app.ts'
import { fromText, toText } from './field-text.ts'
import { TextInput, type TextInputProps } from './text-input.tsx'

export interface FieldProps {
  section: string
  /** Its path in the section, or `endpoint.NAME`. */
  name: string
  field: FieldView
  value: unknown
  problem?: Problem
  input?: Partial<TextInputProps>
  /** Shown beside the control. */
  children?: ReactNode
  onChange(value: unknown): void
}

const LONG_TEXT = /\b(prompt|requestTemplate|extraBody|headers)$/

/** A switch with no default has a third state, automatic. */
const isChoice = (field: FieldView) =>
  field.kind === 'choice' || (field.kind === 'switch' && field.default === undefined)

/** One setting with its label, hint and problem. Its kind decides the control. */
export function FieldRow(props: FieldProps) {
  const { name, field, problem, children } = props
  const { words } = useApp()
  const id = useId()
  const [label, hint] = useSectionWords(props.section).labelOf(name)
  return (
    <div className="dshs-field" data-kind={isChoice(field) ? 'choice' : field.kind} data-long={LONG_TEXT.test(name)}>
      <div className="dshs-field-words">
        <label id={`${id}label`} htmlFor={id}>
          {label}
        </label>
        {hint && <p id={`${id}hint`}>{hint}</p>}
      </div>
      <div className="dshs-field-control">
        <Control {...props} id={id} />
        {children}
      </div>
      {problem && (
        <p id={`${id}problem`} className="dshs-problem" role="alert">
          {words.problem(label, problem)}
        </p>
      )}
    </div>
  )
}

function Control({ id, section, name, field, value, problem, input, onChange }: FieldProps & { id: string }) {
  const { labelOf, choiceOf: choice } = useSectionWords(section)
  const shared = { id, 'aria-describedby': `${id}hint ${id}problem`, 'aria-invalid': Boolean(problem) }

  if (isChoice(field)) {
    return (
      <select
        {...shared}
        className="dshs-input"
        value={String(value ?? field.default ?? '')}
        onChange={(event) => onChange(event.target.value)}
      >
        {(field.of ?? ['', 'true', 'false']).map((option) => (
          <option key={option} value={option}>
            {choice(option || 'auto')}
          </option>
        ))}
      </select>
    )
  }
  if (field.kind === 'switch') {
    const on = value === true
    return (
      <button
        {...shared}
        type="button"
        role="switch"
        className="dshs-switch"
        aria-checked={on}
        onClick={() => onChange(!on)}
      />
    )
  }
  if (field.of) {
    const chosen = value as string[]
    const toggled = (option: string) => field.of?.filter((each) => chosen.includes(each) !== (each === option))
    return (
      <fieldset className="dshs-checks" aria-labelledby={`${id}label`}>
        {field.of.map((option) => (
          <label key={option}>
            <input
              type="checkbox"
              checked={chosen.includes(option)}
              disabled={chosen.length === 1 && chosen[0] === option}
              onChange={() => onChange(toggled(option))}
            />
            {choice(option)}
          </label>
        ))}
      </fieldset>
    )
  }
  return (
    <TextInput
      {...shared}
      value={toText(field, value)}
      multiline={LONG_TEXT.test(name)}
      inputMode={field.kind === 'integer' ? 'numeric' : undefined}
      placeholder={labelOf(name)[2] ?? toText(field, field.default)}
      onCommit={(text) => onChange(fromText(field, text))}
      {...input}
    />
  )
}
