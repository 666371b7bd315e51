import { describeProblem, type JsonObject, type Problem } from '@dsh-image/core-protocols'
import { warn } from '../compat/log.ts'
import { headingsOf, hostFileOf, lineOf, syntaxProblem } from '../compat/settings-file.ts'
import type { Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'
import type { Holder, SectionEntry } from './entry.ts'
import type { Fields, Section, Settings } from './fields.ts'
import { overlay } from './layers.ts'
import { parseSection } from './parse.ts'
import { holdSection } from './registry.ts'
import { plainConfig } from './schema.ts'
import { respelled } from './spelling.ts'

/** A plugin's own section: its row's `config` under `settings.yaml`. Call the result per operation. */
export function useSettings<T>(ctx: Context, section: Section<T>, row: unknown): () => Settings<T> {
  const config = () => {
    const { vision: _shared, ...own } = plainConfig(row, section.fields)
    return own
  }
  return useSection(ctx, section, { row, config, base: config })
}

export interface SectionUse<T> {
  row: unknown
  /** What this row says for the section. */
  config(): JsonObject
  /** What lies under `settings.yaml`. */
  base(entry: SectionEntry): JsonObject
  /** Finds the problems that the section alone does not show. */
  review?(settings: Settings<T>): Problem[]
  /** All the fields of the section, where this row uses only some. */
  allFields?: Fields
}

export function useSection<T>(
  ctx: Context,
  section: Section<T>,
  { row, config, base, review, allFields }: SectionUse<T>,
): () => Settings<T> {
  const { name, fields, page } = section
  const rowId = (ctx.fiber as { entry?: { options: { id: string } } }).entry?.options.id ?? ctx.fiber.name
  const holder: Holder = { rowId, fields: allFields ?? fields, partial: Boolean(allFields), page, row, config, read }
  const entry = holdSection(ctx, name, holder)

  function read(): Settings<T> {
    entry.refresh?.()
    const file = hostFileOf(ctx)
    const parsed = parseSection(section, overlay(respelled(fields, base(entry)), respelled(fields, entry.stored)))
    if (entry.problem && entry.stored === undefined) parsed.problems.push(entry.problem)
    const found = review?.(parsed) ?? parsed.problems
    const [, second] = headingsOf(file, name)
    if (second) found.push({ path: second, code: 'repeated', holds: 'all' })
    const problems = [
      syntaxProblem(file) ?? [],
      found.map((problem) => ({ line: lineOf(file, problem.path), ...problem })),
    ].flat()
    log(problems.map((problem) => describeProblem(problem)))
    return { value: parsed.value, problems }
  }

  /** Each problem is written once, although every section has a fault in the file's syntax. */
  function log(lines: string[]): void {
    const earlier = [...hubOf(ctx).sections.values()].flatMap(({ holders }) =>
      [...holders].flatMap(({ logged = [] }) => logged),
    )
    for (const line of lines) if (!earlier.includes(line)) warn(ctx, line)
    holder.logged = lines
  }
  return read
}
