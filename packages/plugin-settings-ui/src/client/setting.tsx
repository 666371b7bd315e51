import type { FieldView, SectionView } from '../wire.ts'
import { useApp } from './app.ts'
import { FieldRow } from './field.tsx'

/** A field of a section, saved as it is edited. */
export function Setting({ section, path }: { section: SectionView; path: string }) {
  const { store, typed } = useApp()
  const name = `${section.name}.${path}`
  let field: FieldView | undefined = { kind: 'group', fields: section.fields }
  let stored: unknown = section.values
  for (const step of path.split('.')) {
    field = field?.fields?.[step]
    stored = (stored as Record<string, unknown> | undefined)?.[step]
  }
  if (!field) return null
  const { value = stored, problem } = typed[name] ?? {}
  return (
    <FieldRow
      {...{ section: section.name, name: path, field, value, problem }}
      onChange={(next) => store.setField(section.name, path, next)}
    />
  )
}
