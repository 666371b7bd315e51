import type { ReactNode } from 'react'
import { useApp } from '../app.ts'
import { Folded } from '../controls.tsx'
import { type FieldProps, FieldRow } from '../field.tsx'
import { ModelField } from './models.tsx'
import { SecretField } from './secret-field.tsx'
import type { Endpoint } from './use-endpoint.ts'

const MAIN = ['baseUrl', 'apiKey', 'hostProvider']
const FOR_CUSTOM = ['requestTemplate', 'responsePath']

interface EditorProps {
  endpoint: Endpoint
  takeFocus: boolean
  children: ReactNode
}

export function EndpointEditor({ endpoint, takeFocus, children }: EditorProps) {
  const { words } = useApp()
  const { fields, values, problems, stored, draft, modelField, unusedField } = endpoint
  const onHost = values.hostProvider !== undefined

  function applies(name: string): boolean {
    if (problems[name]) return true
    if (name === unusedField) return false
    if (onHost) return !endpoint.httpOnly.includes(name)
    return FOR_CUSTOM.includes(name) ? values.protocol === 'custom' || Boolean(values[name]) : name !== 'hostProvider'
  }
  const names = Object.keys(fields).filter(applies)
  const main = [...MAIN, modelField].filter((name) => names.includes(name))
  const rare = names.filter((name) => !main.includes(name))
  const firstEmpty =
    takeFocus && !stored && main.find((name) => !values[name] && (name !== 'apiKey' || modelField === 'model'))

  function render(name: string) {
    const field = fields[name]
    if (!field) return null
    const props: FieldProps = {
      section: endpoint.address.section,
      name: `endpoint.${name}`,
      field,
      value: values[name],
      problem: problems[name],
      input: { autoFocus: name === firstEmpty, when: name === 'baseUrl' ? 'left' : undefined },
      onChange: (value) => endpoint.type(name, value),
    }
    if (name === 'baseUrl' && draft?.exampleUrl) props.input = { ...props.input, placeholder: draft.exampleUrl }
    if (name === 'model' && !onHost) return <ModelField key={name} {...props} endpoint={endpoint} />
    if (field.secret || field.kind === 'headers')
      return <SecretField key={name} {...props} endpoint={endpoint} secret={name} />
    return <FieldRow key={name} {...props} />
  }

  return (
    <div className="dshs-editor">
      <div className="dshs-fields">{main.map(render)}</div>
      <Folded title={words.advanced} open={rare.some((name) => problems[name])}>
        {rare.map(render)}
      </Folded>
      <div className="dshs-actions">{children}</div>
    </div>
  )
}
