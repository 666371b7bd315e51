import { Button } from '@dsh-image/core-host/client'
import { useState } from 'react'
import type { EndpointAddress } from '../../wire.ts'
import { useApp } from '../app.ts'
import { type FieldProps, FieldRow } from '../field.tsx'
import { fromText, toText } from '../field-text.ts'
import { useEscape } from '../keyboard.ts'
import type { Replacement } from '../snapshot.ts'
import type { TextInputProps } from '../text-input.tsx'
import type { Endpoint } from './use-endpoint.ts'

/** A field that can be written but never read. What it has stored is changed only by a button or by Enter. */
export function SecretField({ endpoint, secret: name, ...props }: FieldProps & { endpoint: Endpoint; secret: string }) {
  const { words, store } = useApp()
  const { address, stored, draft } = endpoint
  // A first key is stored while it is typed. Typing on must not ask to replace the part that is already stored.
  const [isFirstEntry, setIsFirstEntry] = useState(false)
  const held = stored?.secrets[name]
  const replacement = endpoint.replacements.find((each) => each.name === name)
  const isCleared = held !== undefined && draft?.typed[name] === ''

  const firstEntry: Partial<TextInputProps> = {
    when: name === 'apiKey' ? undefined : 'left',
    onInput: () => setIsFirstEntry(true),
  }
  const overStored: Partial<TextInputProps> = {
    when: 'typed',
    value: replacement?.text ?? toText(props.field, props.value),
    onCommit(text) {
      if (!text && props.value) endpoint.type(name, undefined)
      store.propose({ id: address.id, name, text, value: fromText(props.field, text) })
    },
    onEnter: () => replacement?.value && store.replaceSecret(address, name, replacement.value),
  }
  const input: Partial<TextInputProps> = {
    ...props.input,
    ...(held === undefined || isFirstEntry ? firstEntry : overStored),
    type: props.field.kind === 'text' ? 'password' : undefined,
    placeholder: held === undefined || isCleared ? words.secretNotSet : words.secretSet(held),
    onLeave: () => setIsFirstEntry(false),
  }
  const undo = () => (isCleared ? endpoint.type(name, undefined) : store.editEndpoint(address, { restore: [name] }))
  return (
    <FieldRow {...props} input={input}>
      {replacement ? (
        <ReplaceButtons {...{ address, replacement }} />
      ) : (
        <>
          {(isCleared || stored?.restorable.includes(name)) && <Button onClick={undo}>{words.undo}</Button>}
          {held !== undefined && !isCleared && (
            <Button onClick={() => store.replaceSecret(address, name, '')}>{words.clear}</Button>
          )}
        </>
      )}
    </FieldRow>
  )
}

export function ReplaceButtons({ address, replacement }: { address: EndpointAddress; replacement: Replacement }) {
  const { words, store } = useApp()
  const cancel = () => store.propose({ ...replacement, text: '' })
  useEscape(cancel)
  return (
    <>
      <Button look="primary" onClick={() => store.replaceSecret(address, replacement.name, replacement.value)}>
        {words.replace}
      </Button>
      <Button onClick={cancel}>{words.cancel}</Button>
    </>
  )
}
