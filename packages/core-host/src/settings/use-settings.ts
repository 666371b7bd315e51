import { describeProblem, isObject, type JsonObject, type Problem } from '@dsh-image/core-protocols'
import type { Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'
import { warn } from '../log.ts'
import type { Section, Settings } from './fields.ts'
import { headingsOf, hostFileOf, lineOf, syntaxProblem } from './file.ts'
import { parseSection } from './parse.ts'
import { holdSection, type SectionEntry } from './registry.ts'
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
}

export function useSection<T>(
  ctx: Context,
  section: Section<T>,
  { row, config, base, review }: SectionUse<T>,
): () => Settings<T> {
  const { name, fields } = section
  const rowId = (ctx.fiber as { entry?: { options: { id: string } } }).entry?.options.id ?? ctx.fiber.name
  const entry = holdSection(ctx, name, { rowId, fields, row, config, read })

  function read(): Settings<T> {
    entry.refresh?.()
    const file = hostFileOf(ctx)
    const parsed = parseSection(section, overlay(respelled(fields, base(entry)), respelled(fields, entry.stored)))
    const found = review?.(parsed) ?? parsed.problems
    if (entry.problem && entry.stored === undefined) found.push(entry.problem)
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
    const earlier = [...hubOf(ctx).sections.values()].flatMap(({ logged = [] }) => logged)
    for (const line of lines) if (!earlier.includes(line)) warn(ctx, line)
    entry.logged = lines
  }
  return read
}

/** Mappings merge; lists and values replace. A field left empty in the file sets nothing. */
export function overlay(under: unknown, over: unknown): unknown {
  if (!isObject(under) || !isObject(over)) return over ?? under
  return {
    ...under,
    ...Object.fromEntries(Object.entries(over).map(([name, value]) => [name, overlay(under[name], value)])),
  }
}
