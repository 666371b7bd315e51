import { describeProblem, type JsonObject, type Problem } from '@dsh-image/core-protocols'
import { isPresetRow, rowIdOf } from '../compat/loader.ts'
import { warn } from '../compat/log.ts'
import { isShared, overridesOf } from '../compat/row-settings.ts'
import { fileProblem, headingsOf, hostFileOf, lineOf } from '../compat/settings-file.ts'
import type { Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'
import type { Holder } from './entry.ts'
import type { Fields, Section, Settings } from './fields.ts'
import { overlay, sharedBase } from './layers.ts'
import { parseSection } from './parse.ts'
import { holdSection } from './registry.ts'
import { plainConfig } from './schema.ts'
import { respelled } from './spelling.ts'

interface SectionUse<T> {
  /** Finds the problems that the section alone does not show. */
  review?(settings: Settings<T>): Problem[]
  /** All the fields of the section, where this row uses only some. */
  allFields?: Fields
}

/** A section as it is now: what `row`, the plugin's config, says under `settings.yaml`. Call the result per operation. */
export function useSettings<T>(ctx: Context, section: Section<T>, row: unknown, use: SectionUse<T> = {}) {
  const { name, fields, page } = section
  const { review, allFields } = use
  let isInPreset: boolean | undefined
  const holder: Holder = {
    rowId: rowIdOf(ctx),
    // This goes over all the host's rows, and most boots do not need it.
    get isInPreset() {
      isInPreset ??= isPresetRow(ctx)
      return isInPreset
    },
    fields: allFields ?? fields,
    partial: Boolean(allFields),
    page,
    row,
    config,
    read,
  }
  const entry = holdSection(ctx, name, holder)

  /** The shared section is the `vision:` block of the row, and a plugin's own is the rest. */
  function config(): JsonObject {
    const { vision = {}, ...own } = plainConfig(row, { ...fields, vision: { kind: 'group', fields: holder.fields } })
    return isShared(name) ? (vision as JsonObject) : own
  }

  function read(): Settings<T> {
    entry.refresh?.()
    const file = hostFileOf(ctx)
    const base = isShared(name) ? sharedBase(entry) : config()
    const parsed = parseSection(
      section,
      overlay(respelled(fields, base), respelled(fields, overridesOf(ctx, entry, holder))),
    )
    if (entry.problem && entry.stored === undefined) parsed.problems.push(entry.problem)
    const found = review?.(parsed) ?? parsed.problems
    const [, second] = headingsOf(file, name)
    if (second) found.push({ path: second, code: 'repeated', holds: 'all' })
    const problems = [
      fileProblem(file) ?? [],
      found.map((problem) => ({ line: lineOf(file, problem.path), ...problem })),
    ].flat()
    log(problems.map((problem) => describeProblem(problem)))
    return { value: parsed.value, problems }
  }

  /** Each problem is written once, although every section reports a fault of the whole file. */
  function log(lines: string[]): void {
    const earlier = [...hubOf(ctx).sections.values()].flatMap(({ holders }) =>
      [...holders].flatMap(({ logged = [] }) => logged),
    )
    for (const line of lines) if (!earlier.includes(line)) warn(ctx, line)
    holder.logged = lines
  }
  return read
}
