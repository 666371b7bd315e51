import { isDeepStrictEqual } from 'node:util'
import { type Context, dropUnusedKeys, parseSection, rawSection } from '@dsh-image/core-host'
import { at, isObject, type JsonObject, mergePatch } from '@dsh-image/core-protocols'
import { byField } from './failures.ts'
import { saveChanges } from './file/write.ts'
import type { Api, Refusal } from './wire.ts'

/** Stores one setting, unless it is invalid. A value that the user would get anyway is not kept as an edit. */
export async function setField(ctx: Context, { section: name, path, value }: Api['setField'][0]): Promise<Refusal> {
  const [top = ''] = path.split('.')
  const nested = (leaf: unknown) => path.split('.').reduceRight((inner, key) => ({ [key]: inner }), leaf)
  const section = rawSection(ctx, name)
  if (top === 'endpoints') throw new Error('Endpoints are saved one at a time.')
  const parsed = parseSection<JsonObject>(section, nested(value))
  if (parsed.problems.length > 0) return { problems: byField(parsed.problems, name) }

  await saveChanges(ctx, name, ({ base, edits }) => {
    const wanted = at(parsed.value, path)
    const inherited = at(parseSection<JsonObject>(section, base).value, path)
    const next = at(mergePatch(edits, nested(isDeepStrictEqual(wanted, inherited) ? null : wanted)), top)
    return { [top]: isObject(next) && Object.keys(next).length === 0 ? undefined : next }
  })
  return {}
}

export async function resetSection(ctx: Context, name: string): Promise<void> {
  const before = rawSection(ctx, name).edits
  await saveChanges(ctx, name, ({ edits }) => Object.fromEntries(Object.keys(edits).map((key) => [key, undefined])))
  await dropUnusedKeys(ctx, before)
}
