import type { Problems, SectionView } from '../../wire.ts'
import { useApp, useSectionWords } from '../app.ts'

export type Endpoint = ReturnType<typeof useEndpoint>

/** One endpoint as the user sees it: what is stored, under what was typed. */
export function useEndpoint(section: SectionView, id: string) {
  const { words, store, drafts, replacements } = useApp()
  const { labelOf } = useSectionWords(section.name)
  const { fields = {}, httpOnly = [] } = section.fields.endpoints ?? {}
  const index = section.endpoints.findIndex((each) => each.id === id)
  const stored = section.endpoints[index]
  const draft = drafts[id]
  const address = { section: section.name, id }
  const found = Object.entries({ ...stored?.problems, ...draft?.refusal?.problems })
  // A draft's empty fields are steps still to take, not mistakes.
  const missing = stored
    ? []
    : found
        .filter(([, problem]) => problem.code === 'missing' || problem.code === 'missing-key')
        .map(([name]) => name)
        .sort()
  const values = { ...stored?.values, ...draft?.typed }
  const other = section.inPlaceOfModel
  const hasNoModel = other && (values[other.field] || values[other.when[0]] === other.when[1])
  return {
    address,
    index,
    stored,
    draft,
    replacements: replacements.filter((each) => each.id === id),
    fields,
    httpOnly,
    /** What a field is called. An unknown one goes by its name, and "" is the endpoint itself. */
    label: (name: string) => (fields[name] ? labelOf(`endpoint.${name}`)[0] : name || words.thisEndpoint),
    values,
    /** The field that says what the endpoint runs, and the one that does not apply because of it. */
    modelField: hasNoModel ? other.field : 'model',
    unusedField: hasNoModel ? 'model' : other?.field,
    missing,
    problems: Object.fromEntries(found.filter(([name]) => !missing.includes(name))) as Problems,
    type: (name: string, value: unknown) => store.editEndpoint(address, { typed: { [name]: value } }),
  }
}
