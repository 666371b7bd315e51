import { Button } from '@dsh-image/core-host/client'
import { useState } from 'react'
import { useApp, useReply } from './app.ts'
import { FailureMessage, Modal } from './controls.tsx'

interface Props {
  handles: string[]
  onDeleted(): void
  onCancel(): void
}

const MAX_FILES_SHOWN = 5

/** Asks once, and says which copies will stay. */
export function DeleteDialog({ handles, onDeleted, onCancel }: Props) {
  const { call, words } = useApp()
  const { reply: copies, error, reload } = useReply('copies', { handles })
  const [state, setState] = useState<{ isDeleting?: boolean; failure?: string }>({})
  const { files = [], attached = 0, alone = 0 } = copies ?? {}
  const question = words.askDelete(handles.length)

  function confirm() {
    setState({ isDeleting: true })
    call('delete', { handles }).then(onDeleted, ({ message }: Error) => setState({ failure: message }))
  }

  return (
    <Modal className="dshg-confirm" label={question} onClose={onCancel}>
      <h2>{question}</h2>
      <p>{words.removed}</p>
      {alone > 0 && <strong>{words.noOtherCopy(alone, handles.length)}</strong>}
      <h3>{words.stays}</h3>
      <ul>
        {files.length > 0 && (
          <li>
            {words.staysInWorkspace}
            {files.slice(0, MAX_FILES_SHOWN).map((path) => (
              <code key={path}>{path}</code>
            ))}
            {files.length > MAX_FILES_SHOWN && words.moreFiles(files.length - MAX_FILES_SHOWN)}
          </li>
        )}
        {attached > 0 && <li>{words.staysInHost(attached)}</li>}
        <li>{words.staysAlways}</li>
      </ul>
      <FailureMessage cause={error} onRetry={reload} />
      <FailureMessage cause={state.failure} />
      <div className="dshg-actions">
        <Button data-start disabled={state.isDeleting} onClick={onCancel}>
          {words.cancel}
        </Button>
        <Button look="primary-danger" disabled={!copies || state.isDeleting} onClick={confirm}>
          {state.isDeleting ? words.deleting : words.delete}
        </Button>
      </div>
    </Modal>
  )
}
